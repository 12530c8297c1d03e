"""Asks where to back the roster up, or which backup to restore, and says how it went."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from core.base.errors import MusterError
from core.base.words import count
from core.storage.backup import BACKUP_SUFFIX, Tally, back_up, restore_backup
from gui.documents.keeper import Keeper
from gui.widgets.notice import Notice

_KIND = f"Muster backup (*{BACKUP_SUFFIX})"


def choose_and_back_up(notice: Notice, keeper: Keeper, folder: Path) -> None:
    suggested = str(folder / f"muster-backup-{date.today()}{BACKUP_SUFFIX}")
    chosen, _ = QFileDialog.getSaveFileName(notice.window(), "Back up the roster", suggested, _KIND)
    if not chosen:
        return
    path = Path(chosen)
    if path.suffix.lower() != BACKUP_SUFFIX:
        # The dialog asked about overwriting the name as typed, not this longer one.
        path = Path(chosen + BACKUP_SUFFIX)
        while path.exists():
            path = path.with_stem(f"{path.stem}-new")
    keeper.flush()
    if tally := _attempt(notice, "No backup was made", lambda: back_up(keeper.roster, path)):
        tally.failures += [f"the unsaved changes to {e.character.title}" for e in keeper.unsaved()]
        news = f"Backed up {count(tally.written, 'character')}, with history and trash, to {path}."
        _report(notice, news, tally)


def choose_and_restore(notice: Notice, keeper: Keeper, folder: Path) -> None:
    chosen, _ = QFileDialog.getOpenFileName(notice.window(), "Restore a backup", str(folder), _KIND)
    if chosen:
        restore(notice, keeper, Path(chosen))


def restore(notice: Notice, keeper: Keeper, path: Path) -> None:
    keeper.flush()
    tally = _attempt(notice, "Could not restore", lambda: restore_backup(keeper.roster, path))
    keeper.changed.emit()
    if tally:
        news = f"Restored {count(tally.written, 'character')}."
        if tally.already_there:
            news += f" Already in your roster: {tally.already_there}."
        if tally.beside:
            news += f" Both versions are kept of {tally.beside} that had changed since."
        _report(notice, news, tally)


def _attempt(notice: Notice, failure: str, work: Callable[[], Tally]) -> Tally | None:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        return work()
    except MusterError as error:
        notice.warn(f"{failure}: {error}.")
        return None
    finally:
        QApplication.restoreOverrideCursor()


def _report(notice: Notice, news: str, tally: Tally) -> None:
    if tally.failures:
        notice.warn(f"{news} Left out: {'; '.join(tally.failures)}.")
    else:
        notice.tell(news)
