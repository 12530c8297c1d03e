"""Finds the character files in a dropped folder, however deep they lie."""

from contextlib import suppress
from pathlib import Path

from core.base.errors import UnreadableError
from core.storage.format import SUFFIX
from core.storage.reading import PDF_SUFFIX, files_in, in_order

# More than this is a whole disk or home folder, dropped by mistake.
MOST_FOLDERS = 2000
# Beside a roster, these hold what was deleted or replaced.
_NOT_WORK = ("trash", "history", "cache")


def files_under(folder: Path) -> tuple[list[Path], list[UnreadableError]]:
    """Its files, and the folders that cannot be read. A file stands for itself.

    Hidden and linked folders are left out.
    """
    with suppress(OSError):
        if not folder.is_dir():
            return [folder], []
    files, failures, waiting = [], [], [folder]
    for looked_in, each in enumerate(waiting):
        if looked_in == MOST_FOLDERS:
            cause = f"it has over {MOST_FOLDERS:,} folders; drop the one that holds the characters"
            return [], [UnreadableError(folder, cause)]
        try:
            files += files_in(each, SUFFIX, PDF_SUFFIX)
            waiting += _folders_in(each)
        except UnreadableError as error:
            failures.append(error)
    if not (files or failures):
        failures.append(UnreadableError(folder, f"the folder holds no {SUFFIX} files or PDFs"))
    return files, failures


def _folders_in(folder: Path) -> list[Path]:
    try:
        found = in_order(p for p in folder.iterdir() if p.is_dir() and not p.is_symlink())
    except OSError:
        return []
    skipped = _NOT_WORK if folder / "roster" in found else ()
    return [each for each in found if not each.name.startswith(".") and each.name not in skipped]
