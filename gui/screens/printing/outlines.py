"""Outlines from the computer's own fonts, for scripts that the bundled ones lack."""

import unicodedata
from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QTextLayout

from core.output.pdf.scripts import OUTLINE_SIZE, UNDRAWABLE, Outline
from gui.widgets import theme

_Kind = QPainterPath.ElementType
_VERBS = {_Kind.MoveToElement: "m", _Kind.LineToElement: "l"}


def _font(bold: bool) -> QFont:
    font = QFont(theme.TITLE_FAMILY)
    font.setPixelSize(OUTLINE_SIZE)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=2048)
def outline(text: str, bold: bool) -> Outline:
    """Qt picks a font for each script, joins the letters and puts them in visual order."""
    composed = unicodedata.normalize("NFC", text)
    lacking = frozenset(letter for letter in composed if _lacks(letter))
    shown = "".join(UNDRAWABLE if letter in lacking else letter for letter in composed)
    path, font = QPainterPath(), _font(bold)
    path.addText(0, 0, font, shown)
    return Outline(QFontMetricsF(font).horizontalAdvance(shown), _operators(path), lacking)


@lru_cache(maxsize=8192)
def _lacks(letter: str) -> bool:
    # Joiners, direction marks and variation selectors steer the others and have no shape.
    steers = unicodedata.category(letter) == "Cf" or "VARIATION" in unicodedata.name(letter, "")
    if steers or letter.isspace():
        return False
    layout, path = QTextLayout(letter, _font(False)), QPainterPath()
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    if any(0 in run.glyphIndexes() for run in layout.glyphRuns()):
        return True
    # A colour emoji may be a bitmap, with no outline.
    path.addText(0, 0, _font(False), letter)
    return path.isEmpty()


def _operators(path: QPainterPath) -> str:
    words, curve_points = [], 0
    for index in range(path.elementCount()):
        point = path.elementAt(index)
        words.append(f"{point.x:.0f} {-point.y:.0f}")
        if verb := _VERBS.get(point.type):
            words.append(verb)
        elif (curve_points := curve_points + 1) % 3 == 0:
            words.append("c")
    return " ".join(words)
