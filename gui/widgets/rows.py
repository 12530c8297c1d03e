"""A list of widgets that follows a list of keys, so that rows keep focus and scroll."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from gui.widgets.basics import column

_LAYOUT_MS = 20

K = TypeVar("K", bound=Hashable)
W = TypeVar("W", bound=QWidget)


class Rows(QWidget, Generic[K, W]):
    def __init__(self, make: Callable[[K], W], spacing: int = 0) -> None:
        super().__init__()
        self.widgets: dict[K, W] = {}
        self._make = make
        self._column = column(spacing=spacing)
        self.setLayout(self._column)

    def show_keys(self, keys: Sequence[K]) -> list[W]:
        """Make, drop and reorder rows to match, and return them in order."""
        if list(self.widgets) != list(keys):
            old = self.widgets
            self.widgets = {key: old.pop(key) if key in old else self._make(key) for key in keys}
            for gone in old.values():
                self._column.removeWidget(gone)
                gone.hide()
                gone.deleteLater()
            for place, widget in enumerate(self.widgets.values()):
                if self._column.indexOf(widget) != place:
                    self._column.removeWidget(widget)
                    self._column.insertWidget(place, widget)
                    widget.show()
            order_tabs(self.window())
        self.setVisible(bool(keys))
        return list(self.widgets.values())

    def reveal(self, key: K, area: QScrollArea) -> None:
        """Scroll to a row, once it has been laid out."""
        widget = self.widgets[key]
        QTimer.singleShot(_LAYOUT_MS, widget, lambda: area.ensureWidgetVisible(widget, 0, 10))


def order_tabs(root: QWidget) -> None:
    """Make Tab follow the layout. Qt's own order is the order of creation."""
    stops = list(_tab_stops(root))
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _tab_stops(holder: QWidget | QLayout) -> Iterator[QWidget]:
    if isinstance(holder, QLayout):
        for index in range(holder.count()):
            item = holder.itemAt(index)
            if item and (inner := item.widget() or item.layout()):
                yield from _tab_stops(inner)
    elif holder.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield holder
    elif inner := holder.widget() if isinstance(holder, QScrollArea) else holder.layout():
        yield from _tab_stops(inner)
