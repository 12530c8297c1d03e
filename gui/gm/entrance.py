"""The card on the first screen that leads to the GM's desk."""

from collections.abc import Mapping

from PySide6.QtGui import QAction

from gui.actions import action_button
from gui.widgets.basics import STRETCH, Card, Label, column, grow, row


def desk_card(actions: Mapping[str, QAction], *, full: bool) -> Card:
    squad = action_button(actions["squad"], "Make a squad", "primary")
    role = "" if full else "link"
    others = [
        action_button(actions["sign-up"], "Sign-up list…", role),
        action_button(actions["check-table"], "Check a table", role),
    ]
    title = Label("Running a game?", "heading")
    if full:
        words = column(title, Label("NPCs or a whole table, ready to print.", "small"), spacing=0)
        return Card(grow(row(words, squad, *others), words))
    card = Card(row(title, STRETCH, squad, spacing=4), row(*others, STRETCH, spacing=2), spacing=4)
    card.body.setContentsMargins(16, 10, 10, 6)
    return card
