"""What is done to the roster itself, as steps that can be undone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QUndoCommand

from core.errors import MusterError
from core.storage.roster import Entry
from core.storage.trash import Trashed
from core.words import first_of

if TYPE_CHECKING:
    from core.character import Character
    from gui.keeping.keeper import Keeper

T = TypeVar("T")
R = TypeVar("R")


class _Step(QUndoCommand):
    def __init__(self, keeper: Keeper, name: str) -> None:
        super().__init__(name)
        self._keeper = keeper

    def _each(self, act: Callable[[T], R], things: Sequence[T]) -> list[R]:
        """One failure is told, and stops none of the others."""
        results, failures = [], []
        for thing in self._keeper.patiently(self.text(), things):
            try:
                results.append(act(thing))
            except MusterError as error:
                failures.append(error)
        if failures:
            self._keeper.failed.emit(f"Not done: {first_of(failures)}.")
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
            self._paths.append(self._keeper.roster.restore(trashed))
            self._trashed.remove(trashed)

        # The Trash dialog may have put some back or deleted them since.
        self._trashed = [trashed for trashed in self._trashed if trashed.path.exists()]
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
        """Field by field, so that whatever was edited since this step stays as it is."""
        from core.model import revise

        entry = self._keeper.entry(path)
        now, was = dict(entry.character), dict(old)
        fields = {key: value for key, value in new if now.get(key) == was.get(key)}
        self._keeper.store(self.text(), entry, revise(entry.character, **fields))
