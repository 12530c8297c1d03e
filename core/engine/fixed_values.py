"""Reading the values that a GM fixes with --set."""

from collections.abc import Collection

from core.character import edits
from core.base.aliases import aliases
from core.character.edits import C
from core.base.errors import MusterError
from core.base.model import revise
from core.base.words import bare, listed, slug, whole_number


class UnknownPinError(MusterError):
    """The game has no such value to fix."""

    def __init__(self, game: str, key: str, keys: Collection[str]) -> None:
        self.keys = (*keys, "sex")
        super().__init__(f"{game} has no “{key}” to set; it has {listed(self.keys)}")


def usual_id(key: str, text: str, ids: Collection[str]) -> str:
    """The id for another word, such as american for USA. Any other text is made a slug."""
    meant = (each for each in ids if bare(text) in (bare(each), *aliases("pins", key, each)))
    return slug(text) if slug(text) in ids else next(meant, slug(text))


def one_of(key: str, text: str, ids: Collection[str]) -> str:
    if (chosen := usual_id(key, text, ids)) not in ids:
        raise MusterError(f"{key} cannot be “{text}”; use {listed(ids, 'or')}")
    return chosen


def number_from(key: str, text: str, least: int, most: int) -> int:
    if (number := whole_number(text)) is None or not least <= number <= most:
        raise MusterError(f"{key} cannot be “{text}”; use a number from {least} to {most}")
    return number


def unknown_pin(game: str, key: str, keys: Collection[str]) -> MusterError:
    return UnknownPinError(game, key, keys)


def clashing_pins(fault: str) -> MusterError:
    return MusterError(f"these cannot go together: {fault}")


def pin_number(character: C, value_key: str, number: int) -> C:
    return edits.adjust(character, value_key, number, "pinned by the GM", fixed=True)


def pin_choice(character: C, key: str, chosen: object, field: str = "") -> C:
    """Make a choice, in the field of the key's name unless another is given, as the GM's."""
    return revise(character, **{field or key: chosen}, pins={**character.pins, key: str(chosen)})
