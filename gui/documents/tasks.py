"""What the menu and the roster's cards do to keep work. Each dialog loads when first wanted."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from core.base.errors import MusterError
from core.base.words import count
from core.storage.roster import Entry
from core.storage.summary import Summary
from gui.documents.keeper import Keeper
from gui.widgets.notice import Notice


class Tasks:
    def __init__(self, keeper: Keeper, notice: Notice) -> None:
        self._keeper, self._notice = keeper, notice

    def with_entry(self, summary: Summary, act: Callable[[Entry], object]) -> None:
        """Read a listed character in full and act on it, or say why it cannot be read."""
        if summary.damage:
            from gui.documents.damaged import explain_damage

            explain_damage(self._notice, self._keeper, summary, lambda: self.discard([summary]))
            return
        with self._telling("Could not open"):
            act(self._keeper.entry(summary.path))

    def mention_twin(self, entry: Entry) -> None:
        """If the roster has another version of this character, say how it differs."""
        roster = self._keeper.roster
        for each in roster.index.summaries:
            if each.id == entry.character.id and each.path != entry.path:
                from gui.documents.versions import in_file, tell_apart

                other = in_file("the other", roster.read(each.path))
                told = tell_apart(in_file("this one", entry), other, most=5)
                self._notice.warn(f"Your roster has another version of {each.title}. {told}")
                return

    def discard(self, summaries: Sequence[Summary]) -> None:
        who = count(len(summaries), "character") if summaries[1:] else summaries[0].title
        # First, so that word of a failure replaces it.
        self._notice.tell(f"Moved {who} to the trash.", "Undo", self._keeper.steps.undo)
        self._keeper.discard_all(f"Delete {who}", [summary.path for summary in summaries])

    def open_files(self, paths: Sequence[Path], show: Callable[[list[Entry]], object]) -> None:
        from core.storage.backup import BACKUP_SUFFIX
        from gui.documents.backups import restore
        from gui.documents.importing import Importer

        backups = [path for path in paths if path.suffix.lower() == BACKUP_SUFFIX]
        for backup in backups:
            restore(self._notice, self._keeper, backup)
        if others := [path for path in paths if path not in backups]:
            with self._telling("Could not open"):
                Importer(self._notice, self._keeper, show).read(others)

    def show_history(self, path: Path) -> None:
        from gui.documents.history_form import HistoryForm

        with self._telling("Could not open"):
            HistoryForm(self._notice, self._keeper, path)

    def show_trash(self) -> None:
        from gui.documents.trash_form import TrashForm

        with self._telling("Could not open"):
            TrashForm(self._notice, self._keeper)

    def back_up(self, folder: Path) -> None:
        from gui.documents.backups import choose_and_back_up

        choose_and_back_up(self._notice, self._keeper, folder)

    def restore_backup(self, folder: Path) -> None:
        from gui.documents.backups import choose_and_restore

        choose_and_restore(self._notice, self._keeper, folder)

    def may_close(self, close: Callable[[], object]) -> bool:
        """False while work is in no file: the user is asked, and their answer calls `close`."""
        if not (editors := self._keeper.at_risk()):
            self._keeper.roster.index.write_cache()
            return True
        from gui.documents.elsewhere import offer_elsewhere

        def give_up_and_close() -> None:
            for editor in editors:
                editor.rescued = editor.character
            close()

        offer_elsewhere(self._notice, editors, give_up_and_close)
        return False

    @contextmanager
    def _telling(self, failure: str) -> Iterator[None]:
        try:
            yield
        except MusterError as error:
            self._notice.warn(f"{failure} {error}.")
            self._keeper.changed.emit()
