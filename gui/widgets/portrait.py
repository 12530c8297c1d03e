"""Draws a character's portrait, or initials where there is none."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.character.portrait import portrait_jpeg
from gui.widgets import theme
from gui.widgets.painting import CENTRE, draw_box, draw_text, painting

if TYPE_CHECKING:
    from core.character.model import Character


class Likeness(NamedTuple):
    """All of a character that a portrait needs."""

    name: str
    portrait: str


@lru_cache(maxsize=32)
def _image(portrait: str) -> QImage | None:
    jpeg = portrait_jpeg(portrait)
    return QImage.fromData(jpeg) if jpeg else None


def draw_portrait(painter: QPainter, area: QRectF, character: "Character | Likeness") -> None:
    if character.portrait and (image := _image(character.portrait)):
        outline = QPainterPath()
        outline.addRoundedRect(area, 6, 6)
        painter.save()
        painter.setClipPath(outline)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area, image)
        painter.restore()
        return
    letters = [word[0] for word in character.name.split() if word[0].isalpha()]
    initials = "".join(letters[:1] + letters[1:][-1:]).upper() or "?"
    font = theme.font(int(area.width() / 2.6), bold=True, condensed=True)
    draw_box(painter, area, 6, theme.ACCENT_SOFT)
    draw_text(painter, area, initials, font, theme.METER, CENTRE)


class Portrait(QWidget):
    def __init__(self, character: "Character") -> None:
        super().__init__()
        self._character = character
        self.setFixedSize(132, 154)
        self.setAccessibleName("Portrait")

    def show_character(self, character: "Character") -> None:
        self._character = character
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_portrait(painter, QRectF(self.rect()), self._character)
