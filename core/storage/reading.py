"""Reads characters from .muster files, from Muster's PDFs, and from folders of them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from core.base.errors import MusterError, UnreadableError, describe_os_error
from core.base.sorting import alphabetical
from core.character.portrait import IS_A_PICTURE, is_picture
from core.storage.attachments import attached_characters
from core.storage.format import LARGEST_CHARACTER, SUFFIX, parse_character

if TYPE_CHECKING:
    from core.character.model import Character

PDF_SUFFIX = ".pdf"
LARGEST_PDF = 100 * 10**6
# Readers accept a PDF whose header is anywhere in its first kilobyte.
_PDF_HEADER_WITHIN = 1024


def in_order(paths: Iterable[Path]) -> list[Path]:
    """As a person would list them: guard, guard-2, guard-10."""
    return sorted(paths, key=lambda path: (alphabetical(path.stem), path.name))


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """Hidden files, such as the ._ twins that macOS leaves on a USB stick, are passed over."""
    try:
        return in_order(
            path
            for path in folder.iterdir()
            if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file()
        )
    except OSError as error:
        raise UnreadableError(folder, describe_os_error(error)) from error


def expand(path: Path) -> list[Path]:
    """The files that a FILE argument stands for."""
    try:
        if not path.is_dir():
            return [path]
    except OSError as error:
        raise UnreadableError(path, describe_os_error(error)) from error
    if files := files_in(path, SUFFIX, PDF_SUFFIX):
        return files
    raise UnreadableError(path, f"the folder holds no {SUFFIX} files or PDFs")


def read_all(
    given: Iterable[Path], failed: Callable[[MusterError], None], skip: Path | None = None
) -> Iterator[tuple[Path, Character]]:
    """The characters in files and folders. A bad file goes to `failed`, and the rest are read.

    `skip` is passed over where a folder holds it, but not where it is named.
    """
    # Not `Path.resolve`, which fails on a link that leads round in a circle.
    skipped = os.path.realpath(skip) if skip else None
    for argument in given:
        try:
            paths = expand(argument)
        except MusterError as error:
            failed(error)
            continue
        for path in paths:
            if skipped and path != argument and os.path.realpath(path) == skipped:
                continue
            try:
                yield from ((path, character) for character in read_characters(path))
            except MusterError as error:
                failed(error)


def read_characters(path: Path) -> list[Character]:
    """By what the file holds, whatever it is called. A PDF may carry several."""
    try:
        with path.open("rb") as file:
            head = file.read(_PDF_HEADER_WITHIN)
            is_pdf = b"%PDF-" in head and not head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
            # A pipe has no size.
            size = path.stat().st_size or LARGEST_CHARACTER
            if is_pdf and size > LARGEST_PDF:
                raise MusterError(f"larger than the {LARGEST_PDF // 10**6} MB of a PDF")
            data = head + file.read(size if is_pdf else min(size, LARGEST_CHARACTER))
        return [parse_character(each) for each in (attached_characters(data) if is_pdf else [data])]
    except OSError as error:
        raise UnreadableError(path, describe_os_error(error)) from error
    except MusterError as error:
        raise UnreadableError(path, IS_A_PICTURE if is_picture(path) else str(error)) from error


def read_bytes(path: Path) -> bytes:
    """A character file's bytes; of one too large, just enough for `parse_character` to say so."""
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, LARGEST_CHARACTER) + 1)
    except OSError as error:
        raise UnreadableError(path, describe_os_error(error)) from error
