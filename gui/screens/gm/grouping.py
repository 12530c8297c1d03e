"""Saves characters in the roster as a named group."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from core.base.errors import MusterError
from core.base.model import LONGEST_LABEL, revise
from core.base.steps import Steps, finish
from core.base.words import count, one_line
from core.character.model import Character, new_id
from core.storage.roster import Entry
from gui.documents.keeper import Keeper
from gui.widgets.fields import TextBox
from gui.widgets.form import Form, labelled
from gui.widgets.progress import ProgressForm

if TYPE_CHECKING:
    from gui.shell.main_window import MainWindow

# So many are saved in a moment, and need no progress bar.
_FEW = 30

# A character, and its file if it is in the roster already.
Candidate = tuple[Character, Path | None]


def apart(keeper: Keeper, character: Character) -> Character:
    """A seed gives the same ids again, and the roster may have those from an earlier time."""
    path = keeper.roster.path_for(character)
    taken = keeper.open_editor(path) or keeper.roster.holds(path)
    return revise(character, id=new_id()) if taken else character


class GroupForm(Form):
    def __init__(
        self,
        window: MainWindow,
        suggestion: str,
        candidates: Sequence[Candidate],
        then: Callable[[list[Entry]], object],
    ) -> None:
        """`then` gets those that were saved, in order: all of them, unless the user cancelled."""
        who = count(len(candidates), "character")
        super().__init__(window, "Save as a group", f"{who} will be in your roster, in this group.")
        self._window, self._candidates, self._then = window, candidates, then
        self.name = TextBox(text=suggestion[:LONGEST_LABEL])
        self.name.setMaxLength(LONGEST_LABEL)
        self.name.selectAll()
        self.body.addLayout(labelled("Name of the group", self.name))
        self.ask("Save", self._save)

    def _save(self) -> None:
        if not (group := one_line(self.name.text())):
            raise MusterError("Type a name for the group.")
        window, then, wanted = self._window, self._then, len(self._candidates)
        saved: list[Entry] = []
        steps = _saving(window.keeper, group, self._candidates, saved)

        def report() -> None:
            then(saved)
            window.roster_screen.show_group_next(group)
            # The window is already saying why, if they could not be written.
            if not window.keeper.unsaved():
                some = (f"{len(saved)} of " if len(saved) < wanted else "") + count(
                    wanted, "character"
                )
                show_roster = window.commands["roster"].trigger
                window.notice.tell(f"Saved {some} as “{group}”.", "Show the roster", show_roster)

        if wanted <= _FEW:
            finish(steps)
            report()
        else:
            progress = ProgressForm(window, "Saving the group", group)
            progress.finished.connect(report)
            progress.run(steps, lambda _: None)


def _saving(
    keeper: Keeper, group: str, candidates: Sequence[Candidate], saved: list[Entry]
) -> Steps[None]:
    name = f"Save “{group}”"
    keeper.steps.beginMacro(name)
    try:
        for character, path in candidates:
            if path and (keeper.roster.holds(path) or keeper.open_editor(path)):
                keeper.change_all(name, [path], lambda each: revise(each, group=group))
                if editor := keeper.open_editor(path):
                    editor.save()
                saved.append(keeper.entry(path))
            else:
                saved += keeper.add_all(name, [revise(apart(keeper, character), group=group)])
            yield len(saved) / len(candidates)
    finally:
        keeper.steps.endMacro()
