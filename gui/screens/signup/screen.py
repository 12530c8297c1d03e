"""A sign-up list under review: each row's characters or its fault, to save or print."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from textwrap import shorten

from core.base.errors import MusterError, UnreadableError
from core.base.model import LONGEST_LABEL, revise
from core.base.steps import Steps
from core.base.words import count, listed
from core.character.model import Character
from core.generation.signup.columns import GAME, NAME, PLAYER
from core.generation.signup.making import Defaults, RowResult, SignUp
from core.generation.signup.reading import SignUpList, open_list
from core.generation.signup.table import Table
from core.generation.squads.seeds import new_seed
from core.sheet.layouts import CARDS, SHEET
from core.storage import settings
from core.storage.roster import Entry
from gui.documents.house_rules import library
from gui.screens.groups.save_form import SaveGroupForm
from gui.screens.navigation.commands import PRINT, Handlers
from gui.screens.navigation.job_screen import JobScreen, sentence
from gui.screens.navigation.services import Services
from gui.screens.signup.columns import ListColumns
from gui.screens.signup.list_files import choose_lists
from gui.screens.signup.mend_form import MendForm
from gui.screens.signup.rows import Line, ListRows
from gui.widgets.basics import Button, Label, ShortLabel, plain_tooltip
from gui.widgets.fields import LineField
from gui.widgets.form import labelled
from gui.widgets.layout import Card, column, grow, row, wide

_LONGEST_NOTES = 300


class SignUpScreen(JobScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services, "Sign-up list")
        self._paths: tuple[Path, ...] = ()
        # The seed and the game that each list was left with.
        self._left: dict[tuple[Path, ...], tuple[str, str]] = {}
        # Every list opened so far, with the user's columns and mends; or why it cannot be read.
        self._lists: dict[Path, SignUpList] = {}
        self._unread: dict[Path, str] = {}
        # By the id that the list gave it, each character that has been saved in the roster.
        self._saved: dict[str, Path] = {}
        self._saved_lines: list[Line] = []
        self.heading, self.summary = ShortLabel(role="title"), Label(wrap=True)
        self.notes = Label(role="small", wrap=True)
        self.seed = wide(LineField("Seed"), 110)
        self.seed.editingFinished.connect(self._take_seed)
        self.rows, self.columns = ListRows(), ListColumns()
        self.rows.picked.connect(self._mend)
        self.columns.changed.connect(self._make)
        self._print_button = self.waiting_button("Print…", self._print, "primary")
        self._uses = [self.waiting_button("Save as a group…", self._save), self._print_button]
        words = column(self.heading, self.summary, spacing=0)
        head = row(grow(words), labelled("Seed", self.seed), spacing=20)
        sheet = Card(self.rows, margins=(6, 6, 2, 6))
        made = column(head, self.notes, grow(sheet))
        body = row(grow(made, 2), grow(self.columns), spacing=16, margins=(24, 12, 18, 12))
        self.columns.setMinimumWidth(340)
        another = Button("Another list…", self._choose_another, "link")
        again = Button("Read it again", lambda: self.read(self._paths))
        self.arrange(body, [another, again, *self._uses])

    def handlers(self) -> Handlers:
        return {PRINT: self._print_button.click}

    def _choose_another(self) -> None:
        if paths := choose_lists(self, self.services.output.folder):
            self.notice.hide()
            self.read(paths)

    @property
    def characters(self) -> list[Character]:
        return [line.character for line in self.rows.lines if line.character]

    def read(self, paths: Sequence[Path]) -> None:
        """Opened again once it is mended, a list keeps its seed, and so its good rows."""
        if tuple(paths) != self._paths:
            self._left[self._paths] = self.seed.text(), self.columns.game.key
            self._paths = tuple(paths)
            seed, game = self._left.get(self._paths, ("", ""))
            self.seed.setText(seed)
            self.columns.game.choose(game)
            self.rows.show_lines([])
        self.heading.setText(listed(path.name for path in paths))
        self._unread = {}
        tables: dict[str, Table] = {}
        for path in paths:
            try:
                found = open_list(path, self._defaults.games)
            except UnreadableError as error:
                self._unread[path] = error.cause
                continue
            settings.remember_file(path)
            if old := self._lists.get(path):
                found.take_over(old)
            self._lists[path] = found
            tables |= {f"{path.name} {each.grid.sheet}".strip(): each for each in found.tables}
        self.columns.show_tables(tables)
        self._make()

    @property
    def _defaults(self) -> Defaults:
        return Defaults(self.columns.game.key, game_for=cache(library().game_for_new))

    def _mend(self, key: str) -> None:
        if (line := self.rows.lines[int(key)]).row and not self.busy:
            MendForm(self, line.row, line.fault or line.absence, self._make)

    def _take_seed(self) -> None:
        if self.seed.isModified():
            self._make()

    def _make(self) -> None:
        self.seed.setText(self.seed.text().strip() or new_seed())
        self.summary.say("Making the characters…")
        for button in self._uses:
            button.setEnabled(True)
        self.run(self._making(self.seed.text()), self._show)

    def _making(self, seed: str) -> Steps[tuple[list[Line], list[str]]]:
        lines: list[Line] = []
        notes: list[str] = []
        defaults = self._defaults
        for number, path in enumerate(self._paths):
            source = f"{path.name}, " if self._paths[1:] else ""
            try:
                if path in self._unread:
                    raise UnreadableError(path, self._unread[path])
                signup = SignUp(path, defaults, self._lists[path])
            except UnreadableError as error:
                lines.append(Line(place="", typed=path.name, fault=sentence(error.cause)))
                continue
            notes += _advice(self._lists[path], defaults) + signup.notes
            # Each list has a seed of its own, or the like rows of two would give twins.
            for done, outcome in enumerate(signup.make(seed + (f"-{number}" if number else "")), 1):
                lines.append(_line(source, outcome, (path, seed)))
                yield (number + done / signup.size) / len(self._paths)
        return lines, notes

    def _show(self, made: tuple[list[Line], list[str]]) -> None:
        lines, notes = made
        # Faults first, so that none is missed at the foot of a long list.
        self.rows.show_lines(sorted(lines, key=lambda line: (not line.fault, not line.absence)))
        characters, faults = self.characters, sum(bool(line.fault) for line in lines)
        players = sum(not character.npc for character in characters)
        numbers = {"PC": players, "NPC": len(characters) - players}
        kinds = [count(number, kind) for kind, number in numbers.items() if number]
        words = f"Made {listed(kinds)}." if characters else "Nobody was made."
        words += f" {count(faults, 'fault')} to mend." if faults else ""
        words += " Click a row to change it." if any(line.row for line in lines) else ""
        self.summary.say(words, "bad" if faults else "good" if characters else "")
        packs = {f"House rules: {each.pack.title}." for each in characters if each.pack}
        told = " ".join([*dict.fromkeys(notes), *sorted(packs)])
        short = shorten(told, _LONGEST_NOTES, placeholder="…")
        self.notes.say_or_hide(short, "caution" if notes else "")
        self.notes.setToolTip(plain_tooltip(told))
        for button in self._uses:
            button.setEnabled(bool(characters))
        self._show_saved()

    def _show_saved(self) -> None:
        characters = self.characters
        saved = sum(character.id in self._saved for character in characters)
        where = f"{saved} of these are in your roster." if saved else "None is in your roster yet."
        lists = [self._lists[path] for path in self._paths if path in self._lists]
        again = "The same list and seed give them again."
        if any(table.mends for each in lists for table in each.tables):
            again = "Mends last until Muster closes."
        if outdated := self._outdated():
            again = f"Saving replaces {count(len(outdated), 'character')} saved before a mend."
        self.status.setText(f"{where} {again}" if characters else "")

    def _outdated(self) -> list[Path]:
        """Saved for a row that now makes another. One that was edited since is the user's work."""
        marks = {mark for line in self.rows.lines for mark in line.marks}
        olds = [line.character for line in self._saved_lines if line.marks & marks]
        ids, roster = {each.id for each in self.characters}, self.services.documents.roster
        gone = [c for c in olds if c and c.id not in ids and roster.holds(self._saved[c.id])]
        same = [c for c in gone if revise(self._as_it_stands(c), id=c.id, group="") == c]
        return sorted({self._saved[each.id] for each in same})

    def _save(self) -> None:
        if not (characters := self.characters):
            return

        def saved(entries: list[Entry]) -> None:
            self._saved |= {c.id: entry.path for c, entry in zip(characters, entries, strict=False)}
            self._saved_lines += [line for line in self.rows.lines if line.marks][: len(entries)]
            if len(entries) == len(characters) and (outdated := self._outdated()):
                self.services.documents.discard_all("Remove those saved before a mend", outdated)
            self._show_saved()

        candidates = [(character, self._saved.get(character.id)) for character in characters]
        SaveGroupForm(self.services, self._group, candidates, saved)

    @property
    def _group(self) -> str:
        # A file's name need not be valid text.
        return self._paths[0].stem.encode(errors="replace").decode()[:LONGEST_LABEL]

    def _print(self) -> None:
        characters = [self._as_it_stands(character) for character in self.characters]
        layout = CARDS if all(each.npc for each in characters) else SHEET
        self.services.output.print_many(characters, layout)

    def _as_it_stands(self, character: Character) -> Character:
        if path := self._saved.get(character.id):
            with suppress(MusterError):
                return self.services.documents.entry(path).character
        return revise(character, group=self._group)


def _line(source: str, made: RowResult, origin: tuple[Path, str]) -> Line:
    who = made.character and (made.character.game, made.character.player or made.character.name)
    return Line(
        place=sentence(source + made.row.place)[:-1],
        typed=made.row.who if made.absence else " · ".join(made.row.cells.values()),
        character=made.character,
        fault=made.fault and sentence(made.fault),
        absence=made.absence and sentence(made.absence),
        row=made.row,
        marks=frozenset([(origin, made.row.source.cells), (origin, who)] if who else []),
    )


def _advice(found: SignUpList, defaults: Defaults) -> list[str]:
    keys = {key for table in found.tables for key in table.keys}
    if not keys - {""}:
        return ["No heading is known to Muster. Pick what each column holds, on the right."]
    needs = {
        "Pick the column that holds the game, or one game for all.": GAME in keys or defaults.game,
        "No column is taken for players, so all are NPCs.": PLAYER in keys or NAME in keys,
        "It has no rows under its headings.": any(table.body for table in found.tables),
    }
    return [words for words, met in needs.items() if not met]
