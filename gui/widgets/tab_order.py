"""Makes Tab follow the layout. Qt's own order is the order in which widgets were made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def order_tabs(window: QWidget) -> None:
    """Call this just before Tab moves the focus."""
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
        yield from _stops_inside(scrolled)
    elif layout := widget.layout():
        shown = [
            child for child in widget.findChildren(QWidget, options=_DIRECT) if child.isVisible()
        ]
        yield from _stops_in(layout, shown)


def _stops_in(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    # Not QLayout.itemAt: PySide's wrappers for layout items outlive them, and then crash.
    placed: dict[int, QWidget | QLayout] = {layout.indexOf(widget): widget for widget in widgets}
    placed |= {
        layout.indexOf(inner): inner for inner in layout.findChildren(QLayout, options=_DIRECT)
    }
    for index in sorted(placed.keys() - {-1}):
        if isinstance(item := placed[index], QLayout):
            yield from _stops_in(item, widgets)
        elif item.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield item
        else:
            yield from _stops_inside(item)
