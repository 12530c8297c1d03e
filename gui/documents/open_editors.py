"""Holds the editors of the characters that have been opened, and their unsaved work."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.base.words import count
from core.storage.roster import Entry, Roster
from core.storage.summary import Summary

if TYPE_CHECKING:
    from core.character.model import Character
    from gui.documents.editor import AnyEditor

T = TypeVar("T")


def name_or_count(characters: Sequence[Character | Summary]) -> str:
    return count(len(characters), "character") if characters[1:] else characters[0].title


class OpenEditors(QObject):
    # Characters were added to the roster, removed or changed, or one's saving failed or recovered.
    changed = Signal()
    # Carries a sentence for the user.
    failed = Signal(str)
    # Carries an Editor that is new.
    opened = Signal(object)

    def __init__(self, roster: Roster, window: QWidget) -> None:
        super().__init__(window)
        self.roster, self._window = roster, window
        # In the middle of a long change, when listing the roster would only slow it.
        self.busy = False
        # Kept while the window is open, so that undo and unsaved work survive the roster.
        self.editors: list[AnyEditor] = []

    def with_progress(self, doing: str, things: Sequence[T]) -> Generator[T, None, None]:
        """The things one by one, with a progress bar if they take long."""
        from gui.widgets.progress import with_progress

        busy, self.busy = self.busy, True
        try:
            yield from with_progress(self._window, doing, things)
        finally:
            self.busy = busy

    @contextmanager
    def reporting_unreadable(self) -> Iterator[None]:
        try:
            yield
        except MusterError as error:
            self.failed.emit(f"Could not open {error}.")
            self.changed.emit()

    def open_editor(self, path: Path) -> AnyEditor | None:
        return next((editor for editor in self.editors if editor.path == path), None)

    def entry(self, path: Path) -> Entry:
        """The character as it now stands, unsaved edits included. Raises MusterError."""
        if editor := self.open_editor(path):
            editor.reload()
            return Entry(path, editor.character)
        return self.roster.read(path)

    def editor_for(self, entry: Entry) -> AnyEditor:
        from core.registry import game_of
        from gui.documents.editor import Editor

        if editor := self.open_editor(entry.path):
            editor.reload()
            return editor
        editor = Editor(game_of(entry.character), entry.character, self.roster, entry.path)
        editor.setParent(self)
        editor.autosave.changed.connect(self.changed)
        self.editors.append(editor)
        self.opened.emit(editor)
        return editor

    def flush(self) -> None:
        for editor in self.editors:
            editor.autosave.flush()

    def unsaved(self) -> list[AnyEditor]:
        return [editor for editor in self.editors if editor.save_error]

    def at_risk(self) -> list[AnyEditor]:
        """Those whose work is in no file, after one more try at saving it."""
        self.flush()
        return [editor for editor in self.unsaved() if editor.rescued != editor.character]

    def store(self, name: str, entry: Entry, changed: Character) -> None:
        """Save a change through the character's editor, which is made only if saving fails."""
        from core.storage.character_file import CharacterFile

        if not self.open_editor(entry.path):
            with suppress(MusterError):
                CharacterFile(self.roster, entry.path, entry.character).save(changed)
                return
        self.editor_for(entry).replace(name, changed)

    def close_editor(self, path: Path) -> None:
        """Before a file is moved. Raises MusterError rather than drop unsaved work."""
        if editor := self.open_editor(path):
            if not editor.autosave.flush():
                raise MusterError(f"{editor.character.title} has changes that are not saved yet")
            self.editors.remove(editor)
            editor.deleteLater()
