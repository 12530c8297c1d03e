"""A game's Rules model as a tree of slots, each saying what a pack may put there.

Types come from the model, and references from the game's guide. The standard tables are the
yardstick for how large a number may be and whether a list may be empty, so the guide gives bounds
only where that yardstick is wrong.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from math import ceil, floor
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from core.base.explanations import KILOGRAMS, PLAIN, Unit
from core.houserules.guide import Guide, Hint

ANY = "*"
_HEADROOM = 10
_LONGEST_TEXT = 300
_USUAL_LENGTH = 30
_MOST_ENTRIES = 1000


class Holds(Enum):
    RECORD = auto()
    TABLE = auto()
    LIST = auto()
    WHOLE = auto()
    NUMBER = auto()
    TEXT = auto()
    FLAG = auto()
    # Left for the model to check.
    OTHER = auto()


_SIMPLE = {int: Holds.WHOLE, float: Holds.NUMBER, str: Holds.TEXT, bool: Holds.FLAG}


@dataclass(eq=False)
class Slot:
    pattern: tuple[str, ...]
    holds: Holds
    hint: Hint
    # What the standard tables hold here.
    samples: list[Any]
    unit: Unit = PLAIN
    optional: bool = False
    # What a new entry gets, unless it is required.
    default: Any = None
    required: bool = False
    is_open: bool = False
    # The kind of id that it holds, as its text or as its keys.
    refers: str = ""
    # The only texts that it takes, if it is so limited.
    choices: tuple[str, ...] = ()
    # A record's fields by the model's names for them, or a table's or list's rows under ANY.
    within: dict[str, "Slot"] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.pattern[-1]

    @property
    def key(self) -> str:
        """As a pack spells it: weights are typed in kilograms."""
        return self.name.removesuffix("grams") + "kg" if self.unit is KILOGRAMS else self.name

    @property
    def label(self) -> str:
        return self.hint.label or self.key.replace("_", " ").capitalize()

    @property
    def row(self) -> "Slot":
        return self.within[ANY]

    @cached_property
    def by_key(self) -> dict[str, "Slot"]:
        return {slot.key: slot for slot in self.within.values()}

    @cached_property
    def words(self) -> dict[str, None]:
        """The texts, or the keys, that the standard tables have here."""
        if self.holds is Holds.TABLE:
            return dict.fromkeys(key for sample in self.samples for key in sample)
        return dict.fromkeys(filter(None, self.samples)) if self.holds is Holds.TEXT else {}

    @cached_property
    def repeats(self) -> bool:
        """Whether it is a list that may hold an id twice."""
        return self.holds is Holds.LIST and any(len(set(s)) < len(s) for s in self.samples)

    @cached_property
    def bounds(self) -> tuple[int, int]:
        """Of a number, or of the length of anything else."""
        if self.holds in (Holds.WHOLE, Holds.NUMBER):
            sizes = self.samples or [0]
            most = _HEADROOM * ceil(max(1, *map(abs, sizes)))
            least = -most if min(sizes) < 0 else int(min(sizes) >= 1)
        else:
            sizes = [len(sample) for sample in self.samples]
            usual = _LONGEST_TEXT if self.holds is Holds.TEXT else _USUAL_LENGTH
            most = _MOST_ENTRIES if self.is_open else max([usual, *(2 * size for size in sizes)])
            least = int(min(sizes, default=0) >= 1)
        least = least if self.hint.least is None else self.hint.least
        most = most if self.hint.most is None else self.hint.most
        # Whatever the guide says, the standard tables are within bounds.
        return floor(min([least, *sizes])), ceil(max([most, *sizes]))


def build_slot(
    annotation: Any, pattern: tuple[str, ...], samples: list[Any], guide: Guide, money: Unit
) -> Slot:
    annotation, optional = _bare(annotation)
    origin, arguments = get_origin(annotation), get_args(annotation)
    samples = [sample for sample in samples if sample is not None]
    name, dotted = pattern[-1] if pattern else "", ".".join(pattern)
    hints = [guide.fields[key] for key in (name, dotted) if key in guide.fields]
    hint = Hint(**{key: getattr(each, key) for each in hints for key in each.model_fields_set})
    refers = next((kind for kind, places in guide.references.items() if dotted in places), "")
    slot = Slot(pattern, Holds.OTHER, hint, samples, optional=optional, refers=refers)

    def inner(kind: Any, key: str, found: list[Any]) -> Slot:
        slot.within[key] = build_slot(kind, (*pattern, key), found, guide, money)
        return slot.within[key]

    if isinstance(annotation, type) and origin is None and issubclass(annotation, BaseModel):
        slot.holds = Holds.RECORD
        for key, info in annotation.model_fields.items():
            child = inner(info.annotation, key, [sample[key] for sample in samples])
            child.default = child.hint.default
            child.required = info.is_required() and child.default is None
            if child.default is None and not child.required:
                child.default = to_jsonable_python(info.get_default(call_default_factory=True))
    elif origin in (Mapping, dict):
        slot.holds, slot.is_open = Holds.TABLE, dotted in guide.tables
        inner(arguments[1], ANY, [row for sample in samples for row in sample.values()])
    elif origin is tuple and arguments[-1] is Ellipsis:
        slot.holds = Holds.LIST
        inner(arguments[0], ANY, [row for sample in samples for row in sample])
    elif origin is Literal and all(isinstance(each, str) for each in arguments):
        slot.holds, slot.choices = Holds.TEXT, arguments
    elif annotation in _SIMPLE:
        slot.holds = _SIMPLE[annotation]
        slot.choices = tuple(slot.words) if hint.closed else ()
    if slot.holds is Holds.WHOLE:
        slot.unit = money if name == "cost" else KILOGRAMS if name.endswith("grams") else PLAIN
    return slot


def _bare(annotation: Any) -> tuple[Any, bool]:
    """The type without its metadata, and whether it may be None."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _bare(arguments[0])
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        return _bare(next(each for each in arguments if each is not NoneType))[0], True
    return annotation, False
