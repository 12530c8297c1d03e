"""What is done to the roster itself, as steps that can be undone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QUndoCommand

from core.base.errors import MusterError
from core.base.words import first_of
from core.storage.roster import Entry
from core.storage.trash import Trashed

if TYPE_CHECKING:
    from core.character.model import Character
    from gui.documents.keeper import Keeper

T = TypeVar("T")
R = TypeVar("R")
_MOST_NAMED = 8


class _Step(QUndoCommand):
    def __init__(self, keeper: Keeper, name: str) -> None:
        super().__init__(name)
        self._keeper = keeper

    def _each(self, act: Callable[[T], R], things: Sequence[T]) -> list[R]:
        """One failure is told, and stops none of the others."""
        results, failures = [], []
        for thing in self._keeper.with_progress(self.text(), things):
            try:
                results.append(act(thing))
            except MusterError as error:
                failures.append(error)
        if failures:
            self._keeper.failed.emit(f"Not done: {first_of(failures, _MOST_NAMED, '; ')}.")
        return results


class _Move(_Step):
    """Between the roster and the trash. Files that fail to move stay listed where they are."""

    def __init__(self, keeper: Keeper, name: str, paths: Sequence[Path]) -> None:
        super().__init__(keeper, name)
        self._paths = list(paths)
        self._trashed: list[Trashed] = []

    def _to_trash(self) -> None:
        def discard(path: Path) -> None:
            self._keeper.close_editor(path)
            self._trashed.append(self._keeper.roster.discard(path))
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

        roster = self._keeper.roster
        self._each(restore, list(self._trashed))


class Discard(_Move):
    def redo(self) -> None:
        self._to_trash()
        self.setObsolete(not self._trashed)

    def undo(self) -> None:
        self._to_roster()


class Add(_Move):
    """Of characters that are already written, so its first `redo` has nothing to do."""

    def redo(self) -> None:
        self._to_roster()

    def undo(self) -> None:
        self._to_trash()


class Change(_Step):
    def __init__(
        self, keeper: Keeper, name: str, changes: Sequence[tuple[Entry, Character]]
    ) -> None:
        super().__init__(keeper, name)
        self._changes = [(entry.path, entry.character, after) for entry, after in changes]

    def redo(self) -> None:
        self._each(lambda change: self._apply(*change), self._changes)

    def undo(self) -> None:
        self._each(lambda change: self._apply(change[0], change[2], change[1]), self._changes)

    def _apply(self, path: Path, old: Character, new: Character) -> None:
        """Later edits to other fields stay. After one to the same fields, nothing is changed."""
        from core.base.model import revise

        entry = self._keeper.entry(path)
        now, was = dict(entry.character), dict(old)
        fields = {key: value for key, value in new if key != "step" and value != was.get(key)}
        if any(now.get(key) not in (was.get(key), value) for key, value in fields.items()):
            since = "has changed since, and is left so (History has the earlier versions)"
            raise MusterError(f"{entry.character.title} {since}")
        self._keeper.store(self.text(), entry, revise(entry.character, **fields))
