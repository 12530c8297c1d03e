"""The user's characters: one file each, in one folder, with their history and trash."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from core.base.errors import MusterError, UnreadableError
from core.storage.format import SUFFIX, dump_character, text_within_limits
from core.storage.history import History
from core.storage.home import check_home, own_folder
from core.storage.index import Index
from core.storage.locking import locked
from core.storage.reading import read_characters
from core.storage.summary import Summary
from core.storage.trash import Trash, Trashed
from core.storage.writing import move_into, sweep, write_new

if TYPE_CHECKING:
    from core.character.model import Character


class Entry(NamedTuple):
    path: Path
    character: Character


class Arrival(NamedTuple):
    """A character from outside, and what the roster already has of it."""

    character: Character
    same: Entry | None = None
    differing: Entry | None = None


class Roster:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.folder = home / "roster"
        self.history = History(home / "history")
        self.trash = Trash(home / "trash")
        self.index = Index(self.folder, self.history)
        with suppress(MusterError):
            check_home(home)

    def sweep(self) -> None:
        for folder in (self.home, self.folder, self.home / "cache"):
            sweep(folder)

    def summaries(self) -> list[Summary]:
        """All of them, last changed first. A window fills `index` in slices instead."""
        self.index.scan()
        self.index.fill()
        return self.index.summaries

    def read(self, path: Path) -> Entry:
        return Entry(path, read_characters(path)[0])

    def path_for(self, character: Character) -> Path:
        """Named by id, so that renaming a character never moves its file."""
        return self.folder / f"{character.game}-{character.id}{SUFFIX}"

    def holds(self, path: Path) -> bool:
        return os.path.exists(path)  # noqa: PTH110 (Path.exists raises for a locked folder)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Keeps other Musters out. Do not nest it."""
        with locked(own_folder(self.home, self.folder.name).parent):
            yield

    def add(self, character: Character) -> Entry:
        """In a file of its own, whatever the roster holds."""
        data = storable(character)
        with self.writing():
            path = write_new(self.folder, self.path_for(character).stem, SUFFIX, data)
            self.history.record(path.name, data)
        return Entry(path, character)

    def compare(self, characters: Iterable[Character]) -> list[Arrival]:
        """Only the files that share a seed or an id with one of these are opened."""
        related: dict[object, list[Path]] = defaultdict(list)
        for summary in self.summaries():
            if not summary.damage:
                related[summary.seed].append(summary.path)
                related[summary.id].append(summary.path)
        arrivals = []
        for character in characters:
            entries = []
            for path in dict.fromkeys(related[character.id] + related[character.seed]):
                with suppress(UnreadableError):
                    entries.append(self.read(path))
            differing = next((e for e in entries if e.character.id == character.id), None)
            # A PDF leaves the GM's notes out, which neither makes it differ nor erases them.
            notes = character.gm_notes or (differing.character.gm_notes if differing else "")
            whole = character.model_copy(update={"gm_notes": notes})
            same = next((e for e in entries if _is_copy(e.character, whole)), None)
            same = same or next((e for e in entries if _is_copy(e.character, character)), None)
            arrivals.append(Arrival(whole, same, None if same else differing))
        return arrivals

    def take_in(self, arrivals: Iterable[Arrival]) -> Iterator[Entry]:
        """Bring in characters from outside, once they are compared.

        One that is already here as it stands is not added again. One that differs from the
        version here is added beside it under a new id, so that neither is lost.
        """
        from core.base.model import revise
        from core.character.model import new_id

        added: dict[str, list[Entry]] = defaultdict(list)
        for arrival in arrivals:
            character, twins = arrival.character, added[arrival.character.id]
            entry = arrival.same or next(
                (twin for twin in twins if _is_copy(twin.character, character)), None
            )
            if entry is None:
                taken = arrival.differing or twins
                entry = self.add(revise(character, id=new_id()) if taken else character)
                twins.append(entry)
            yield entry

    def discard(self, path: Path) -> Trashed:
        with self.writing():
            return self.trash.put(path)

    def restore(self, trashed: Trashed) -> Path:
        with self.writing():
            return move_into(self.folder, trashed.path, trashed.name)

    def erase(self, doomed: Sequence[Trashed]) -> None:
        """Delete from the trash for good, with any history that no other file shares."""
        for trashed in doomed:
            self.trash.erase(trashed)
        for name in {t.name for t in doomed} - {t.name for t in self.trash.contents()}:
            if not self.holds(self.folder / name):
                self.history.forget(name)

    def repair(self, path: Path, character: Character) -> Entry:
        """Put a good version in a damaged file's place. The damaged file goes to the trash."""
        with self.writing():
            good = write_new(self.folder, path.stem, path.suffix, storable(character))
            if good != path:
                self.trash.put(path)
                good = move_into(self.folder, good, path.name)
        return Entry(good, character)


def storable(character: Character) -> bytes:
    """The character's file, unless it would be too large to open again."""
    data = dump_character(character)
    try:
        text_within_limits(data)
    except MusterError as error:
        raise MusterError(f"cannot write {character.title}: {error}") from error
    return data


def same_work(one: Character, other: Character) -> bool:
    """Equal but for the step that the wizard was left on."""
    return one == other.model_copy(update={"step": one.step})


def _is_copy(one: Character, other: Character) -> bool:
    return same_work(one, other.model_copy(update={"id": one.id}))
