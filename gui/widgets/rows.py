"""A list or grid of widgets that follows a list of keys, so that rows keep focus and scroll."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from gui.widgets.basics import Button, Label, W
from gui.widgets.layout import STRETCH, even_grid, row

PAGE_ROWS = 50

K = TypeVar("K", bound=Hashable)


class Rows(QWidget, Generic[K, W]):
    def __init__(
        self, make: Callable[[K], W], spacing: int = 0, *, across: int = 1, gutter: int = 8
    ) -> None:
        super().__init__()
        self.widgets: dict[K, W] = {}
        self._make, self._across = make, across
        self._grid = even_grid(self, across, spacing, gutter)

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
                gone.hide()
                gone.deleteLater()
        self.setVisible(bool(keys))
        return list(self.widgets.values())


class PooledRows(Rows[K, W]):
    """For rows that are told anew what they show. Refilling one is far quicker than making one.

    A key only tells whether a row now shows something else, and so must give up the focus.
    """

    def __init__(
        self, make: Callable[[], W], spacing: int = 0, *, across: int = 1, gutter: int = 8
    ) -> None:
        super().__init__(lambda _: make(), spacing, across=across, gutter=gutter)
        self._pool: list[W] = []

    def show_keys(self, keys: Sequence[K]) -> list[W]:
        for key in keys[len(self._pool) :]:
            self._pool.append(self._make(key))
            self._grid.addWidget(self._pool[-1], *divmod(len(self._pool) - 1, self._across))
        for widget in self._pool[len(self.widgets) : len(keys)]:
            widget.show()
        for widget in self._pool[len(keys) : len(self.widgets)]:
            widget.hide()
        focused = self.window().focusWidget()
        for (old, widget), new in zip(self.widgets.items(), keys, strict=False):
            if old != new and focused and widget.isAncestorOf(focused):
                self.setFocus()
        self.widgets = dict(zip(keys, self._pool, strict=False))
        self.setVisible(bool(keys))
        return list(self.widgets.values())


class Pager(QWidget):
    """Shows a long list a page at a time, as each row of widgets costs time and memory."""

    def __init__(self, turned: Callable[[], object]) -> None:
        super().__init__()
        self._turned = turned
        self._first = self._end = 0
        self.place = Label(role="small")
        self.earlier = Button("‹ Earlier", lambda: self.turn_to(self._first - PAGE_ROWS), "link")
        self.later = Button("Later ›", lambda: self.turn_to(self._first + PAGE_ROWS), "link")
        self.setLayout(row(self.earlier, STRETCH, self.place, STRETCH, self.later, spacing=0))

    def turn_to(self, index: int) -> None:
        """Past either end it goes round, so that neither button is closed while it has focus."""
        self._first = (index - index % PAGE_ROWS) % self._end
        self._turned()

    def page_of(self, keys: Sequence[K]) -> Sequence[K]:
        self._end = max(1, ceil(len(keys) / PAGE_ROWS)) * PAGE_ROWS
        self._first = min(self._first, self._end - PAGE_ROWS)
        shown = keys[self._first : self._first + PAGE_ROWS]
        self.place.setText(f"{self._first + 1:,}–{self._first + len(shown):,} of {len(keys):,}")
        self.setVisible(len(keys) > PAGE_ROWS)
        return shown
