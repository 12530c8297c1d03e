"""The card on the first screen that leads to the GM's desk."""

from collections.abc import Mapping

from PySide6.QtGui import QAction

from gui.screens.commands import action_button
from gui.widgets.basics import STRETCH, Card, Label, column, grow, row


def desk_card(actions: Mapping[str, QAction], *, full: bool) -> Card:
    squad = action_button(actions["squad"], "Make a squad", "primary")
    role = "" if full else "link"
    others = [
        action_button(actions["sign-up"], "Sign-up list…", role),
        action_button(actions["check-table"], "Check a table", role),
    ]
    if full:
        title = Label("Running a game?", "heading")
        words = column(title, Label("NPCs or a whole table, ready to print.", "small"), spacing=0)
        return Card(grow(row(words, squad, *others), words))
    first = row(squad, Label("of NPCs", "muted"), STRETCH, margins=(6, 0, 0, 0))
    card = Card(first, row(*others, STRETCH, spacing=2), spacing=6)
    card.body.setContentsMargins(8, 12, 6, 6)
    return card
