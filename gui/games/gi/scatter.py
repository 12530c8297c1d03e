"""The grenade chart, shown at the head of the play view after a throw."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from core.games.gi.play import grenades
from core.games.gi.play.grenades import PUT_AWAY, SQUARES
from gui.games.gi import GIEditor
from gui.screens.play.session import Session
from gui.screens.play.track_rows import TrackRow
from gui.widgets import theme
from gui.widgets.basics import Button, Label, caption
from gui.widgets.layout import STRETCH, Card, column, row
from gui.widgets.painting import CENTRE, draw_box, draw_text, painting, use
from gui.widgets.tones import tone_colour

_STEP, _MARGIN = 22, 16


class _Grid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.fall = (1, 1)
        side = _MARGIN + _STEP * len(SQUARES)
        self.setFixedSize(side, side)

    def _square(self, y: int, x: int) -> QRectF:
        return QRectF(_MARGIN + (x - 1) * _STEP, _MARGIN + (y - 1) * _STEP, _STEP, _STEP)

    def paintEvent(self, event: QPaintEvent) -> None:
        fills = dict(zip(grenades.RINGS, (theme.FAINT, theme.LINE, theme.RULE), strict=True))
        with painting(self) as painter:
            for y, x in product(SQUARES, SQUARES):
                area = self._square(y, x).adjusted(1, 1, -1, -1)
                draw_box(painter, area, 3, fills[grenades.ring_of(y, x)])
            for n in SQUARES:
                edge = _MARGIN + (n - 1) * _STEP
                heads = (QRectF(0, edge, _MARGIN, _STEP), QRectF(edge, 0, _STEP, _MARGIN))
                for area, rolled in zip(heads, self.fall, strict=True):
                    ink = theme.INK if n == rolled else theme.MUTED
                    draw_text(painter, area, str(n), theme.font(12, bold=n == rolled), ink, CENTRE)
            use(painter, tone_colour(grenades.RINGS[grenades.ring_of(*self.fall)], theme.INK))
            painter.drawEllipse(self._square(*self.fall).center(), 7.5, 7.5)
            target = self._square(1, 1).united(self._square(SQUARES[-1], SQUARES[-1])).center()
            use(painter, edge=theme.INK, weight=1.5)
            painter.drawEllipse(target, 5, 5)
            for arm in (QPointF(9, 0), QPointF(0, 9)):
                painter.drawLine(target - arm, target + arm)


class ScatterChart(TrackRow):
    def __init__(self, editor: GIEditor, session: Session) -> None:
        super().__init__()
        self._editor = editor
        self.grid, self.where = _Grid(), Label(role="small", wrap=True)
        put_away = Button(PUT_AWAY.label, lambda: session.follow(PUT_AWAY), "link")
        head = row(caption("Grenade"), STRETCH, put_away)
        card = Card(
            head, row(STRETCH, self.grid, STRETCH), self.where, spacing=2, margins=(12, 2, 10, 8)
        )
        self.setLayout(column(card))

    def refresh(self) -> None:
        fall = self._editor.character.condition.scatter
        self.setVisible(fall is not None)
        if fall:
            self.grid.fall = fall
            self.where.setText(f"{grenades.describe_fall(*fall)} Thrown from the bottom.")
            self.grid.setAccessibleName(f"Grenade chart. {grenades.describe_fall(*fall)}")
            self.grid.update()
