"""A grid of derived numbers, each on a card and each explaining itself."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from core.explain import Value
from gui.widgets.basics import STRETCH, Card, ShortLabel, row
from gui.widgets.explain import Figure
from gui.widgets.rows import order_tabs


class FigureCard(Card):
    def __init__(self) -> None:
        self.name, self.figure = ShortLabel(role="caption"), Figure()
        super().__init__(row(2, self.name), row(self.figure, STRETCH), spacing=0)
        self.body.setContentsMargins(12, 9, 8, 6)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)


class FigureCards(QWidget):
    def __init__(self, across: int) -> None:
        super().__init__()
        self.cards: list[FigureCard] = []
        self._across = across
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)
        for place in range(across):
            self._grid.setColumnStretch(place, 1)

    def show_values(self, values: Sequence[Value]) -> None:
        if len(self.cards) < len(values):
            for place in range(len(self.cards), len(values)):
                self.cards.append(FigureCard())
                self._grid.addWidget(self.cards[-1], *divmod(place, self._across))
            order_tabs(self.window())
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(values))
        for card, value in zip(self.cards, values, strict=False):
            card.name.setText(value.label.upper())
            card.figure.show_value(value)
