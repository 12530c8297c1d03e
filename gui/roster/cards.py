"""The roster's characters as painted cards."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core.evaluation import Evaluation
from core.registry import game_of
from core.storage.roster import Entry
from gui import theme
from gui.widgets.basics import styled
from gui.widgets.painting import Index, draw_box, draw_text, use
from gui.widgets.portrait import draw_portrait

_NARROWEST, _HEIGHT, _GAP = 320, 106, 10


class _Shown:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry

    @cached_property
    def evaluation(self) -> Evaluation:
        """Worked out when the card first comes into view."""
        character = self.entry.character
        evaluation: Evaluation = game_of(character).evaluate(character)
        return evaluation


class CharacterCards(QListWidget):
    # Each carries an Entry.
    opened = Signal(object)
    exported = Signal(object)
    discarded = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[_Shown] = []
        styled(self, role="clear")
        self.setAccessibleName("Your characters. Enter opens one; Delete removes it.")
        self.setItemDelegate(_CardPainter(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.clear()
        self.shown = [_Shown(entry) for entry in entries]
        for entry in entries:
            QListWidgetItem(entry.character.title, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - 16
        self.setGridSize(QSize(room // max(1, room // _NARROWEST), _HEIGHT))
        super().resizeEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        pressed_here = index.isValid() and index == self.currentIndex()
        super().mouseReleaseEvent(event)
        if pressed_here and event.button() == Qt.MouseButton.LeftButton:
            if menu_button(self.visualRect(index)).contains(point):
                self._offer_menu(index.row(), self.viewport().mapToGlobal(point))
            else:
                self.opened.emit(self.shown[index.row()].entry)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self._offer_menu(index.row(), event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.currentRow() >= 0 and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(self.shown[self.currentRow()].entry)
        elif self.currentRow() >= 0 and event.key() == Qt.Key.Key_Delete:
            self.discarded.emit(self.shown[self.currentRow()].entry)
        else:
            super().keyPressEvent(event)

    def _offer_menu(self, place: int, at: QPoint) -> None:
        entry, menu = self.shown[place].entry, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Open", lambda: self.opened.emit(entry))
        menu.addAction("Export PDF…", lambda: self.exported.emit(entry))
        menu.addSeparator()
        menu.addAction("Delete", lambda: self.discarded.emit(entry))
        menu.popup(at)


def menu_button(cell: QRect) -> QRect:
    return QRect(cell.right() - _GAP - 40, cell.top() + 4, 38, 34)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, cards: CharacterCards) -> None:
        super().__init__(cards)
        self._cards = cards

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._cards.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shown = self._cards.shown[index.row()]
        character, findings = shown.entry.character, shown.evaluation.findings
        card = QRectF(option.rect).adjusted(0, 0, -_GAP, -_GAP)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        edge = theme.FOCUS if focused else theme.ACCENT if hovered else theme.LINE
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_box(painter, card, 8, theme.CARD, edge, 2 if focused else 1)
        draw_portrait(painter, QRectF(card.left() + 11, card.top() + 11, 63, 74), character)
        line = QRectF(card.left() + 88, card.top() + 11, card.width() - 98, 24)
        name_font = theme.font(18, bold=True, condensed=True)
        draw_text(painter, line.adjusted(0, 0, -30, 0), character.title, name_font)
        game = " · ".join(filter(None, [game_of(character).title, character.player.strip()]))
        status = theme.GOOD if findings.legal else theme.BAD if findings.errors() else theme.CAUTION
        draw_text(painter, line.translated(0, 20), shown.evaluation.headline, theme.font(13))
        draw_text(painter, line.translated(0, 37), game, theme.font(12), theme.MUTED)
        draw_text(
            painter, line.translated(0, 54), findings.status, theme.font(12, bold=True), status
        )
        use(painter, theme.MUTED)
        for offset in (-6, 0, 6):
            centre = QRectF(menu_button(option.rect)).center() + QPointF(offset, 0)
            painter.drawEllipse(centre, 1.7, 1.7)
        painter.restore()
