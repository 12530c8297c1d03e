"""Draws a character's portrait, or initials where there is none."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.character.portrait import portrait_jpeg
from gui.widgets import theme
from gui.widgets.painting import CENTRE, draw_box, draw_text, painting


@lru_cache(maxsize=32)
def _image(portrait: str) -> QImage | None:
    jpeg = portrait_jpeg(portrait)
    return QImage.fromData(jpeg) if jpeg else None


def draw_portrait(painter: QPainter, area: QRectF, name: str, portrait: str) -> None:
    if portrait and (image := _image(portrait)):
        outline = QPainterPath()
        outline.addRoundedRect(area, 6, 6)
        painter.save()
        painter.setClipPath(outline)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area, image)
        painter.restore()
        return
    letters = [word[0] for word in name.split() if word[0].isalpha()]
    initials = "".join(letters[:1] + letters[1:][-1:]).upper() or "?"
    font = theme.font(int(area.width() / 2.6), bold=True, condensed=True)
    draw_box(painter, area, 6, theme.ACCENT_SOFT)
    draw_text(painter, area, initials, font, theme.METER, CENTRE)


class Portrait(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name = self._portrait = ""
        self.setFixedSize(132, 154)
        self.setAccessibleName("Portrait")

    def show_portrait(self, name: str, portrait: str) -> None:
        self._name, self._portrait = name, portrait
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_portrait(painter, QRectF(self.rect()), self._name, self._portrait)
