"""The sheet's typefaces, and measuring and wrapping text in them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from core.words import one_line
from resources import resource

SMALLEST = 7.0
UNDRAWABLE = "\ufffd"
# A bonus such as +1 stays with the word before it.
_BREAK = re.compile(r" (?!\+\d)")
BLACK, GREY = 0.07, 0.38


@cache
def _face(bold: bool) -> TTFont:
    name = f"RobotoCondensed-{'Bold' if bold else 'Regular'}"
    face = TTFont(name, str(resource("fonts", f"{name}.ttf")))
    pdfmetrics.registerFont(face)
    return face


@lru_cache(maxsize=4096)
def drawable(text: str) -> tuple[str, frozenset[str]]:
    """The text as it can be drawn, and the characters in it that the font lacks.

    reportlab would leave those out without a trace, so they become a visible mark.
    """
    glyphs = _face(False).face.charToGlyph
    composed = unicodedata.normalize("NFC", text)
    visible = [c for c in composed if unicodedata.category(c) != "Cf" and c != "\ufe0f"]
    lacking = frozenset(c for c in visible if ord(c) not in glyphs)
    return "".join(UNDRAWABLE if c in lacking else c for c in visible), lacking


@dataclass(frozen=True)
class Font:
    size: float
    bold: bool = False
    grey: float = BLACK
    tracking: float = 0

    @property
    def name(self) -> str:
        return _face(self.bold).fontName

    def width(self, text: str) -> float:
        shown = drawable(text)[0]
        return _face(self.bold).stringWidth(shown, self.size) + self.tracking * len(shown)

    def shrunk_to_fit(self, text: str, width: float, least: float) -> "Font":
        needed = self.width(text)
        if needed <= width:
            return self
        return replace(self, size=max(least, self.size * width / needed * 0.99))

    def wrap(self, text: str, width: float) -> list[str]:
        """At least one line. A word too long for a line is broken, never cut."""
        lines, line = [], ""
        for word in _BREAK.split(one_line(text)):
            if self.width(joined := f"{line} {word}" if line else word) <= width:
                line = joined
                continue
            lines += [line] if line else []
            *whole, line = self._pieces(word, width)
            lines += whole
        return [*lines, line]

    def _pieces(self, word: str, width: float) -> list[str]:
        pieces, used = [""], 0.0
        for letter in unicodedata.normalize("NFC", word):
            needed = self.width(letter)
            if pieces[-1] and used + needed > width:
                pieces.append("")
                used = 0
            pieces[-1] += letter
            used += needed
        return pieces


BODY = Font(9)
BOLD = Font(9, bold=True)
FAINT = Font(9, grey=GREY)
SMALL = Font(7.5, grey=GREY)
CAPTION = Font(SMALLEST, grey=GREY, tracking=0.5)
COLUMN_TITLE = Font(7.5, bold=True)
HEADING = Font(8.5, bold=True, tracking=0.9)
