"""Rows, columns, panels and cards."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from gui.widgets.basics import styled

STRETCH = None
# Long enough for a layout to have caught up with a change.
LAYOUT_MS = 20

Margins = tuple[int, int, int, int]
Placeable = QWidget | QLayout | int | None
W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound=QBoxLayout)


def _fill(layout: L, items: tuple[Placeable, ...], spacing: int, margins: Margins) -> L:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Placeable, spacing: int = 8, margins: Margins = (0, 0, 0, 0)) -> QHBoxLayout:
    """Widgets and layouts, with numbers for gaps and STRETCH for the slack."""
    return _fill(QHBoxLayout(), items, spacing, margins)


def column(*items: Placeable, spacing: int = 8, margins: Margins = (0, 0, 0, 0)) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margins)


def grow(layout: L, item: QWidget | QLayout) -> L:
    """Give the layout's slack to one of its items."""
    layout.setStretchFactor(item, 1)
    return layout


def panel(layout: QLayout, role: str = "") -> QWidget:
    widget = styled(QWidget(), role=role)
    widget.setLayout(layout)
    return widget


def wide(widget: W, width: int) -> W:
    widget.setFixedWidth(width)
    return widget


class Card(QFrame):
    def __init__(self, *items: Placeable, spacing: int = 8) -> None:
        super().__init__()
        styled(self, role="card")
        self.body = column(*items, spacing=spacing, margins=(16, 12, 16, 12))
        self.setLayout(self.body)


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(panel(layout, "clear"))
    return area
