"""Painted cards in rows, as many across as the width allows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidget

from gui.widgets.basics import styled

_SCROLL_BAR, _SCROLL_STEP = 16, 30


class CardGrid(QListWidget):
    def __init__(self, narrowest: int, height: int) -> None:
        super().__init__()
        self._narrowest, self._height = narrowest, height
        styled(self, role="clear")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - _SCROLL_BAR
        self.setGridSize(QSize(room // max(1, room // self._narrowest), self._height))
        super().resizeEvent(event)
        self.verticalScrollBar().setSingleStep(_SCROLL_STEP)
