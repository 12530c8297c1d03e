"""A squad as a grid of painted cards, which stays quick however many there are."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from core.generation.squads.lineup import Member
from gui.screens.squad.card_painter import (
    KEEP,
    OPEN,
    REROLL,
    CardButton,
    Face,
    button_areas,
    draw_card,
)
from gui.widgets.basics import PRESS_KEYS, plain_tooltip
from gui.widgets.card_grid import CardGrid
from gui.widgets.painting import Index

_NARROWEST, _HEIGHT, _GAP = 280, 182, 10
_KEYS = {Qt.Key.Key_Space: KEEP, Qt.Key.Key_R: REROLL, **dict.fromkeys(PRESS_KEYS, OPEN)}


class SquadCards(CardGrid):
    # Each carries the member's place.
    keep, reroll, open = Signal(int), Signal(int), Signal(int)

    def __init__(self) -> None:
        super().__init__(_NARROWEST, _HEIGHT)
        self.faces: list[Face] = []
        self.pointer = QPoint(-1, -1)
        self.setAccessibleName("The squad. Space keeps a member, R rerolls it, Enter opens it.")
        self.setItemDelegate(_CardPainter(self))

    def show_members(self, members: Sequence[Member]) -> None:
        """The current card and the scroll stay where they were."""
        known = {id(face.member): face for face in self.faces}
        self.faces = [known.get(id(member)) or Face(member) for member in members]
        while self.count() > len(members):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(members) - self.count()))
        for place, face in enumerate(self.faces):
            self.item(place).setText(face.spoken)
        self.viewport().update()

    def card_area(self, place: int) -> QRectF:
        return QRectF(self.visualItemRect(self.item(place))).adjusted(0, 0, -_GAP, -_GAP)

    def _press(self, button: CardButton, place: int) -> None:
        {KEEP: self.keep, REROLL: self.reroll, OPEN: self.open}[button].emit(place)

    def _button_at(self, point: QPoint) -> CardButton | None:
        place = self.indexAt(point).row()
        areas = button_areas(self.card_area(place)) if place >= 0 else {}
        return next((button for button, area in areas.items() if area.contains(point)), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer = event.position().toPoint()
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._button_at(point):
            self.mousePressEvent(event)
        elif (place := self.indexAt(point).row()) >= 0:
            self._press(OPEN, place)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        place = self.indexAt(point).row()
        pressed_here = place >= 0 and place == self.currentRow()
        super().mouseReleaseEvent(event)
        left = event.button() == Qt.MouseButton.LeftButton
        if pressed_here and left and (button := self._button_at(point)):
            self._press(button, place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if plain and self.currentRow() >= 0 and (button := _KEYS.get(Qt.Key(event.key()))):
            self._press(button, self.currentRow())
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), plain_tooltip(self.hint_at(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def hint_at(self, point: QPoint) -> str:
        if (place := self.indexAt(point).row()) < 0:
            return ""
        if button := self._button_at(point):
            return button.value
        face = self.faces[place]
        for value, area in face.figure_areas(self.card_area(place)):
            if area.contains(point):
                return str(value.explain()).replace("; ", "\n")
        return face.in_full


class _CardPainter(QStyledItemDelegate):
    def __init__(self, cards: SquadCards) -> None:
        super().__init__(cards)
        self._cards = cards

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._cards.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cards = self._cards
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_card(
            painter,
            QRectF(option.rect).adjusted(0, 0, -_GAP, -_GAP),
            cards.faces[index.row()],
            cards.pointer if hovered else None,
            focused=bool(option.state & QStyle.StateFlag.State_HasFocus),
        )
        painter.restore()
