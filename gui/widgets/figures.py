"""Derived numbers as cards or as a list, each explaining itself."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.explanations import Value
from gui.widgets.basics import ShortLabel
from gui.widgets.explain import Figure
from gui.widgets.layout import STRETCH, Card, grow, row
from gui.widgets.rows import PooledRows


class FigureCard(Card):
    def __init__(self) -> None:
        self.name, self.figure = ShortLabel(role="caption"), Figure()
        super().__init__(row(2, self.name), row(self.figure, STRETCH), spacing=0)
        self.body.setContentsMargins(10, 8, 2, 5)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)


class FigureCards(PooledRows[int, FigureCard]):
    def __init__(self, across: int, gutter: int = 8) -> None:
        super().__init__(FigureCard, 8, across=across, gutter=gutter)

    def show_values(self, values: Sequence[Value]) -> None:
        for card, value in zip(self.show_keys(range(len(values))), values, strict=True):
            card.name.setText((value.short or value.label).upper())
            card.figure.show_value(value)


class FigureLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.figure = ShortLabel(role="muted"), Figure("strong")
        self.setLayout(grow(row(self.name, self.figure, spacing=4), self.name))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)


class FigureList(PooledRows[int, FigureLine]):
    def __init__(self, across: int = 1) -> None:
        super().__init__(FigureLine, across=across, gutter=20)

    def show_values(self, values: Sequence[Value]) -> None:
        for line, value in zip(self.show_keys(range(len(values))), values, strict=True):
            line.name.setText(value.label)
            line.figure.show_value(value)
