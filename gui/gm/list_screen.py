"""A sign-up list under review: each row's characters or its fault, to save or print."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from core.character import Character
from core.errors import MusterError
from core.game import SHEET
from core.model import LONGEST_LABEL, revise
from core.printing.job import CARDS, Steps
from core.signup.making import Defaults, SignUp
from core.squads.seeds import new_seed
from core.storage import settings
from core.storage.reading import UnreadableError
from core.storage.roster import Entry
from core.words import count, listed
from gui.gm.grouping import GroupForm
from gui.gm.list_rows import Line, ListRows
from gui.gm.screen import DeskScreen, sentence
from gui.packs.house_rules import library
from gui.widgets.basics import Button, Card, Label, ShortLabel, column, grow, row, wide
from gui.widgets.fields import LineField
from gui.widgets.form import labelled

if TYPE_CHECKING:
    from gui.main_window import MainWindow

_COLUMNS = (
    "A list has the columns game and name, and may have player, role, quality, count, and values "
    "to fix such as sex or level."
)
_LONGEST_NOTES = 400


class ListScreen(DeskScreen):
    title, short_title = "Sign-up list", "List"

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._paths: Sequence[Path] = ()
        # By the id that the list gave it, each character that has been saved in the roster.
        self._saved: dict[str, Path] = {}
        self.heading, self.summary = ShortLabel(role="title"), Label(wrap=True)
        self.notes = Label(role="small", wrap=True)
        self.seed = wide(LineField("Seed"), 150)
        self.seed.editingFinished.connect(self._take_seed)
        self.rows = ListRows()
        self._uses = [
            self._button("Save as a group…", self._save),
            self._button("Print…", self._print, "primary"),
        ]
        words = column(self.heading, self.summary, spacing=0)
        head = grow(row(words, labelled("Seed", self.seed), spacing=20), words)
        sheet = Card(self.rows)
        sheet.body.setContentsMargins(6, 6, 2, 6)
        body = grow(column(head, self.notes, sheet, margins=(24, 12, 18, 12)), sheet)
        others = [
            Button("Another list…", window.desk.choose_lists, "link"),
            Button("Read it again", self._make),
        ]
        self.arrange(body, [*others, *self._uses])

    def _button(self, text: str, act: Callable[[], object], role: str = "") -> Button:
        return Button(text, lambda: self.when_ready(act), role)

    @property
    def characters(self) -> list[Character]:
        return [line.character for line in self.rows.lines if line.character]

    def read(self, paths: Sequence[Path]) -> None:
        """Opened again once it is mended, a list keeps its seed, and so its good rows."""
        if list(paths) != self._paths:
            self._paths = list(paths)
            self.seed.clear()
        self.heading.setText(listed(path.name for path in paths))
        self._make()

    def _take_seed(self) -> None:
        if self.seed.isModified():
            self._make()

    def _make(self) -> None:
        self.seed.setText(self.seed.text().strip() or new_seed())
        self.summary.say("Making the characters…")
        self.notes.hide()
        self.rows.show_lines([])
        for button in self._uses:
            button.setEnabled(True)
        self.run(self._making(self.seed.text()), self._show)

    def _making(self, seed: str) -> Steps[tuple[list[Line], list[str]]]:
        lines: list[Line] = []
        notes: list[str] = []
        defaults = Defaults(game_for=cache(library().game_for_new))
        for number, path in enumerate(self._paths):
            source = f"{path.name}, " if self._paths[1:] else ""
            try:
                signup = SignUp(path, defaults)
            except UnreadableError as error:
                lines.append(Line("", path.name, fault=sentence(error.cause)))
                continue
            settings.remember_file(path)
            notes += signup.notes
            # Each list has a seed of its own, or the like rows of two would give twins.
            for done, outcome in enumerate(signup.make(seed + f"-{number}" * bool(number)), 1):
                typed = " · ".join(outcome.row.cells.values())
                place = sentence(source + outcome.row.place)[:-1]
                fault = outcome.fault and sentence(outcome.fault)
                lines.append(Line(place, typed, outcome.character, fault))
                yield (number + done / signup.size) / len(self._paths)
        return lines, notes

    def _show(self, made: tuple[list[Line], list[str]]) -> None:
        lines, notes = made
        # Faults first, so that none is missed at the foot of a long list.
        self.rows.show_lines(sorted(lines, key=lambda line: not line.fault))
        characters, faults = self.characters, sum(bool(line.fault) for line in lines)
        players = sum(not character.npc for character in characters)
        numbers = {"PC": players, "NPC": len(characters) - players}
        kinds = [count(number, kind) for kind, number in numbers.items() if number]
        words = f"Made {listed(kinds)}." if characters else "Nobody was made."
        if faults:
            words += f" {count(faults, 'fault')} to mend; then read it again."
        self.summary.say(words, "bad" if faults else "good")
        packs = {f"House rules: {each.pack.title}." for each in characters if each.pack}
        told = " ".join([*dict.fromkeys(notes), *sorted(packs)] if characters else [_COLUMNS])
        self.notes.setText(told[:_LONGEST_NOTES] + "…" * (len(told) > _LONGEST_NOTES))
        self.notes.setVisible(bool(told))
        for button in self._uses:
            button.setEnabled(bool(characters))
        self._show_saved()

    def _show_saved(self) -> None:
        characters = self.characters
        saved = sum(character.id in self._saved for character in characters)
        where = f"{saved} of these are in your roster." if saved else "None is in your roster yet."
        self.status.setText(f"{where} The same list and seed give them again." * bool(characters))

    def _save(self) -> None:
        if not (characters := self.characters):
            return

        def saved(entries: list[Entry]) -> None:
            self._saved |= {c.id: entry.path for c, entry in zip(characters, entries, strict=False)}
            self._show_saved()

        candidates = [(character, self._saved.get(character.id)) for character in characters]
        GroupForm(self.main, self._group, candidates, saved)

    @property
    def _group(self) -> str:
        # A file's name need not be valid text.
        return self._paths[0].stem.encode(errors="replace").decode()[:LONGEST_LABEL]

    def _print(self) -> None:
        characters = [self._as_it_stands(character) for character in self.characters]
        self.main.output.print_many(characters, CARDS if all(c.npc for c in characters) else SHEET)

    def _as_it_stands(self, character: Character) -> Character:
        if path := self._saved.get(character.id):
            with suppress(MusterError):
                return self.main.keeper.entry(path).character
        return revise(character, group=self._group)
