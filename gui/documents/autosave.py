"""Saves a character shortly after each edit, on a thread, so that a slow disk delays no key."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.base.errors import MusterError
from core.character.model import Character
from core.storage.character_file import CharacterFile, Saving

_SAVE_EVERY_MS = 200
_RETRY_EVERY_MS = 2000
_WRITER = ThreadPoolExecutor(1, "autosave")


class Autosave(QObject):
    # `error` or `stored` has changed.
    changed = Signal()
    # The file had changed elsewhere too, so the character now has a file of its own.
    conflicted = Signal()

    def __init__(self, file: CharacterFile, parent: QObject) -> None:
        super().__init__(parent)
        self.file = file
        # Why the last save failed; empty when it did not.
        self.error = ""
        self.stored = file.exists()
        # The latest character, until it is on the disk.
        self._wanted: Character | None = None
        self._running: tuple[Character, Future[Saving]] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)

    @property
    def pending(self) -> bool:
        return self._wanted is not None

    def save_soon(self, character: Character) -> None:
        self._wanted = character
        # A running timer is left alone, or steady typing would put the save off for ever.
        if not self._timer.isActive() or self._timer.interval() != _SAVE_EVERY_MS:
            self._timer.start(_SAVE_EVERY_MS)

    def flush(self) -> bool:
        """Save what is pending, and wait. True if nothing is left unsaved."""
        self._collect()
        if self._wanted is not None:
            self._settle(self._wanted, partial(self.file.save, self._wanted))
        return not self.pending

    def note_stored(self, *, stored: bool) -> None:
        self.stored = stored
        self.changed.emit()

    def _tick(self) -> None:
        if self._running and not self._running[1].done():
            return
        waited = self._running is None
        self._collect()
        if self.error and not waited:
            self._timer.start(_RETRY_EVERY_MS)
        elif self._wanted is None:
            self._timer.stop()
        else:
            self._running = self._wanted, _WRITER.submit(self.file.save, self._wanted)
            self._timer.start(_SAVE_EVERY_MS)

    def _collect(self) -> None:
        if self._running:
            (character, writing), self._running = self._running, None
            self._settle(character, writing.result)

    def _settle(self, character: Character, save: Callable[[], Saving]) -> None:
        before, outcome = (self.error, self.stored), None
        try:
            outcome = save()
        except MusterError as error:
            self.error = str(error)
        else:
            self.error, self.stored = "", True
            if self._wanted is character:
                self._wanted = None
        if (self.error, self.stored) != before:
            self.changed.emit()
        if outcome is Saving.SAVED_BESIDE:
            self.conflicted.emit()
