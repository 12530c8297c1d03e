"""What is wrong with a pack, and where."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.base.errors import MusterError
from core.base.words import at_most, listed, one_line

# The keys that lead to a value, as a pack spells them. A list's rows count from 1.
Place = tuple[str, ...]

# Looking stops here, since each suggestion takes time.
MOST_MISTAKES = 200
_MOST_SHOWN = 20
_MOST_CHOICES = 12
_LONGEST_QUOTE = 60


class Mistake(NamedTuple):
    place: Place
    cause: str

    def __str__(self) -> str:
        where = ".".join(_clipped(key) for key in self.place)
        return f"{where}: {self.cause}" if where else self.cause


class PackError(MusterError):
    """One line for each mistake."""

    def __init__(self, source: object, mistakes: Sequence[Mistake]) -> None:
        self.mistakes = tuple(mistakes)
        told = at_most(list(map(str, mistakes)), _MOST_SHOWN, "and {} more")
        self.lines = [f"{source}: {each}" for each in told]
        super().__init__("\n".join(self.lines))


def _clipped(text: str) -> str:
    return one_line(text[:_LONGEST_QUOTE]) + ("…" if len(text) > _LONGEST_QUOTE else "")


def quoted(value: object) -> str:
    return f"“{_clipped(str(value).lower() if isinstance(value, bool) else str(value))}”"


def suggestion(typed: str, known: Iterable[str], *, or_list: bool = True) -> str:
    """The end of a sentence about an unknown word: the nearest known one, or all of a few."""
    # Imported here because every command loads this module, and few meet a mistake.
    from difflib import get_close_matches

    known = list(known)
    if near := get_close_matches(typed[:_LONGEST_QUOTE].casefold(), known, 1, 0.65):
        return f"; did you mean {quoted(near[0])}?"
    return f"; use {listed(known, 'or')}" if or_list and 0 < len(known) <= _MOST_CHOICES else ""
