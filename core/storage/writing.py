"""Writes files whole or not at all, under names that every system accepts."""

import os
import re
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path

from core.errors import MusterError, describe_os_error

# Well under the usual limit of 255 bytes, leaving room for a number and a suffix.
_LONGEST_STEM_BYTES = 120
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def write_atomically(path: Path, data: bytes) -> None:
    """The old file stays as it was until the new one is complete and on the disk."""
    if path.is_dir():
        raise MusterError(f"cannot write {path}: it is a folder")
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise _cannot_write(path, error) from error


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Write under the first free name, so that nothing is overwritten."""
    path = claim_name(folder, stem, suffix)
    try:
        write_atomically(path, data)
    except MusterError:
        with suppress(OSError):
            path.unlink()
        raise
    return path


def claim_name(folder: Path, stem: str, suffix: str) -> Path:
    """Create an empty file under the first free name, which no other process can then take."""
    numbers = count(2)
    path = folder / f"{stem}{suffix}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while True:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                path = folder / f"{stem}-{next(numbers)}{suffix}"
            else:
                return path
    except OSError as error:
        raise _cannot_write(folder, error) from error


def file_stem(name: str) -> str:
    """Lower case, so that names which differ on Linux also differ on Windows and macOS."""
    stem = "-".join(re.findall(r"[^\W_]+", re.sub(r"['’]", "", name.lower())))
    stem = stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").strip("-") or "character"
    return f"{stem}-character" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def _cannot_write(path: Path, error: OSError) -> MusterError:
    in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
    cause = "a file stands where its folder should be" if in_the_way else describe_os_error(error)
    return MusterError(f"cannot write {path}: {cause}")
