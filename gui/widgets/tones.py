"""Good, doubtful and bad news, as a colour and as a round mark whose shape says it too."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from core.character.model import Tone
from gui.widgets import theme
from gui.widgets.painting import draw_tick, use


def tone_colour(tone: str, otherwise: str = "") -> str:
    colours = {"good": theme.GOOD, "caution": theme.CAUTION, "bad": theme.BAD}
    return colours.get(tone, otherwise or theme.INK)


def draw_mark(painter: QPainter, centre: QPointF, tone: Tone) -> None:
    use(painter, tone_colour(tone, theme.MUTED))
    painter.drawEllipse(centre, 10, 10)
    if tone == "good":
        draw_tick(painter, centre, theme.CARD)
        return
    strokes = [(-4, -4, 4, 4), (-4, 4, 4, -4)] if tone == "bad" else [(0, -5, 0, 1), (0, 4.5, 0, 5)]
    use(painter, edge=theme.CARD, weight=1.8)
    for x1, y1, x2, y2 in strokes:
        painter.drawLine(centre + QPointF(x1, y1), centre + QPointF(x2, y2))
