"""The body in the play view: click a part, type a number, and damage or heal it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.base.typed_numbers import parse_amount
from core.base.words import minus
from core.games.twilight.creation.wounds import BodyPart, body_parts
from core.games.twilight.model import MOST_DAMAGE
from core.games.twilight.play import harm
from core.play.effects import FollowUp
from gui.games.twilight import TwilightEditor
from gui.screens.play.session import Session
from gui.screens.play.track_rows import TrackRow
from gui.widgets import theme
from gui.widgets.basics import Button, Label, Pressable, caption, styled
from gui.widgets.explain import CLEAR_OF, explain
from gui.widgets.fields import LineField
from gui.widgets.layout import STRETCH, Card, column, grow, row
from gui.widgets.painting import CENTRE, draw_text, painting, use
from gui.widgets.tones import tone_colour

_WIDTH, _HEIGHT = 184, 232
# Each part's corners and how far they are rounded. The figure faces us: its left is on our right.
_ARM = ((14, 52), (51, 49), (44, 146), (1, 142)), 15
_LEG = ((50, 149), (90, 149), (86, 231), (45, 231)), 11
_Outline = tuple[tuple[tuple[int, int], ...], int]


def _mirrored(outline: _Outline) -> _Outline:
    return tuple((_WIDTH - x, y) for x, y in outline[0]), outline[1]


_OUTLINES: dict[str, _Outline] = {
    "head": (((69, 1), (115, 1), (113, 46), (71, 46)), 21),
    "chest": (((54, 49), (130, 49), (128, 103), (56, 103)), 9),
    "abdomen": (((56, 106), (128, 106), (131, 146), (53, 146)), 7),
    "left-arm": _mirrored(_ARM),
    "right-arm": _ARM,
    "left-leg": _mirrored(_LEG),
    "right-leg": _LEG,
}
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_HATCH = 6


def _path(outline: _Outline) -> QPainterPath:
    corners, path = [QPointF(*corner) for corner in outline[0]], QPainterPath()

    def towards(corner: QPointF, other: QPointF) -> QPointF:
        return corner + (other - corner) * (outline[1] / (other - corner).manhattanLength())

    path.moveTo(towards(corners[-1], corners[0]))
    for place, corner in enumerate(corners):
        path.lineTo(towards(corner, corners[place - 1]))
        path.quadTo(corner, towards(corner, corners[(place + 1) % len(corners)]))
    path.closeSubpath()
    return path


class PartButton(Pressable):
    """Hatching rises with the damage and a lost part is dashed, so colour is not the only sign."""

    def __init__(self, figure: QWidget, outline: _Outline) -> None:
        super().__init__()
        self.setParent(figure)
        self._part: BodyPart | None = None
        area = _path(outline).boundingRect().adjusted(-2, -2, 2, 2).toAlignedRect()
        self.setGeometry(area.translated(2, 2))
        self._shape = _path(outline).translated(-QPointF(area.topLeft()))

    def show_part(self, part: BodyPart, *, chosen: bool) -> None:
        self._part = part
        self.setChecked(chosen)
        figures = f"{minus(part.stands_at)} of {part.capacity.text}"
        self.setAccessibleName(f"{part.location.name}: {figures}, {part.state}")
        explain(self, part.value.explain())
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (part := self._part) is None:
            return
        chosen, ink = self.isChecked(), tone_colour(part.tone)
        with painting(self) as painter:
            use(painter, theme.ACCENT_SOFT if chosen or self.underMouse() else theme.PAGE)
            painter.drawPath(self._shape)
            self._hatch(painter, part, ink)
            edge = theme.ACCENT if chosen else tone_colour(part.tone, theme.EDGE)
            heavy = chosen or self.hasFocus()
            use(painter, edge=theme.FOCUS if self.hasFocus() else edge, weight=3 if heavy else 1.3)
            if part.lost:
                pen = painter.pen()
                pen.setDashPattern([2.5, 2.5])
                painter.setPen(pen)
            painter.drawPath(self._shape)
            self._write(painter, part, ink)

    def _hatch(self, painter: QPainter, part: BodyPart, ink: str) -> None:
        area = self._shape.boundingRect()
        if part.damage:
            share = 1 if part.lost else part.taken / (part.taken + part.to_go)
            area.setTop(area.bottom() - max(5, area.height() * share))
            painter.save()
            painter.setClipPath(self._shape)
            painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
            painter.setOpacity(0.16)
            use(painter, ink)
            painter.drawRect(area)
            painter.setOpacity(0.3)
            use(painter, edge=ink)
            for x in range(0, self.width() + self.height(), _HATCH):
                painter.drawLine(x, 0, x - self.height(), self.height())
            painter.restore()

    def _write(self, painter: QPainter, part: BodyPart, ink: str) -> None:
        middle = self._shape.boundingRect().center().y()
        number = "LOST" if part.lost else minus(part.stands_at)
        font = theme.font(
            13 if part.lost or len(number) > 3 else 17, bold=True, condensed=part.lost
        )
        draw_text(painter, QRectF(0, middle - 16, self.width(), 19), number, font, ink, CENTRE)
        under, small = f"of {part.capacity.text}", theme.font(12, condensed=True)
        colour = theme.INK if part.damage else theme.MUTED
        draw_text(painter, QRectF(0, middle + 1, self.width(), 14), under, small, colour, CENTRE)


class _Figure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(_WIDTH + 4, _HEIGHT + 4)
        self.buttons = {key: PartButton(self, outline) for key, outline in _OUTLINES.items()}

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for side, x in (("Right", 4), ("Left", _WIDTH - 44)):
                draw_text(
                    painter, QRectF(x, 152, 42, 16), side, theme.font(12), theme.MUTED, CENTRE
                )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow moves to the nearest part that lies that way."""
        way, here = _ARROWS.get(Qt.Key(event.key())), self.focusWidget()
        if way is None or here is None:
            super().keyPressEvent(event)
            return
        costs = {}
        for button in self.buttons.values():
            step = QPointF(button.geometry().center() - here.geometry().center())
            along = QPointF.dotProduct(step, way)
            aside = step.manhattanLength() - along
            if along > aside / 4:
                costs[button] = along + 2 * aside
        if costs:
            min(costs, key=costs.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)


