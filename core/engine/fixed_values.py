"""Reading the values that a GM fixes with --set."""

from collections.abc import Collection

from core.base.aliases import aliases
from core.base.errors import MusterError
from core.base.model import revise
from core.base.words import bare, listed, slug, whole_number
from core.character import edits
from core.character.edits import C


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


def clashing_values(fault: str) -> MusterError:
    return MusterError(f"these cannot go together: {fault}")


def fix_number(character: C, value_key: str, number: int) -> C:
    return edits.adjust(character, value_key, number, "pinned by the GM", fixed=True)


def fix_choice(character: C, key: str, chosen: object, field: str = "") -> C:
    """Make a choice, in the field of the key's name unless another is given, as the GM's."""
    return revise(character, **{field or key: chosen}, pins={**character.pins, key: str(chosen)})
