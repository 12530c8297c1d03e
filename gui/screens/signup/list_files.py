"""Tells a sign-up list from other files, and asks for one."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.storage.format import SUFFIX
from gui.widgets.file_dialogs import choose_files

# Muster cannot read the last three, but can say what to do with them.
_LIST_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
LIST_PATTERNS = " ".join(f"*{suffix}" for suffix in _LIST_SUFFIXES)


def is_list(path: Path) -> bool:
    if path.suffix.lower() not in _LIST_SUFFIXES:
        return False
    # Notepad adds .txt to a character's name, unseen.
    with suppress(OSError), path.open("rb") as file:
        return not file.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    return not path.is_dir() and SUFFIX not in path.name.lower()


def choose_lists(over: QWidget, folder: Path) -> list[Path]:
    return choose_files(over, "Open a sign-up list", folder, f"Sign-up lists ({LIST_PATTERNS})")
