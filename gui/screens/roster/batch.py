"""What is done to several of the roster's characters at once. Each change is one undo step."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from core.base.errors import MusterError
from core.base.model import LONGEST_LABEL, revise
from core.base.steps import Steps, T, finish
from core.base.words import count, first_of, one_line
from core.character.duplicates import duplicates
from core.character.model import Character
from core.play.together import GroupAction
from core.storage.format import SUFFIX, dump_character
from core.storage.roster import Entry
from core.storage.search import Finder, by_name, name_key
from core.storage.summary import Summary
from core.storage.writing import file_stem, write_new
from gui.documents.keeper import Keeper
from gui.screens.printing.output import Output
from gui.screens.roster.browser import Browser
from gui.widgets.fields import Combo, TextBox
from gui.widgets.form import Form, labelled
from gui.widgets.notice import Notice
from gui.widgets.progress import ProgressForm

# So many are read or written in a moment, and need no progress bar.
_FEW = 40


def _who(entries: Sequence[Entry]) -> str:
    return count(len(entries), "character") if entries[1:] else entries[0].character.title


class Batch:
    def __init__(self, notice: Notice, keeper: Keeper, output: Output, browser: Browser) -> None:
        self._notice, self._keeper, self._output, self._browser = notice, keeper, output, browser

    def read(self, summaries: Sequence[Summary], then: Callable[[list[Entry]], object]) -> None:
        """Go on with these in full. If some cannot be read, ask about going on without them."""

        def steps() -> Steps[tuple[list[Entry], list[str]]]:
            entries, failures = [], []
            for done, summary in enumerate(summaries):
                try:
                    entries.append(self._keeper.entry(summary.path))
                except MusterError as error:
                    failures.append(str(error))
                yield done / len(summaries)
            return entries, failures

        def go_on(read: tuple[list[Entry], list[str]]) -> None:
            entries, failures = read
            if not failures:
                then(entries)
                return
            cause = f"Could not open {first_of(failures)}."
            if entries:
                form = Form(self._notice, "Not everyone can be opened", cause)
                form.ask(f"Go on with the other {len(entries)}", lambda: then(entries))
            else:
                self._notice.warn(cause)

        self._run("Reading", len(summaries), steps(), go_on)

    def markdown(self, entries: list[Entry]) -> None:
        characters = [entry.character for entry in entries]
        self._output.copy_stat_blocks(self._keeper.with_progress("Copying", characters))

    def export(self, entries: list[Entry]) -> None:
        window, start = self._notice.window(), str(self._output.folder)
        if not (chosen := QFileDialog.getExistingDirectory(window, "Export to a folder", start)):
            return
        folder = Path(chosen)

        def steps() -> Steps[None]:
            for done, character in enumerate(entry.character for entry in entries):
                try:
                    write_new(folder, file_stem(character.name), SUFFIX, dump_character(character))
                except MusterError as error:
                    raise MusterError(f"Saved {done} of {len(entries)}: {error}.") from error
                yield done / len(entries)

        def report(_: None) -> None:
            self._output.use_folder(folder)
            secret = any(entry.character.gm_notes.strip() for entry in entries)
            notes = " The GM's notes are in them; a PDF leaves those out." if secret else ""
            self._notice.tell(f"Saved {count(len(entries), 'file')} in {folder}.{notes}")

        self._run("Exporting", len(entries), steps(), report)

    def duplicate(self, entries: list[Entry]) -> None:
        taken = [each.title for each in self._keeper.roster.index.summaries]
        copies = duplicates([entry.character for entry in entries], taken)
        self._tell(f"Duplicated {_who(entries)}.")
        paths = [entry.path for entry in self._keeper.add_all(f"Duplicate {_who(entries)}", copies)]
        self._browser.reveal(paths)
        if self._browser.cards.ticked:
            self._browser.cards.tick(paths)

    def group(self, entries: list[Entry]) -> None:
        groups = by_name(Finder(self._keeper.roster.index.summaries).groups)
        intro = f"For {_who(entries)}. Type a new name, or pick a group to join."
        form, field, known = Form(self._notice, "Group", intro), TextBox(), Combo("Group")
        field.setMaxLength(LONGEST_LABEL)
        field.setAccessibleName("Group")
        if groups:
            known.type_in(field)
            known.addItems([tally.name for tally in groups.values()])
        shared = {entry.character.group for entry in entries}
        field.setText(shared.pop() if len(shared) == 1 else "")
        field.selectAll()
        form.body.addLayout(labelled("Group", known if groups else field))

        def join() -> None:
            if not (name := one_line(field.text())):
                raise MusterError("Type a name for the group first.")
            # Joining takes the group's own spelling, unless all of it is being renamed.
            tally = groups.get(key := name_key(name))
            if tally and tally.members > sum(name_key(e.character.group) == key for e in entries):
                name = tally.name
            changed = {entry.path: revise(entry.character, group=name) for entry in entries}
            self._change(f"Group as {name}", entries, changed, f"Put {_who(entries)} in {name}.")
            self._browser.show_group(name)

        form.ask("Group them" if entries[1:] else "Put in the group", join)

    def ungroup(self, entries: list[Entry]) -> None:
        changed = {entry.path: revise(entry.character, group="") for entry in entries}
        self._change("Ungroup", entries, changed, f"Ungrouped {_who(entries)}.")

    def together(self, entries: list[Entry], end_fights: Callable[[set[Path]], object]) -> None:
        from core.registry import game_of
        from gui.screens.party.together_form import TogetherForm

        members = {}
        for entry in self._keeper.with_progress("Reading", entries):
            game = game_of(entry.character)
            members[entry.path] = game.playbook(game.evaluate(entry.character))

        def apply(action: GroupAction, changed: dict[Path, Character]) -> None:
            self._keeper.change_each(action.name, entries, changed)
            if action.ends_fight:
                end_fights(set(changed))

        TogetherForm(self._notice, members, apply, self._keeper.steps.undo)

    def _change(
        self, name: str, entries: list[Entry], changed: dict[Path, Character], news: str
    ) -> None:
        if any(changed[entry.path] != entry.character for entry in entries):
            self._tell(news)
            self._keeper.change_each(name, entries, changed)

    def _tell(self, news: str) -> None:
        """Before the change, so that word of a failure replaces it."""
        self._notice.tell(news, "Undo", self._keeper.steps.undo)

    def _run(self, doing: str, size: int, steps: Steps[T], then: Callable[[T], object]) -> None:
        if size > _FEW:
            ProgressForm(self._notice, doing, count(size, "character")).run(steps, then)
            return
        try:
            then(finish(steps))
        except MusterError as error:
            self._notice.warn(str(error))
