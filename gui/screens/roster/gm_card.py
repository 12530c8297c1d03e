"""The card on the first screen that leads to the GM's screens."""

from gui.screens.check.commands import CHECK_TABLE
from gui.screens.navigation.commands import Commands
from gui.screens.signup.commands import SIGN_UP
from gui.screens.squad.commands import SQUAD
from gui.widgets.basics import Label
from gui.widgets.layout import STRETCH, Card, column, grow, row


def gm_card(commands: Commands, *, full: bool) -> Card:
    squad = commands.button(SQUAD, role="primary")
    role = "" if full else "link"
    others = (
        commands.button(SIGN_UP, "Sign-up list…", role),
        commands.button(CHECK_TABLE, role=role),
    )
    if full:
        title = Label("Running a game?", "heading")
        words = column(title, Label("NPCs or a whole table, ready to print.", "small"), spacing=0)
        return Card(row(grow(words), squad, *others))
    first = row(squad, Label("of NPCs", "muted"), STRETCH, margins=(6, 0, 0, 0))
    return Card(first, row(*others, STRETCH, spacing=2), spacing=6, margins=(8, 12, 6, 6))
