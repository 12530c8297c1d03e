"""Does what the roster's cards, menus and bar ask for. The means load when first wanted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from core.storage.roster import Entry
from core.storage.summary import Summary

if TYPE_CHECKING:
    from gui.screens.party.parties import Parties
    from gui.screens.roster.batch import Batch
    from gui.shell.main_window import MainWindow

_MOST_IN_A_PARTY = 100


class Errands:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    @cached_property
    def parties(self) -> Parties:
        from gui.screens.party.parties import Parties

        return Parties(self._window)

    @cached_property
    def _batch(self) -> Batch:
        from gui.screens.roster.batch import Batch

        window = self._window
        return Batch(window.notice, window.keeper, window.output, window.roster_screen.browser)

    def run(self, verb: str, summaries: Sequence[Summary]) -> None:
        window = self._window
        for_one: dict[str, Callable[[Entry], object]] = {
            "open": partial(self._open, ""),
            "play": partial(self._open, "play"),
            "pdf": lambda entry: window.output.export_pdf(entry.character),
            "history": lambda entry: window.tasks.show_history(entry.path),
        }
        if not summaries:
            window.notice.tell("There is nobody here for that.")
        elif verb in for_one:
            window.tasks.with_entry(summaries[0], for_one[verb])
        elif verb == "delete":
            window.tasks.discard(summaries)
        elif verb == "party" and len(summaries) > _MOST_IN_A_PARTY:
            advice = "Tick some, or pick a group."
            window.notice.tell(f"The party view takes up to {_MOST_IN_A_PARTY}. {advice}")
        else:
            self._batch.read(summaries, self._for_many()[verb])

    def _open(self, tab: str, entry: Entry) -> None:
        self._window.open_entry(entry, tab)
        self._window.tasks.mention_twin(entry)

    def _for_many(self) -> dict[str, Callable[[list[Entry]], object]]:
        batch, window = self._batch, self._window

        def with_characters(act: Callable[..., object]) -> Callable[[list[Entry]], object]:
            return lambda entries: act([entry.character for entry in entries])

        return {
            "print": with_characters(window.output.print_many),
            "check": with_characters(window.desk.check_characters),
            "markdown": batch.markdown,
            "party": lambda entries: self.parties.enter(entries),
            "together": lambda entries: batch.together(entries, self.parties.end_fights),
            "export": batch.export,
            "duplicate": batch.duplicate,
            "group": batch.group,
            "ungroup": batch.ungroup,
        }
