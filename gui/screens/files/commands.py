"""Imports characters, and opens their history, the trash and the backups."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtGui import QKeySequence

from core.storage.roster import Entry
from gui.screens.navigation.commands import Command
from gui.screens.navigation.services import Services, WindowCommand


def import_files(
    services: Services, paths: Sequence[Path], show: Callable[[list[Entry]], object]
) -> None:
    """Characters, PDFs, folders and backups. `show` gets the characters that arrive."""
    from core.storage.backup import BACKUP_SUFFIX
    from gui.screens.files.backups import restore
    from gui.screens.files.importing import Importer

    backups = [path for path in paths if path.suffix.lower() == BACKUP_SUFFIX]
    for backup in backups:
        restore(services.notice, services.documents, backup)
    if others := [path for path in paths if path not in backups]:
        with services.documents.reporting_unreadable():
            Importer(services.notice, services.documents, show).read(others)


def show_history(services: Services, path: Path) -> None:
    from gui.screens.files.history_form import HistoryForm

    with services.documents.reporting_unreadable():
        HistoryForm(services.notice, services.documents, path)


def _show_trash(services: Services) -> None:
    from gui.screens.files.trash_form import TrashForm

    with services.documents.reporting_unreadable():
        TrashForm(services.notice, services.documents)


def _back_up(services: Services) -> None:
    from gui.screens.files.backups import choose_and_back_up

    choose_and_back_up(services.notice, services.documents, services.output.folder)


def _restore(services: Services) -> None:
    from gui.screens.files.backups import choose_and_restore

    choose_and_restore(services.notice, services.documents, services.output.folder)


# The shell handles it, since a file may be for any feature.
OPEN_FILE = Command("open", "Open a file…", QKeySequence.StandardKey.Open)
TRASH = WindowCommand("trash", "Trash…", run=_show_trash)
BACK_UP = WindowCommand("back-up", "Back up the roster…", run=_back_up)
RESTORE = WindowCommand("restore", "Restore a backup…", run=_restore)
