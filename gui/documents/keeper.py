"""Holds the open editors, and makes every change to the roster in step with them."""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoGroup, QUndoStack
from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.storage.roster import Entry, Roster
from gui.documents.steps import Add, Change, Discard

if TYPE_CHECKING:
    from core.character.model import Character
    from gui.documents.editor import AnyEditor

T = TypeVar("T")


class Keeper(QObject):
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
        # What is done to the roster itself.
        self.steps = QUndoStack(self)
        self.steps.indexChanged.connect(self.changed)
        self.histories = QUndoGroup(self)
        self.histories.addStack(self.steps)

    def with_progress(self, doing: str, things: Sequence[T]) -> Generator[T, None, None]:
        """The things one by one, with a progress bar if they take long."""
        from gui.widgets.long_work import with_progress

        busy, self.busy = self.busy, True
        try:
            yield from with_progress(self._window, doing, things)
        finally:
            self.busy = busy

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
        self.histories.addStack(editor.history)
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

    def change_all(
        self, name: str, paths: Sequence[Path], change: Callable[[Character], Character]
    ) -> None:
        """Change these characters as one step. If `change` raises MusterError, none changes."""
        entries = [self.entry(path) for path in self.with_progress(name, paths)]
        self.change_each(name, entries, {entry.path: change(entry.character) for entry in entries})

    def change_each(
        self, name: str, entries: Sequence[Entry], changed: Mapping[Path, Character]
    ) -> None:
        """As one step, each of these entries that is in `changed` becomes what is given there."""
        pairs = [(entry, changed.get(entry.path, entry.character)) for entry in entries]
        if changes := [(entry, after) for entry, after in pairs if after != entry.character]:
            self.steps.push(Change(self, name, changes))

    def add_all(self, name: str, characters: Sequence[Character]) -> list[Entry]:
        """Add new characters as one step. Any that cannot be written stay in memory, unsaved."""
        entries = []
        for character in self.with_progress(name, characters):
            try:
                entries.append(self.roster.add(character))
            except MusterError:
                entries.append(Entry(self._free_path(character), character))
                self.editor_for(entries[-1]).save()
        self.note_added(name, [entry.path for entry in entries])
        return entries

    def note_added(self, name: str, paths: Sequence[Path]) -> None:
        """Make a step of files that are already written."""
        if paths:
            self.steps.push(Add(self, name, paths))

    def discard_all(self, name: str, paths: Sequence[Path]) -> None:
        """Move these characters to the trash as one step."""
        self.steps.push(Discard(self, name, paths))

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

    def _free_path(self, character: Character) -> Path:
        path = self.roster.path_for(character)
        while self.open_editor(path):
            path = path.with_stem(f"{path.stem}-2")
        return path
