"""A mypy plug-in: the keywords of `revise` and its like must be fields of what they change."""

from collections.abc import Callable
from functools import partial

from mypy.nodes import Var
from mypy.plugin import FunctionContext, Plugin
from mypy.subtypes import is_subtype
from mypy.types import Instance, Type, TypeVarType, get_proper_type

# Each function, and the field of its first argument that holds the record, if that is not itself.
_EDITS = {
    "core.base.model.revise": "",
    "core.character.edits.with_condition": "condition",
    "core.character.edits.with_growth": "growth",
    "core.character.edits.with_play": "play",
    "core.play.effects.becomes": "condition",
    "core.play.effects.grows": "growth",
}
# Pydantic makes a tuple of a list and so on, so only these are held to the field's exact type.
_EXACT = ("builtins.int", "builtins.bool", "builtins.str")


def _record(kind: Type | None) -> Instance | None:
    proper = get_proper_type(kind)
    proper = get_proper_type(proper.upper_bound) if isinstance(proper, TypeVarType) else proper
    return proper if isinstance(proper, Instance) else None


def _field(record: Instance, name: str) -> Var | None:
    found = record.type.get(name)
    node = found.node if found else None
    return node if isinstance(node, Var) else None


def _is_unfit(given: Type, kind: Instance | None) -> bool:
    return kind is not None and kind.type.fullname in _EXACT and not is_subtype(given, kind)


def _check(within: str, call: FunctionContext) -> Type:
    record = _record(call.arg_types[0][0])
    if record and within and (holder := _field(record, within)):
        record = _record(holder.type)
    if record is None:
        call.api.fail("The record to change needs a known type", call.context)
        return call.default_return_type
    for name, given in zip(call.arg_names[-1], call.arg_types[-1], strict=True):
        if name and (field := _field(record, name)) is None:
            call.api.fail(f'"{record.type.name}" has no field "{name}"', call.context)
        elif name and field and _is_unfit(given, _record(field.type)):
            call.api.fail(f'"{name}" takes {field.type}', call.context)
    return call.default_return_type


class _Edits(Plugin):
    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        return partial(_check, _EDITS[fullname]) if fullname in _EDITS else None


def plugin(version: str) -> type[Plugin]:
    return _Edits
