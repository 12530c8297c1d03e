"""Deleting a character from the roster, as a step that can be undone."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QUndoCommand

from core.errors import MusterError
from core.storage.roster import Entry, Roster


class Discard(QUndoCommand):
    def __init__(self, roster: Roster, entry: Entry, failed: Callable[[str], None]) -> None:
        super().__init__(f"Delete {entry.character.title}")
        self._roster, self._path, self._failed = roster, entry.path, failed

    def redo(self) -> None:
        self._move(self._roster.discard)

    def undo(self) -> None:
        self._move(self._roster.restore)

    def _move(self, move: Callable[[Path], Path]) -> None:
        try:
            self._path = move(self._path)
        except MusterError as error:
            self.setObsolete(True)
            self._failed(str(error))
