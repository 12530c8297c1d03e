"""Earlier versions of each roster file, thinned as they age."""

from __future__ import annotations

import gzip
import re
import shutil
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from core.errors import MusterError
from core.storage.format import LARGEST_CHARACTER, parse_character
from core.storage.writing import sweep, write_atomically

if TYPE_CHECKING:
    from core.character import Character

MOST_VERSIONS = 100
MOST_BYTES = 5 * 10**6
VERSION_NAME = re.compile(r"([0-9]{1,13})(-kept)?\.muster\.gz")

_FEWEST_VERSIONS = 5
_MINUTE, _HOUR, _DAY = 60, 3600, 86_400
# Up to each age, the last version in each span of this length is kept.
_SPANS = ((_MINUTE, 10), (10 * _MINUTE, _MINUTE), (2 * _HOUR, 10 * _MINUTE), (_DAY, _HOUR))
_OLD_SPANS = ((30 * _DAY, _DAY), (float("inf"), 30 * _DAY))
_MILESTONES_LAST = 7 * _DAY


class Version(NamedTuple):
    saved: float
    path: Path
    # What stood before a sitting, a restore or an outside change. It escapes thinning for a week.
    milestone: bool

    def data(self) -> bytes:
        """Empty if the version is itself damaged."""
        with suppress(OSError, EOFError, zlib.error), gzip.open(self.path) as file:
            return file.read(LARGEST_CHARACTER + 1)
        return b""


class History:
    """Kept by the name of the roster file, which is known even when the file is damaged."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def versions(self, name: str) -> list[Version]:
        """Newest first."""
        try:
            paths = list((self.folder / name).iterdir())
        except OSError:
            return []
        named = ((path, VERSION_NAME.fullmatch(path.name)) for path in paths)
        found = [Version(int(m[1]) / 1000, path, bool(m[2])) for path, m in named if m]
        return sorted(found, reverse=True)

    def characters(self, name: str) -> Iterator[tuple[float, Character]]:
        """The versions that can be read, newest first, each with its time."""
        for version in self.versions(name):
            with suppress(MusterError):
                yield version.saved, parse_character(version.data())

    def record(self, name: str, data: bytes, at: float = 0, *, milestone: bool = False) -> None:
        """Never fails: a character that could be saved is saved, with or without its history."""
        versions = self.versions(name)
        mark = "-kept" if milestone else ""
        with suppress(OSError, MusterError):
            if versions and versions[0].data() == data:
                if milestone:
                    last = versions[0]
                    last.path.rename(last.path.with_name(_name(last.saved, mark)))
                return
            # Later than the last even if the clock was set back, so that the order is true.
            saved = max([at or time.time(), *(last.saved + 0.002 for last in versions[:1])])
            path = self.folder / name / _name(max(saved, 0), mark)
            write_atomically(path, gzip.compress(data, mtime=0), durable=False)
            if versions:
                self._thin([Version(saved, path, milestone), *versions])

    def forget(self, name: str) -> None:
        shutil.rmtree(self.folder / name, ignore_errors=True)

    def _thin(self, versions: Sequence[Version]) -> None:
        kept = _worth_keeping(versions)
        sizes = {version: version.path.stat().st_size for version in kept}
        while len(kept) > _FEWEST_VERSIONS and (
            len(kept) > MOST_VERSIONS or sum(sizes.values()) > MOST_BYTES
        ):
            del sizes[kept.pop(_most_crowded(kept))]
        for version in set(versions) - set(kept):
            version.path.unlink()
        sweep(versions[0].path.parent)


def _name(saved: float, mark: str) -> str:
    return f"{round(saved * 1000)}{mark}.muster.gz"


def _worth_keeping(versions: Sequence[Version]) -> list[Version]:
    """Ages count from the newest version, so a character left alone for a year loses nothing."""
    kept, filled = [], set()
    for version in versions:
        age = versions[0].saved - version.saved
        length = next(length for until, length in (*_SPANS, *_OLD_SPANS) if age < until)
        span = (length, version.saved // length)
        spared = version is versions[-1] or (version.milestone and age < _MILESTONES_LAST)
        if spared or span not in filled:
            kept.append(version)
        filled.add(span)
    return kept


def _most_crowded(kept: Sequence[Version]) -> int:
    """The place of the version whose neighbours are closest for its age; never an end."""

    def gap(place: int) -> float:
        age = kept[0].saved - kept[place].saved
        return (kept[place - 1].saved - kept[place + 1].saved) / (age + _MINUTE)

    return min(range(1, len(kept) - 1), key=gap)
