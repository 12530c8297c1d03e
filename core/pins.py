"""Reading the values that a GM fixes with --set."""

from collections.abc import Collection

from core import edits
from core.edits import C
from core.errors import MusterError
from core.model import revise
from core.words import listed, slug, whole_number


class UnknownPinError(MusterError):
    """The game has no such value to fix."""


def one_of(key: str, text: str, ids: Collection[str]) -> str:
    if slug(text) not in ids:
        raise MusterError(f"{key} cannot be “{text}”; use {listed(ids, 'or')}")
    return slug(text)


def number_from(key: str, text: str, least: int, most: int) -> int:
    if (number := whole_number(text)) is None or not least <= number <= most:
        raise MusterError(f"{key} cannot be “{text}”; use a number from {least} to {most}")
    return number


def unknown_pin(game: str, key: str, keys: Collection[str]) -> MusterError:
    return UnknownPinError(f"{game} has no “{key}” to set; it has {listed([*keys, 'sex'])}")


def clashing_pins(fault: str) -> MusterError:
    return MusterError(f"these cannot go together: {fault}")


def pin_number(character: C, value_key: str, number: int) -> C:
    return edits.adjust(character, value_key, number, "pinned by the GM", fixed=True)


def pin_choice(character: C, key: str, chosen: object, field: str = "") -> C:
    """Make a choice, in the field of the key's name unless another is given, as the GM's."""
    return revise(character, **{field or key: chosen}, pins={**character.pins, key: str(chosen)})
