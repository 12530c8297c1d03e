"""The one way to change a character: every edit is evaluated, saved and undoable."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QObject, Signal, SignalInstance
from PySide6.QtGui import QUndoCommand, QUndoStack

from core.base.errors import MusterError
from core.base.model import revise
from core.base.problems import Problem
from core.character.model import Character
from core.engine.evaluation import Evaluation
from core.engine.tables import GameRules
from core.game import Game
from core.registry import game_of
from core.storage.character_file import CharacterFile
from core.storage.roster import Roster
from gui.documents.autosave import Autosave

# Covariant, so that a game's editor passes as AnyEditor. Shared code can change a character only
# by `revise`, which keeps its class.
C = TypeVar("C", bound=Character, covariant=True)
E = TypeVar("E", bound=Evaluation, covariant=True)
_Act = Callable[[], object]


class Editor(QObject, Generic[C, E]):
    changed = Signal()
    # Sent in place of `changed` when the game's tables or steps are others, so that widgets built
    # for the old ones are never refreshed. The window builds new ones.
    rules_changed = Signal()
    # An edit could not be made, for the reason given. The character is as it was.
    refused = Signal(str)
    # The user followed this Problem to its step.
    followed = Signal(object)

    def __init__(
        self, game: Game[C, E, GameRules], character: C, roster: Roster, path: Path
    ) -> None:
        super().__init__()
        self.game = game
        self.character = character
        self.evaluation = game.evaluate(character)
        self.steps = game.steps(character)
        self.undo_stack = QUndoStack(self)
        # A new character has no file until its first edit, so a look around leaves no litter.
        self.autosave = Autosave(CharacterFile(roster, path, character), self)
        # What the user last copied elsewhere or gave up, when the roster could not be written.
        self.rescued: C | None = None
        self._prepared = (character, game, self.evaluation)

    @property
    def path(self) -> Path:
        return self.autosave.file.path

    @property
    def save_error(self) -> str:
        return self.autosave.error

    @property
    def stored(self) -> bool:
        return self.autosave.stored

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

    def bind(
        self, signal: SignalInstance, name: str, change: Callable[[C, Any], C], *, merge: str = ""
    ) -> None:
        """Make an edit of each value that a control sends."""
        signal.connect(lambda value: self.edit(name, lambda c: change(c, value), merge=merge))

    def commit(self, name: str, edited: Character, *, merge: str = "") -> None:
        if edited != self.character:
            # If this fails, it does so before the edit is on the undo stack or the disk.
            self._prepare(edited)
            # Snapshots include the step, so undo shows the page on which the change was made.
            undo, redo = partial(self._become, self.character), partial(self._become, edited)
            self.undo_stack.push(Undoable(name, undo=undo, redo=redo, merge=merge))

    def go_to(self, step: str) -> None:
        """Moving between steps is remembered, but is no edit to undo."""
        if step != self.step:
            self.character = revise(self.character, step=step)
            if self.stored or self.autosave.pending:
                self.autosave.save_soon(self.character)
            self.changed.emit()

    def follow(self, problem: Problem) -> None:
        self.go_to(problem.step)
        self.followed.emit(problem)

    def save(self) -> bool:
        """Write the character now, even if it has had no edit."""
        self.autosave.save_soon(self.character)
        return self.autosave.flush()

    def keep_in_history(self) -> None:
        """Before a sweeping change, so that no later version stands for this one."""
        self.autosave.flush()
        self.autosave.file.milestone = True

    def replace(self, name: str, version: Character) -> None:
        self.keep_in_history()
        self.commit(name, revise(version, step=self.character.step))
        self.autosave.flush()

    def reload(self) -> bool:
        """Take a change made to the file elsewhere, as an edit that can be undone.

        With edits of our own pending, saving them finds the change and keeps both.
        """
        file = self.autosave.file
        if self.autosave.pending or (theirs := file.outside_change()) is None:
            return False
        edited = revise(theirs, step=self.character.step)
        try:
            self._prepare(edited)
        except MusterError:
            # As with any file that cannot be read, a later save leaves it alone.
            return False
        file.accept(theirs)
        self.commit("Load the changes made elsewhere", edited)
        return True

    def _prepare(self, character: Character) -> tuple[C, Game[C, E, GameRules], E]:
        if self._prepared[0] is not character:
            same = _same_rules(character, self.character)
            game = self.game if same else cast(Game[C, E, GameRules], game_of(character))
            self._prepared = (own := cast(C, character), game, game.evaluate(own))
        return self._prepared

    def _become(self, character: Character) -> None:
        signal = self.changed if _same_rules(character, self.character) else self.rules_changed
        self.character, self.game, self.evaluation = self._prepare(character)
        self.steps = self.game.steps(self.character)
        self.autosave.save_soon(character)
        signal.emit()


def _same_rules(one: Character, other: Character) -> bool:
    return (one.game, one.pack, one.by_hand) == (other.game, other.pack, other.by_hand)


class Undoable(QUndoCommand):
    """Successive ones with the same `merge` key undo as one. Pushing does it, unless `done`."""

    def __init__(
        self, name: str, *, undo: _Act, redo: _Act, merge: object = "", done: bool = False
    ) -> None:
        super().__init__(name)
        self._undo, self._redo, self._merge, self._done = undo, redo, merge, done

    def redo(self) -> None:
        if not self._done:
            self._redo()

    def undo(self) -> None:
        self._done = False
        self._undo()

    def id(self) -> int:
        return 1 if self._merge else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, Undoable) and other._merge == self._merge:
            self._redo = other._redo
            return True
        return False


# As shared code sees an editor of any game.
AnyEditor = Editor[Character, Evaluation]
