"""Opens Check a table."""

from collections.abc import Sequence

from core.storage.roster import Entry
from gui.screens.navigation.services import Services, WindowCommand


def check_table(services: Services, entries: Sequence[Entry] = ()) -> None:
    """Any that are given take the place of whoever was checked before."""
    from gui.screens.check.screen import CheckScreen

    services.navigator.show(screen := services.one(CheckScreen))
    if entries:
        screen.check_characters([entry.character for entry in entries])


CHECK_TABLE = WindowCommand("check-table", "Check a table", run=check_table)
