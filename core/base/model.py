"""The frozen base of every stored or loaded record, and the one way to change one."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    ValidationError,
    WrapSerializer,
)

from core.base.errors import MusterError, describe_invalid

LONGEST_LINE = 1000
LONGEST_LABEL = 100
LARGEST_AMOUNT = 10**10

T = TypeVar("T")


def _as_dict(value: Mapping[str, Any], serialize: SerializerFunctionWrapHandler) -> Any:
    return serialize(dict(value))


# Pydantic freezes a model's fields, not their contents, so mappings are made read-only here.
# A Table keeps the order it was written in; a Map is sorted, so equal characters save alike.
Table = Annotated[
    Mapping[str, T],
    AfterValidator(lambda value: MappingProxyType(dict(value))),
    WrapSerializer(_as_dict),
]
Map = Annotated[
    Mapping[Annotated[str, Field(max_length=LONGEST_LINE)], T],
    AfterValidator(lambda value: MappingProxyType(dict(sorted(value.items())))),
    WrapSerializer(_as_dict),
]
Line = Annotated[str, Field(max_length=LONGEST_LINE)]
Label = Annotated[str, Field(max_length=LONGEST_LABEL)]
Name = Annotated[str, Field(max_length=LONGEST_LABEL, pattern=r"\S")]
Filled = Annotated[str, Field(max_length=LONGEST_LINE, pattern=r"\S")]


class Frozen(BaseModel):
    # An unknown field is refused, since dropping it would lose it at the next save.
    # Most records are only ever read as part of another, so their own validators can wait.
    model_config = ConfigDict(frozen=True, extra="forbid", validate_default=True, defer_build=True)


M = TypeVar("M", bound=Frozen)


def build(model: type[M], fields: Mapping[str, object], *, in_file: bool = True) -> M:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise MusterError(describe_invalid(error, in_file=in_file)) from error


def revise(record: M, **changes: object) -> M:
    """A changed copy. Unlike `model_copy`, it validates, so it can always be saved and read."""
    return build(type(record), {**vars(record), **changes}, in_file=False)


def without(mapping: Mapping[str, T], *keys: str) -> dict[str, T]:
    return {key: value for key, value in mapping.items() if key not in keys}
