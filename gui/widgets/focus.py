"""Keeps the keyboard's focus where the user put it, and makes Tab follow the layout.

When the focused control goes, Qt hands its focus to another, which then gets keys that were not
meant for it. Here the focus is parked on the panel around it, which takes none.
"""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QScrollArea, QStackedWidget, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class Stack(QStackedWidget):
    def __init__(self, *pages: QWidget) -> None:
        super().__init__()
        for page in pages:
            self.addWidget(page)

    def setCurrentWidget(self, page: QWidget) -> None:
        old, focused = self.currentWidget(), self.window().focusWidget()
        if old and old is not page and focused and old.isAncestorOf(focused):
            self.setFocus()
        super().setCurrentWidget(page)


def is_usable(widget: QWidget) -> bool:
    return widget.isVisible() and widget.isEnabled()


def park_focus(near: QWidget) -> None:
    while (holder := near.parentWidget()) and not near.isWindow():
        if is_usable(near := holder) and near.focusPolicy() == Qt.FocusPolicy.NoFocus:
            break
    near.setFocus()


def order_tabs(window: QWidget) -> None:
    """Qt's own order is that in which widgets were made. Call this just before Tab is obeyed."""
    for first, second in pairwise(list(_stops_inside(window))):
        QWidget.setTabOrder(first, second)
    QTimer.singleShot(0, window, lambda: _scroll_to(window.focusWidget()))


def _scroll_to(focused: QWidget | None) -> None:
    """Qt does this for a move within a scroll area, but not for a move into one."""
    holder = focused
    while focused and holder and (holder := holder.parentWidget()):
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(focused)


def _stops_inside(widget: QWidget) -> Iterator[QWidget]:
    if isinstance(widget, QScrollArea) and (scrolled := widget.widget()):
        yield from [scrolled] if scrolled.hasFocus() else []
        yield from _stops_inside(scrolled)
    elif layout := widget.layout():
        children = widget.findChildren(QWidget, options=_DIRECT)
        yield from _stops_in(layout, [child for child in children if child.isVisible()])


def _stops_in(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    # Not QLayout.itemAt: PySide's wrappers for layout items outlive them, and then crash.
    placed: dict[int, QWidget | QLayout] = {layout.indexOf(widget): widget for widget in widgets}
    placed |= {layout.indexOf(each): each for each in layout.findChildren(QLayout, options=_DIRECT)}
    for index in sorted(placed.keys() - {-1}):
        if isinstance(item := placed[index], QLayout):
            yield from _stops_in(item, widgets)
        elif item.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield item
        else:
            # Tab goes on from where the focus is parked.
            yield from [item] if item.hasFocus() else []
            yield from _stops_inside(item)
