"""The user's packs: one file each, in one folder."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from core.base.errors import MusterError, reading
from core.base.sorting import alphabetical
from core.character.pack import Pack
from core.game import AnyGame
from core.generation.pack_trial import mistakes_in
from core.houserules.mistakes import PackError
from core.registry import under
from core.storage.home import own_folder
from core.storage.pack_file import PACK_SUFFIX, dump_pack, read_pack, read_unchecked
from core.storage.reading import files_in
from core.storage.settings import CHOSEN_PACKS
from core.storage.writing import file_stem, move_into, write_atomically, write_new


@dataclass(frozen=True)
class Stored:
    path: Path
    # None for a file that cannot be read as a pack.
    pack: Pack | None
    mistakes: tuple[str, ...] = ()


class Library:
    def __init__(self, home: Path) -> None:
        self.folder = home / "packs"
        self._ready = partial(own_folder, home, "packs")

    def load(self) -> list[Stored]:
        paths = files_in(self.folder, PACK_SUFFIX) if self.folder.is_dir() else []
        stored = map(_read, paths)
        return sorted(stored, key=lambda s: alphabetical(s.pack.title if s.pack else s.path.name))

    def usable(self, game_id: str) -> list[Pack]:
        return [s.pack for s in self.load() if s.pack and s.pack.game == game_id and not s.mistakes]

    def add(self, pack: Pack, data: bytes | None = None) -> Path:
        """`data` is the pack's file as its author wrote it, comments and all."""
        return write_new(self._ready(), file_stem(pack.name), PACK_SUFFIX, data or dump_pack(pack))

    def adopt(self, path: Path) -> Path:
        """Copy a file in, unless the same pack is here already. Another version is kept too."""
        pack = read_unchecked(path)
        same = next((stored.path for stored in self.load() if stored.pack == pack), None)
        return same or self.add(pack, contents(path))

    def save(self, path: Path, before: Pack, pack: Pack) -> Path | None:
        """A version that someone else has put in the file is kept beside it, and its path given.

        A file that only has its writer's comments and layout to lose is copied to `old`.
        """
        beside = None
        if path.exists() and (data := contents(path)) != dump_pack(before):
            if _read(path).pack == before:
                write_new(self._ready("old"), path.stem, PACK_SUFFIX, data)
            else:
                beside = write_new(self.folder, path.stem, PACK_SUFFIX, data)
        try:
            self._ready()
            write_atomically(path, dump_pack(pack))
        except MusterError:
            # The other version is still in its file, and each new try would copy it again.
            if beside:
                with suppress(OSError):
                    beside.unlink()
            raise
        return beside

    def discard(self, path: Path) -> Path:
        """Move a pack to the `old` folder, and say where it went."""
        moved = move_into(self._ready("old"), path, path.name)
        CHOSEN_PACKS.set({g: name for g, name in CHOSEN_PACKS.get().items() if name != path.name})
        return moved

    def restore(self, discarded: Path) -> Path:
        return move_into(self._ready(), discarded, discarded.name)

    def chosen(self, game_id: str) -> Path | None:
        name = CHOSEN_PACKS.get().get(game_id)
        return self.folder / name if name else None

    def chosen_titles(self) -> dict[str, str]:
        """By game. It loads none of them."""
        titles = {}
        for game_id, name in CHOSEN_PACKS.get().items():
            try:
                titles[game_id] = read_unchecked(self.folder / name).title
            except PackError:
                titles[game_id] = f"{name}, which cannot be read"
        return titles

    def choose(self, game_id: str, path: Path | None) -> None:
        """Set the pack for new characters of this game; None for the standard rules."""
        others = {game: name for game, name in CHOSEN_PACKS.get().items() if game != game_id}
        CHOSEN_PACKS.set({**others, game_id: path.name} if path else others)

    def game_for_new(self, game_id: str) -> AnyGame:
        """The game under the chosen pack. One that is gone or broken raises a MusterError."""
        path = self.chosen(game_id)
        pack = read_pack(path) if path else None
        if pack and pack.game != game_id:
            raise MusterError(f"{path}: it is for another game")
        return under(game_id, pack)


def contents(path: Path) -> bytes:
    with reading(f"cannot read {path}"):
        return path.read_bytes()


def _read(path: Path) -> Stored:
    try:
        pack = read_unchecked(path)
    except PackError as error:
        return Stored(path, None, tuple(map(str, error.mistakes)))
    return Stored(path, pack, tuple(map(str, mistakes_in(pack))))
