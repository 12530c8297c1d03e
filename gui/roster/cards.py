"""The roster's characters as painted cards."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core.errors import MusterError
from core.storage.reading import read_characters
from core.storage.summary import Summary
from gui import theme
from gui.keeping.records import when
from gui.widgets.basics import styled
from gui.widgets.painting import CENTRE, Index, draw_box, draw_text, use
from gui.widgets.portrait import Likeness, draw_portrait

_NARROWEST, _HEIGHT, _GAP = 320, 106, 10


@lru_cache(maxsize=64)
def _portrait(path: Path, changed: float) -> str:
    """Read when its card first comes into view, and again once the file has `changed`."""
    with suppress(MusterError):
        return read_characters(path)[0].portrait
    return ""


class CharacterCards(QListWidget):
    # Each carries a Summary.
    opened = Signal(object)
    exported = Signal(object)
    recalled = Signal(object)
    discarded = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Summary] = []
        # How many files there are of each character, after a conflict or a restored backup.
        self.versions: Counter[str] = Counter()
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

    def show_summaries(self, summaries: Sequence[Summary]) -> None:
        """The current card and the scroll stay where they were."""
        kept = len(self.shown) if list(summaries[: len(self.shown)]) == self.shown else 0
        current = self.shown[self.currentRow()].path if self.currentRow() >= 0 else None
        scrolled = self.verticalScrollBar().value()
        if not kept:
            self.clear()
        self.shown = list(summaries)
        self.versions = Counter(summary.id for summary in summaries)
        self.addItems([f"{s.title}, {_status(s)[0]}" for s in summaries[kept:]])
        if not kept:
            self.setCurrentRow(next((i for i, s in enumerate(summaries) if s.path == current), -1))
            if scrolled:
                self.doItemsLayout()
                self.verticalScrollBar().setValue(scrolled)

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
                self.opened.emit(self.shown[index.row()])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self._offer_menu(index.row(), event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.currentRow() >= 0 and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(self.shown[self.currentRow()])
        elif self.currentRow() >= 0 and event.key() == Qt.Key.Key_Delete:
            self.discarded.emit(self.shown[self.currentRow()])
        else:
            super().keyPressEvent(event)

    def _offer_menu(self, place: int, at: QPoint) -> None:
        summary, menu = self.shown[place], QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if summary.damage:
            menu.addAction("What is wrong?", lambda: self.opened.emit(summary))
        else:
            menu.addAction("Open", lambda: self.opened.emit(summary))
            menu.addAction("Export PDF…", lambda: self.exported.emit(summary))
            menu.addAction("History…", lambda: self.recalled.emit(summary))
        menu.addSeparator()
        menu.addAction("Delete", lambda: self.discarded.emit(summary))
        menu.popup(at)


def menu_button(cell: QRect) -> QRect:
    return QRect(cell.right() - _GAP - 40, cell.top() + 4, 38, 34)


def _status(summary: Summary) -> tuple[str, str]:
    """The card's last line, and its colour."""
    if summary.newer:
        return "Needs a newer Muster", theme.CAUTION
    if summary.damage:
        return "Damaged: click to restore", theme.BAD
    if summary.unsaved:
        return "Not saved: only in this window", theme.BAD
    colour = theme.GOOD if summary.legal else theme.BAD if summary.has_errors else theme.CAUTION
    return summary.status, colour


def _draw_picture(painter: QPainter, area: QRectF, summary: Summary) -> None:
    if summary.damage:
        draw_box(painter, area, 6, theme.RAIL)
        draw_text(painter, area, "!", theme.font(34, bold=True), _status(summary)[1], CENTRE)
    else:
        portrait = _portrait(summary.path, summary.changed) if summary.has_portrait else ""
        draw_portrait(painter, area, Likeness(summary.name, portrait))


class _CardPainter(QStyledItemDelegate):
    def __init__(self, cards: CharacterCards) -> None:
        super().__init__(cards)
        self._cards = cards

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._cards.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        summary = self._cards.shown[index.row()]
        card = QRectF(option.rect).adjusted(0, 0, -_GAP, -_GAP)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        edge = theme.FOCUS if focused else theme.ACCENT if hovered else theme.LINE
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_box(painter, card, 8, theme.CARD, edge, 2 if focused else 1)
        _draw_picture(painter, QRectF(card.left() + 11, card.top() + 11, 63, 74), summary)
        line = QRectF(card.left() + 88, card.top() + 11, card.width() - 98, 24)
        name_font = theme.font(18, bold=True, condensed=True)
        draw_text(painter, line.adjusted(0, 0, -30, 0), summary.title, name_font)
        headline = summary.damage[:1].upper() + summary.damage[1:] or summary.headline
        game = " · ".join(filter(None, [summary.game_title, summary.player.strip()]))
        if summary.damage:
            game = f"Changed {when(summary.changed)}"
        elif (versions := self._cards.versions[summary.id]) > 1:
            game = f"One of {versions} versions · {when(summary.changed)}"
        status, colour = _status(summary)
        draw_text(painter, line.translated(0, 20), headline, theme.font(13))
        draw_text(painter, line.translated(0, 37), game, theme.font(12), theme.MUTED)
        draw_text(painter, line.translated(0, 54), status, theme.font(12, bold=True), colour)
        use(painter, theme.MUTED)
        for offset in (-6, 0, 6):
            centre = QRectF(menu_button(option.rect)).center() + QPointF(offset, 0)
            painter.drawEllipse(centre, 1.7, 1.7)
        painter.restore()
