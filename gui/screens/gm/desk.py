"""The window's way in to the GM's screens. Each is loaded and built when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from core.storage.format import SUFFIX

if TYPE_CHECKING:
    from core.character.model import Character
    from core.engine.listing import Listing
    from core.storage.roster import Entry
    from gui.documents.editor import AnyEditor
    from gui.screens.gm.check_screen import CheckScreen
    from gui.screens.gm.list_screen import ListScreen
    from gui.screens.gm.squad_screen import SquadScreen
    from gui.shell.main_window import MainWindow

# Muster cannot read the last three, but can say what to do with them.
_LIST_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
LIST_PATTERNS = " ".join(f"*{suffix}" for suffix in _LIST_SUFFIXES)


def is_list(path: Path) -> bool:
    if path.suffix.lower() not in _LIST_SUFFIXES:
        return False
    # Notepad adds .txt to a character's name, unseen.
    with suppress(OSError), path.open("rb") as file:
        return not file.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    return not path.is_dir() and SUFFIX not in path.name.lower()


class Place(Protocol):
    """A screen that a character can be opened from, and that Back then leads to."""

    short_title: str

    def enter(self) -> None: ...


class Desk(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        # A character that was opened from one of the screens, and that screen.
        self._visit: tuple[AnyEditor, Place] | None = None
        self._checking = False
        window.keeper.histories.activeStackChanged.connect(self._end_visit)

    @cached_property
    def squad(self) -> SquadScreen:
        from gui.screens.gm.squad_screen import SquadScreen

        return SquadScreen(self._window)

    @cached_property
    def lists(self) -> ListScreen:
        from gui.screens.gm.list_screen import ListScreen

        return ListScreen(self._window)

    @cached_property
    def table(self) -> CheckScreen:
        from gui.screens.gm.check_screen import CheckScreen

        self._checking = True
        return CheckScreen(self._window)

    def make_squad(self, game: Listing | None = None) -> None:
        self.squad.enter()
        self.squad.start(game)

    def choose_lists(self) -> None:
        kinds = f"Sign-up lists ({LIST_PATTERNS});;All files (*)"
        folder = str(self._window.output.folder)
        chosen, _ = QFileDialog.getOpenFileNames(self._window, "Open a sign-up list", folder, kinds)
        if chosen:
            self.open_lists([Path(name) for name in chosen])

    def open_lists(self, paths: Sequence[Path]) -> None:
        self.lists.enter()
        self.lists.read(paths)

    def check_characters(self, characters: Sequence[Character]) -> None:
        """Check these, in place of whoever was checked before."""
        self.table.enter()
        self.table.check_characters(characters)

    def take_files(self, paths: Sequence[Path]) -> list[Path]:
        """Open the files that are the desk's, and return the others."""
        if self._checking and self.table.isVisible() and not all(map(is_list, paths)):
            self.table.add_files(paths)
            return []
        if lists := list(filter(is_list, paths)):
            # Last, so that the roster does not take the list's place on the screen.
            if others := [path for path in paths if path not in lists]:
                self._window.open_files(others)
            self.open_lists(lists)
            return []
        return list(paths)

    def visit(self, entry: Entry, screen: Place, tab: str = "build") -> None:
        """Open a character, with the way back leading to this screen."""
        self._visit = self._window.keeper.editor_for(entry), screen
        self._window.open_entry(entry, tab)

    def way_back(self, editor: AnyEditor) -> str:
        return self._visit[1].short_title if self._visit and self._visit[0] is editor else "Roster"

    def go_back(self, show_roster: Callable[[], None]) -> None:
        (self._visit[1].enter if self._visit else show_roster)()

    def _end_visit(self) -> None:
        if self._visit and not self._visit[0].history.isActive():
            self._visit = None
