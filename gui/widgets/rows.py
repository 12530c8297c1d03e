"""A list or grid of widgets that follows a list of keys, so that rows keep focus and scroll."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

_LAYOUT_MS = 20

K = TypeVar("K", bound=Hashable)
W = TypeVar("W", bound=QWidget)


class Rows(QWidget, Generic[K, W]):
    def __init__(
        self, make: Callable[[K], W], spacing: int = 0, *, across: int = 1, gutter: int = 8
    ) -> None:
        super().__init__()
        self.widgets: dict[K, W] = {}
        self._make, self._across = make, across
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(spacing)
        self._grid.setHorizontalSpacing(gutter)
        for place in range(across):
            self._grid.setColumnStretch(place, 1)

    def show_keys(self, keys: Sequence[K]) -> list[W]:
        """Make, drop and reorder rows to match, and return them in order."""
        if list(self.widgets) != list(keys):
            old = self.widgets
            for widget in old.values():
                self._grid.removeWidget(widget)
            self.widgets = {key: old.pop(key) if key in old else self._make(key) for key in keys}
            for place, widget in enumerate(self.widgets.values()):
                self._grid.addWidget(widget, *divmod(place, self._across))
                widget.show()
            for gone in old.values():
                if gone.isAncestorOf(self.window().focusWidget() or self):
                    # Or Qt would hand the focus to whatever is first in the window.
                    self.setFocus()
                gone.hide()
                gone.deleteLater()
        self.setVisible(bool(keys))
        return list(self.widgets.values())

    def reveal(self, key: K, area: QScrollArea) -> None:
        """Scroll to a row, once it has been laid out."""
        widget = self.widgets[key]
        QTimer.singleShot(_LAYOUT_MS, widget, lambda: area.ensureWidgetVisible(widget, 0, 10))
