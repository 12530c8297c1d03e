"""An open character's file. It never overwrites what someone else has written there."""

from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from core.base.errors import MusterError
from core.character.model import Character
from core.storage.format import SUFFIX, parse_character
from core.storage.reading import read_bytes
from core.storage.roster import Roster, same_work, storable
from core.storage.writing import write_atomically, write_new, writing_to


class Saving(Enum):
    SAVED = auto()
    # The file had changed elsewhere too. It was left alone, and `path` is now a new file.
    SAVED_BESIDE = auto()


class CharacterFile:
    def __init__(self, roster: Roster, path: Path, character: Character) -> None:
        self.path = path
        self._roster = roster
        # What the file held when it was last read or written. Anything else there is another's.
        self._character = character
        self._data = b""
        self._stamp: tuple[int, ...] = ()
        # Whether what the file holds must outlast the history's thinning once it is replaced.
        self.milestone = True

    def exists(self) -> bool:
        with suppress(OSError):
            return self.path.is_file()
        return False

    def save(self, character: Character) -> Saving:
        data, outcome = storable(character), Saving.SAVED
        with self._roster.writing():
            with writing_to(self.path):
                there = read_bytes(self.path) if self.path.is_file() else None
                changed = 0 if there is None else self.path.stat().st_mtime
            if there is None or self._is_known(there):
                if there and self.milestone:
                    self._roster.history.record(self.path.name, there, changed, milestone=True)
                if there != data:
                    write_atomically(self.path, data)
            elif same_work(character, self._character):
                # Turning a page is not worth a second copy; `outside_change` will bring theirs.
                return outcome
            elif not _holds(there, character):
                stem = self._roster.path_for(character).stem
                self.path = write_new(self._roster.folder, stem, SUFFIX, data)
                outcome = Saving.SAVED_BESIDE
            self._roster.history.record(self.path.name, data)
        self._roster.index.forget(self.path.name)
        self.milestone = self.milestone and same_work(character, self._character)
        self._character, self._data = character, data
        return outcome

    def outside_change(self) -> Character | None:
        """The character in the file, if someone else has changed it and it can be read."""
        # A file that cannot be read may be halfway through a sync. `save` leaves it alone too.
        with suppress(OSError, MusterError):
            stat = self.path.stat()
            stamp = (stat.st_mtime_ns, stat.st_size, stat.st_ino)
            if stamp != self._stamp:
                data = read_bytes(self.path)
                self._stamp = stamp
                return None if self._is_known(data) else parse_character(data)
        return None

    def accept(self, theirs: Character) -> None:
        """Take an outside change as known, keeping what it replaced in the history."""
        with suppress(MusterError):
            ours = self._data or storable(self._character)
            self._roster.history.record(self.path.name, ours, milestone=True)
            self._roster.history.record(self.path.name, storable(theirs))
        self._character, self._data, self.milestone = theirs, b"", True

    def _is_known(self, data: bytes) -> bool:
        return bool(data) and (data == self._data or _holds(data, self._character))


def _holds(data: bytes, character: Character) -> bool:
    with suppress(MusterError):
        return same_work(parse_character(data), character)
    return False