class BodyDiagram(TrackRow):
    def __init__(self, editor: TwilightEditor, session: Session) -> None:
        super().__init__()
        self._editor, self._session, self._chosen = editor, session, "chest"
        self._figure = _Figure()
        self.parts = self._figure.buttons
        for key, button in self.parts.items():
            button.setProperty(CLEAR_OF, self)
            button.clicked.connect(lambda _=False, key=key: self._choose(key))
        self._novice = Label("Novice rule", "small")
        self.about = Label(role="strong", wrap=True)
        self.points = styled(LineField("Points", "Points"), role="small")
        self.points.setMinimumWidth(40)
        self.points.returnPressed.connect(lambda: self._apply(harm.damage_to))
        self.damage = Button("Damage", lambda: self._apply(harm.damage_to), "small")
        self.heal = Button("Heal", lambda: self._apply(harm.healing_of), "small")
        controls = row(grow(self.points), self.damage, self.heal, spacing=4)
        card = Card(
            row(caption("Hit capacity"), STRETCH, self._novice), spacing=4, margins=(8, 8, 8, 8)
        )
        card.add(row(STRETCH, self._figure, STRETCH, spacing=0), self.about, controls)
        self.setLayout(column(card))

    def _choose(self, key: str) -> None:
        self._chosen = key
        self.refresh()
        self.points.setFocus()
        self.points.selectAll()

    def _apply(self, change: Callable[[str, int], FollowUp]) -> None:
        try:
            points = parse_amount(self.points.text(), "Points") if self.points.text().strip() else 0
        except MusterError:
            points = 0
        if 1 <= points <= MOST_DAMAGE:
            self.points.clear()
            self._session.follow(change(self._chosen, points))
        else:
            self.about.say(f"Type the points, from 1 to {MOST_DAMAGE:,}.", "bad")
            self.points.selectAll()
        self.points.setFocus()

    def refresh(self) -> None:
        parts = body_parts(self._editor.evaluation)
        for control in (self._figure, self.points, self.damage, self.heal):
            control.setVisible(bool(parts))
        self._novice.setVisible(any(part.lost_at for part in parts.values()))
        if not parts:
            self.about.say(harm.NO_BODY, "caution")
            return
        for key, button in self.parts.items():
            button.show_part(parts[key], chosen=key == self._chosen)
        part = parts[self._chosen]
        self.about.say(part.describe(), part.tone)
        self.heal.setEnabled(bool(part.damage))
        self.points.setAccessibleName(f"Points: {part.location.name}")
        for control in (self.damage, self.heal):
            control.setAccessibleName(f"{control.text()}: {part.location.name}")
