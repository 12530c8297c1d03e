"""A list of painted rows, which stays quick however long it is."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from gui.widgets import theme
from gui.widgets.basics import PRESS_KEYS, plain_tooltip, styled
from gui.widgets.painting import Index, draw_box

_LAYOUT_MS = 20


class PaintedList(QListWidget):
    picked = Signal(str)

    def __init__(self, name: str, row_height: int) -> None:
        super().__init__()
        self.keys: list[str] = []
        self.row_height = row_height
        self._texts: Mapping[str, str] = {}
        styled(self, role="clear")
        self.setAccessibleName(name)
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(row_height // 2)

    def paint_row(self, painter: QPainter, area: QRectF, key: str) -> None:
        raise NotImplementedError

    def picks(self, event: QMouseEvent, *, double: bool) -> bool:
        """Whether this click on a row picks it."""
        raise NotImplementedError

    def show_rows(self, texts: Mapping[str, str]) -> None:
        """By key, each row in words, for its tooltip and for screen readers."""
        if list(texts) == self.keys:
            for place, (key, text) in enumerate(texts.items()):
                if text != self._texts[key]:
                    self.item(place).setText(text)
                    self.item(place).setToolTip(plain_tooltip(text))
            self._texts = texts
        else:
            self.clear()
            self.keys, self._texts = list(texts), texts
            for text in texts.values():
                QListWidgetItem(text, self).setToolTip(plain_tooltip(text))
            self.setCurrentRow(0)
        self.viewport().update()

    def repaint_rows(self, *keys: str | None) -> None:
        for place, key in enumerate(self.keys):
            if key in keys:
                self.viewport().update(self.visualItemRect(self.item(place)))

    def reveal(self, key: str | None) -> None:
        self.setCurrentRow(self.keys.index(key) if key and key in self.keys else 0)
        self._centre_soon()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._centre_soon()

    def _centre_soon(self) -> None:
        """Once the list has its size."""
        centre = QListWidget.ScrollHint.PositionAtCenter
        QTimer.singleShot(_LAYOUT_MS, self, lambda: self.scrollTo(self.currentIndex(), centre))

    def pick_current(self) -> None:
        if self.currentRow() >= 0:
            self.picked.emit(self.keys[self.currentRow()])

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._click(event, double=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._click(event, double=True)

    def _click(self, event: QMouseEvent, *, double: bool) -> None:
        index = self.indexAt(event.position().toPoint())
        left = event.button() == Qt.MouseButton.LeftButton
        if index.isValid() and left and self.picks(event, double=double):
            self.picked.emit(self.keys[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*PRESS_KEYS, Qt.Key.Key_Space):
            self.pick_current()
        else:
            super().keyPressEvent(event)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: PaintedList) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, self._rows.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = QRectF(option.rect)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if focused or option.state & QStyle.StateFlag.State_MouseOver:
            draw_box(painter, area, 6, theme.ACCENT_SOFT, theme.FOCUS if focused else "", 2)
        self._rows.paint_row(painter, area, self._rows.keys[index.row()])
        painter.restore()
