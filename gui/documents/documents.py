"""Makes every change to the roster, as a step to undo, and in step with the open editors."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoCommand, QUndoGroup, QUndoStack
from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.base.words import first_of
from core.storage.roster import Entry, Roster
from core.storage.trash import Trashed
from gui.documents.open_editors import OpenEditors

if TYPE_CHECKING:
    from core.character.model import Character

T = TypeVar("T")
R = TypeVar("R")
_MOST_NAMED = 8


class Documents(OpenEditors):
    # Carries the name of a group that characters were just saved as.
    grouped = Signal(str)

    def __init__(self, roster: Roster, window: QWidget) -> None:
        super().__init__(roster, window)
        self.roster_undo = QUndoStack(self)
        self.roster_undo.indexChanged.connect(self.changed)
        # Its active stack is that of the screen in view.
        self.undo_group = QUndoGroup(self)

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
            self.roster_undo.push(_Change(self, name, changes))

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
            self.roster_undo.push(_Add(self, name, paths))

    def discard_all(self, name: str, paths: Sequence[Path]) -> None:
        """Move these characters to the trash as one step."""
        self.roster_undo.push(_Discard(self, name, paths))

    def _free_path(self, character: Character) -> Path:
        path = self.roster.path_for(character)
        while self.open_editor(path):
            path = path.with_stem(f"{path.stem}-2")
        return path


class _Undoable(QUndoCommand):
    def __init__(self, editors: OpenEditors, name: str) -> None:
        super().__init__(name)
        self._editors = editors

    def _each(self, act: Callable[[T], R], things: Sequence[T]) -> list[R]:
        """One failure is told, and stops none of the others."""
        results, failures = [], []
        for thing in self._editors.with_progress(self.text(), things):
            try:
                results.append(act(thing))
            except MusterError as error:
                failures.append(error)
        if failures:
            self._editors.failed.emit(f"Not done: {first_of(failures, _MOST_NAMED, '; ')}.")
        return results


class _Move(_Undoable):
    """Between the roster and the trash. Files that fail to move stay listed where they are."""

    def __init__(self, editors: OpenEditors, name: str, paths: Sequence[Path]) -> None:
        super().__init__(editors, name)
        self._paths = list(paths)
        self._trashed: list[Trashed] = []

    def _to_trash(self) -> None:
        def discard(path: Path) -> None:
            self._editors.close_editor(path)
            self._trashed.append(self._editors.roster.discard(path))
            self._paths.remove(path)

        self._each(discard, list(self._paths))

    def _to_roster(self) -> None:
        def restore(trashed: Trashed) -> None:
            # The Trash dialog may have put it back since, or deleted it.
            if trashed.path.exists():
                self._paths.append(roster.restore(trashed))
            elif roster.holds(path := roster.folder / trashed.name):
                self._paths.append(path)
            else:
                raise MusterError(f"{trashed.name} is no longer in the trash")
            self._trashed.remove(trashed)

        roster = self._editors.roster
        self._each(restore, list(self._trashed))


class _Discard(_Move):
    def redo(self) -> None:
        self._to_trash()
        self.setObsolete(not self._trashed)

    def undo(self) -> None:
        self._to_roster()


class _Add(_Move):
    """Of characters that are already written, so its first `redo` has nothing to do."""

    def redo(self) -> None:
        self._to_roster()

    def undo(self) -> None:
        self._to_trash()


class _Change(_Undoable):
    def __init__(
        self, editors: OpenEditors, name: str, changes: Sequence[tuple[Entry, Character]]
    ) -> None:
        super().__init__(editors, name)
        self._changes = [(entry.path, entry.character, after) for entry, after in changes]

    def redo(self) -> None:
        self._each(lambda change: self._apply(*change), self._changes)

    def undo(self) -> None:
        self._each(lambda change: self._apply(change[0], change[2], change[1]), self._changes)

    def _apply(self, path: Path, old: Character, new: Character) -> None:
        """Later edits to other fields stay. After one to the same fields, nothing is changed."""
        from core.base.model import revise

        entry = self._editors.entry(path)
        now, was = dict(entry.character), dict(old)
        fields = {key: value for key, value in new if key != "step" and value != was.get(key)}
        if any(now.get(key) not in (was.get(key), value) for key, value in fields.items()):
            since = "has changed since, and is left so (History has the earlier versions)"
            raise MusterError(f"{entry.character.title} {since}")
        self._editors.store(self.text(), entry, revise(entry.character, **fields))
