"""Opens a character. The screen for it is loaded only then, so that the roster shows sooner."""

from core.storage.roster import Entry
from gui.screens.character.commands import Tab
from gui.screens.navigation.screen import Screen
from gui.screens.navigation.services import Services


def open_character(
    services: Services, entry: Entry, tab: Tab | None = None, way_back: Screen | None = None
) -> None:
    from gui.screens.character.screen import CharacterScreen

    CharacterScreen(services, services.documents.editor_for(entry), way_back).enter(tab)
