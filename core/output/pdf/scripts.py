"""Text that the bundled fonts lack. The window can supply its outlines from installed fonts."""

import unicodedata
from collections.abc import Callable, Collection
from contextvars import ContextVar
from typing import NamedTuple

from core.base.steps import Steps, T
from core.base.words import at_most, listed

UNDRAWABLE = "\ufffd"
# Outlines are in whole numbers, at this type size.
OUTLINE_SIZE = 1000
_MOST_GLYPHS_NAMED = 8


class Outline(NamedTuple):
    """A line of text, shaped and in visual order, from the left end of its baseline, y upwards."""

    width: float
    # PDF path operators, filled by the non-zero rule.
    path: str
    # The characters that no installed font has, which are drawn as UNDRAWABLE.
    lacking: frozenset[str]


# Given the text and whether it is bold.
Outliner = Callable[[str, bool], Outline]

outliner: ContextVar[Outliner | None] = ContextVar("outliner", default=None)


def with_outlines(steps: Steps[T], provider: Outliner) -> Steps[T]:
    # Set for one step at a time, since other jobs may run between two steps of this one.
    while True:
        token = outliner.set(provider)
        try:
            done = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            outliner.reset(token)
        yield done


def describe_lacking(lacking: Collection[str]) -> str:
    named = [f"{c} ({unicodedata.name(c, f'U+{ord(c):04X}').lower()})" for c in sorted(lacking)]
    which = f"{listed(at_most(named, _MOST_GLYPHS_NAMED))}, so the page shows {UNDRAWABLE} there"
    if outliner.get():
        return f"no font on this computer can print {which}."
    return f"the sheet's font lacks {which}. Muster's window can print more scripts."
