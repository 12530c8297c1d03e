"""The one way to change a character: every edit is evaluated, saved and undoable."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from core.errors import MusterError
from core.game import C, E, Game
from core.model import revise
from core.problems import Problem
from core.registry import game_of
from core.storage.roster import Roster


class Editor(QObject, Generic[C, E]):
    changed = Signal()
    # Sent in place of `changed` when the game's tables or steps are others, so that widgets built
    # for the old ones are never refreshed. The window builds new ones.
    rules_changed = Signal()
    # An edit could not be made, for the reason given. The character is as it was.
    refused = Signal(str)
    # The user followed this Problem to its step.
    followed = Signal(object)

    def __init__(self, game: Game[C, E], character: C, roster: Roster, path: Path) -> None:
        super().__init__()
        self.game = game
        self.character = character
        self.evaluation = game.evaluate(character)
        self.steps = game.steps(character)
        self.path = path
        self.history = QUndoStack(self)
        # Why the last save failed; empty when the file is up to date.
        self.save_error = ""
        # A new character has no file until its first edit, so a look around leaves no litter.
        self.stored = path.exists()
        self._roster = roster

    @property
    def step(self) -> str:
        ids = [step.id for step in self.steps]
        return self.character.step if self.character.step in ids else ids[0]

    def edit(self, name: str, change: Callable[[C], C], *, merge: str = "") -> bool:
        """Apply a change. Successive ones with the same `merge` key undo as one."""
        try:
            self.commit(name, change(self.character), merge=merge)
        except MusterError as error:
            self.refused.emit(str(error))
            # Fields that already show the refused text go back to what is stored.
            self.changed.emit()
            return False
        return True

    def commit(self, name: str, edited: C, *, merge: str = "") -> None:
        if edited != self.character:
            if edited.pack != self.character.pack:
                # A pack that does not hold is refused here, before it is on the undo stack.
                game_of(edited).evaluate(edited)
            self.history.push(_Edit(name, self._become, self.character, edited, merge))

    def go_to(self, step: str) -> None:
        """Moving between steps is remembered, but is no edit to undo."""
        if step != self.step:
            self.character = revise(self.character, step=step)
            if self.stored:
                self.save()
            self.changed.emit()

    def follow(self, problem: Problem) -> None:
        self.go_to(problem.step)
        self.followed.emit(problem)

    def save(self) -> bool:
        try:
            self._roster.save(self.path, self.character)
        except MusterError as error:
            self.save_error = str(error)
        else:
            self.save_error, self.stored = "", True
        return not self.save_error

    def _become(self, character: C) -> None:
        before, game = self.character, self.game
        other_rules = (character.pack, character.by_hand) != (before.pack, before.by_hand)
        if other_rules:
            game = game_of(character)
        self.evaluation = game.evaluate(character)
        self.game, self.character, self.steps = game, character, game.steps(character)
        self.save()
        (self.rules_changed if other_rules else self.changed).emit()


class _Edit(QUndoCommand, Generic[C]):
    """Snapshots include the step, so undo shows the page on which the change was made."""

    def __init__(
        self, name: str, become: Callable[[C], None], before: C, after: C, merge: str
    ) -> None:
        super().__init__(name)
        self._become = become
        self._before = before
        self._after = after
        self._merge = merge

    def redo(self) -> None:
        self._become(self._after)

    def undo(self) -> None:
        self._become(self._before)

    def id(self) -> int:
        return 1 if self._merge else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Edit) and other._merge == self._merge:
            self._after = other._after
            return True
        return False
