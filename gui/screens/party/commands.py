"""The commands that open and work the party view."""

from gui.screens.navigation.commands import Command

PARTY_VIEW = Command("party", "Party view", "Ctrl+Shift+P")
NEXT_TURN = Command("next-turn", "Next turn", "Ctrl+T")
