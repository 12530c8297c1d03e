"""The user's characters: one file each, in one folder."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from core.character import Character, new_id
from core.errors import MusterError, describe_os_error
from core.model import revise
from core.storage.format import SUFFIX, dump_character
from core.storage.reading import UnreadableError, files_in, read_characters
from core.storage.writing import claim_name, write_atomically, write_new


@dataclass(frozen=True)
class Entry:
    path: Path
    character: Character


class Roster:
    def __init__(self, home: Path) -> None:
        self.folder = home / "roster"
        self._trash = home / "trash"

    def load(self) -> tuple[list[Entry], list[UnreadableError]]:
        """The characters, last changed first, and the files that could not be read."""
        entries, unreadable = [], []
        try:
            paths = files_in(self.folder, SUFFIX) if self.folder.exists() else []
        except UnreadableError as error:
            return [], [error]
        for path in sorted(paths, key=_changed_at, reverse=True):
            try:
                entries.append(Entry(path, read_characters(path)[0]))
            except UnreadableError as error:
                unreadable.append(error)
        return entries, unreadable

    def path_for(self, character: Character) -> Path:
        """Named by id, so that renaming a character never moves its file."""
        return self.folder / f"{character.game}-{character.id}{SUFFIX}"

    def save(self, path: Path, character: Character) -> None:
        write_atomically(path, dump_character(character))

    def adopt(self, characters: list[Character]) -> list[Entry]:
        """Bring characters in from outside.

        One that is already here as it stands is not added again. One that differs from the
        version here is added beside it under a new id, so that neither is lost.
        """
        entries = self.load()[0]
        adopted = []
        for character in characters:
            entry = next((e for e in entries if _alike(e.character, character)), None)
            if entry is None:
                if any(other.character.id == character.id for other in entries):
                    character = revise(character, id=new_id())
                stem = self.path_for(character).stem
                entry = Entry(
                    write_new(self.folder, stem, SUFFIX, dump_character(character)), character
                )
                entries.append(entry)
            adopted.append(entry)
        return adopted

    def discard(self, path: Path) -> Path:
        """Move a file to the trash folder, and say where it went."""
        return _move(path, self._trash)

    def restore(self, discarded: Path) -> Path:
        return _move(discarded, self.folder)


def _alike(one: Character, other: Character) -> bool:
    return one.seed == other.seed and one == revise(other, id=one.id, step=one.step)


def _changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def _move(path: Path, folder: Path) -> Path:
    target = claim_name(folder, path.stem, path.suffix)
    try:
        return path.replace(target)
    except OSError as error:
        with suppress(OSError):
            target.unlink()
        raise MusterError(f"cannot move {path}: {describe_os_error(error)}") from error
