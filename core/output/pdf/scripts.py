"""Text that the bundled fonts lack. The window can supply its outlines from installed fonts."""

import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from core.base.words import at_most, listed

UNDRAWABLE = "\ufffd"
# Outlines are in whole numbers, at this type size.
OUTLINE_SIZE = 1000
_MOST_GLYPHS_NAMED = 8


@dataclass(frozen=True)
class Outline:
    """A line of text, shaped and in visual order, from the left end of its baseline, y upwards."""

    width: float
    # PDF path operators, filled by the non-zero rule.
    path: str
    # The characters that no installed font has, which are drawn as UNDRAWABLE.
    lacking: frozenset[str]


# Given the text and whether it is bold.
Outliner = Callable[[str, bool], Outline]

outliner: ContextVar[Outliner | None] = ContextVar("outliner", default=None)


@contextmanager
def outlining(provider: Outliner | None) -> Iterator[None]:
    token = outliner.set(provider)
    try:
        yield
    finally:
        outliner.reset(token)


def describe_lacking(lacking: Collection[str]) -> str:
    named = [f"{c} ({unicodedata.name(c, f'U+{ord(c):04X}').lower()})" for c in sorted(lacking)]
    which = f"{listed(at_most(named, _MOST_GLYPHS_NAMED))}, so the page shows {UNDRAWABLE} there"
    if outliner.get():
        return f"no font on this computer can print {which}."
    return f"the sheet's font lacks {which}. Muster's window can print more scripts."
