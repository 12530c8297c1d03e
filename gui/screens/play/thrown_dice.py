"""The dice of a result, as they fell."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.character.model import Throw
from core.play.record import describe_throw
from gui.widgets import theme
from gui.widgets.painting import CENTRE, draw_box, draw_text, painting

_SIZE, _GAP, _LABEL, _BETWEEN = 28, 3, 15, 14


class ThrownDice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.throws: Sequence[Throw] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_throws(self, throws: Sequence[Throw]) -> None:
        self.throws = throws
        self.setAccessibleName("; ".join(map(describe_throw, throws)))
        self.setVisible(bool(throws))
        self.updateGeometry()
        self.update()

    def _places(self, width: int) -> Iterator[tuple[Throw, QRectF, list[QRectF]]]:
        """Each throw with the area of its label and of each die, flowing like words."""
        x = y = bottom = 0.0
        across, metrics = max(1, (width + _GAP) // (_SIZE + _GAP)), QFontMetrics(theme.font(12))
        for throw in self.throws:
            dice = 1 if _is_called(throw) else len(throw.faces)
            size = metrics.horizontalAdvance(throw.called) + 20 if _is_called(throw) else _SIZE
            needed = max(metrics.horizontalAdvance(_label(throw)) + 2, dice * (size + _GAP) - _GAP)
            if x and x + needed > width:
                x, y = 0, bottom + 4
            boxes = [
                QRectF(x + column * (size + _GAP), y + _LABEL + line * (_SIZE + _GAP), size, _SIZE)
                for line, column in (divmod(die, across) for die in range(dice))
            ]
            yield throw, QRectF(x, y, min(needed, width), _LABEL - 1), boxes
            x, bottom = x + needed + _BETWEEN, max(bottom, boxes[-1].bottom())

    def heightForWidth(self, width: int) -> int:
        return round(max((boxes[-1].bottom() for _, _, boxes in self._places(width)), default=0))

    def sizeHint(self) -> QSize:
        return QSize(_SIZE, _LABEL + _SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for throw, label, boxes in self._places(self.width()):
                draw_text(painter, label, _label(throw), theme.font(12), theme.MUTED)
                for face, box in zip(throw.faces, boxes, strict=False):
                    _draw_die(painter, box, throw, face)


def _is_called(throw: Throw) -> bool:
    return bool(throw.called) and not throw.colour


def _label(throw: Throw) -> str:
    return throw.label + (" (real)" if throw.typed else "")


def _draw_die(painter: QPainter, box: QRectF, throw: Throw, face: int) -> None:
    """A die that passes is filled, so that colour is not the only sign."""
    passes = 0 < throw.passes_from <= face and not _is_called(throw)
    colour = theme.DIE_COLOURS.get(throw.colour, theme.ACCENT if passes else theme.INK)
    draw_box(painter, box, 6, colour if passes else theme.CARD, colour, 1.6)
    ink = theme.CARD if passes else colour
    if _is_called(throw):
        draw_text(painter, box, throw.called, theme.font(12, bold=True), ink, CENTRE)
    elif not throw.colour:
        font = theme.font(15 if face < 100 else 12, bold=True)
        draw_text(painter, box, str(face), font, ink, CENTRE)
    elif passes:
        draw_text(painter, box, "GO", theme.font(14, bold=True, condensed=True), ink, CENTRE)
    else:
        small = theme.font(10, bold=True, condensed=True)
        draw_text(painter, box.adjusted(0, 3, 0, -13), "NO", small, ink, CENTRE)
        draw_text(painter, box.adjusted(0, 13, 0, -3), "GO", small, ink, CENTRE)
