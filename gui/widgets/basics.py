"""Labels, buttons, cards and layouts. Text given to any of these is never read as markup."""

import html
import re
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

STRETCH = None
PRESS_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
Margins = tuple[int, int, int, int]
Placeable = QWidget | QLayout | int | None
W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound=QBoxLayout)


def styled(widget: W, **properties: str) -> W:
    """Set the properties (role, tone) that the style sheet selects on."""
    for name, value in properties.items():
        if (widget.property(name) or "") != value:
            widget.setProperty(name, value)
            if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
                # A style sheet's polish starts by undoing the last, so it needs no unpolish.
                widget.style().polish(widget)
    return widget


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        if wrap:
            # One long word must not be able to widen the window.
            self.setMinimumWidth(1)
        self.setText(text)
        styled(self, role=role)

    def say(self, text: str, tone: str = "") -> None:
        self.setText(text)
        # Restyling is slow, and nothing would show it.
        if text:
            styled(self, tone=tone)


class ShortLabel(Label):
    """One line that ends in an ellipsis when it lacks room."""

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, area.width() + 1
        )
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment() | Qt.TextFlag.TextSingleLine, text)


def breakable(text: str) -> str:
    """For a wrapping label, which would cut off a word that is wider than itself."""
    return re.sub(r"\w{16}(?=\w{4})", "\\g<0>\u200b", text)


def plain_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given markup, escaped."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def caption(text: str) -> Label:
    return Label(text.upper(), "caption")


class Button(QPushButton):
    def __init__(
        self, text: str, action: Callable[[], object] | None = None, role: str = ""
    ) -> None:
        super().__init__()
        self.setText(text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # The focus ring is for the keyboard; a click leaves focus where it was.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        styled(self, role=role)
        if action:
            self.clicked.connect(lambda: action())

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))

    def show_chip(self, name: str, suffix: str = "") -> None:
        """As a chip that a click takes away."""
        short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 100)
        self.setText(f"{short}{suffix}  ×")
        self.setAccessibleName(f"Remove {name}{suffix}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


class Pressable(QAbstractButton):
    """The base of buttons that paint themselves."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def nextCheckState(self) -> None:
        """Being checked tells a screen reader what is chosen, and only the owner decides that."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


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
