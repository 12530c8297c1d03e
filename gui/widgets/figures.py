"""Derived numbers as cards or as a list, each explaining itself."""

from collections.abc import Iterable

from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.explanations import Value
from gui.widgets.basics import ShortLabel
from gui.widgets.explain import Figure
from gui.widgets.layout import STRETCH, Card, grow, row
from gui.widgets.rows import PooledRows


class FigureCard(Card):
    def __init__(self) -> None:
        self.name, self.figure = ShortLabel(role="caption"), Figure()
        super().__init__(
            row(2, self.name), row(self.figure, STRETCH), spacing=0, margins=(10, 8, 2, 5)
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_value(self, value: Value) -> None:
        self.name.setText((value.short or value.label).upper())
        self.figure.show_value(value)


class FigureLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.figure = ShortLabel(role="muted"), Figure("strong")
        self.setLayout(row(grow(self.name), self.figure, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_value(self, value: Value) -> None:
        self.name.setText(value.label)
        self.figure.show_value(value)


class Figures(PooledRows[int, FigureCard | FigureLine]):
    def show_values(self, values: Iterable[Value | None]) -> None:
        known = list(filter(None, values))
        for each, value in zip(self.show_keys(range(len(known))), known, strict=True):
            each.show_value(value)


def figure_cards(across: int, gutter: int = 8) -> Figures:
    return Figures(FigureCard, 8, across=across, gutter=gutter)


def figure_list(across: int = 1) -> Figures:
    return Figures(FigureLine, across=across, gutter=20)
