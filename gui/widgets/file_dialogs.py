"""The system's dialogs for files. Each gives nothing if it is cancelled."""

from pathlib import Path

# PySide makes a class when it is first named, which for QFileDialog would slow the start.
from PySide6 import QtWidgets
from PySide6.QtWidgets import QWidget

from core.storage.writing import write_atomically, write_new


def choose_files(over: QWidget, title: str, folder: Path, kind: str) -> list[Path]:
    kinds = f"{kind};;All files (*)"
    chosen, _ = QtWidgets.QFileDialog.getOpenFileNames(over.window(), title, str(folder), kinds)
    return [Path(name) for name in chosen]


def choose_file(over: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    chosen, _ = QtWidgets.QFileDialog.getOpenFileName(over.window(), title, str(folder), kinds)
    return Path(chosen) if chosen else None


def choose_folder(over: QWidget, title: str, folder: Path) -> Path | None:
    chosen = QtWidgets.QFileDialog.getExistingDirectory(over.window(), title, str(folder))
    return Path(chosen) if chosen else None


def choose_target(over: QWidget, title: str, suggested: Path, kinds: str) -> Path | None:
    chosen, _ = QtWidgets.QFileDialog.getSaveFileName(over.window(), title, str(suggested), kinds)
    return Path(chosen) if chosen else None


def write_target(target: Path, suffix: str, data: bytes) -> Path:
    """Gives where it went. Raises MusterError."""
    if target.suffix.lower() != suffix:
        # The dialog asked about overwriting the name as typed, not this longer one.
        return write_new(target.parent, target.name, suffix, data)
    write_atomically(target, data)
    return target
