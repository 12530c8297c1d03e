"""Proficiencies, and then languages, a special weapon and martial arts."""

from PySide6.QtWidgets import QWidget

from core.base.model import revise
from core.base.problems import Option
from core.games.gi.creation import edits
from core.games.gi.creation.evaluation import GIEvaluation
from gui.games.gi import GIEditor, GIPage
from gui.widgets.basics import Button, Label, ShortLabel, caption
from gui.widgets.choices import ChoiceCards
from gui.widgets.explain import Figure
from gui.widgets.fields import Combo, NameEntry, Stepper
from gui.widgets.layout import STRETCH, Card, grow, panel, row, wide
from gui.widgets.rows import Rows


class ProficienciesPage(GIPage):
    def __init__(self, editor: GIEditor) -> None:
        hint = (
            "Pick those on the paper sheet."
            if editor.character.by_hand
            else "Pick three. Chances are for your level."
        )
        super().__init__(editor, "What are you good at?", hint)
        self.picked = Figure()
        self._of = Label()
        self._counter = panel(row(self.picked, self._of, spacing=2))
        self.corner.addWidget(self._counter)
        self.cards = ChoiceCards(editor.evaluation.training.options, across=3)
        self.cards.picked.connect(
            lambda key: editor.edit(
                "Change the proficiencies", lambda c: edits.toggle_proficiency(c, key)
            )
        )
        self._clear = Button(
            "Clear the picks",
            lambda: editor.edit("Clear the proficiencies", lambda c: revise(c, proficiencies=())),
            "link",
        )
        self.body.addWidget(self.cards)
        self.body.addWidget(self._clear)

    def refresh(self, now: GIEvaluation) -> None:
        held, picks = set(now.character.proficiencies), now.training.picks
        self.cards.show_options(now.training.options, *held)
        self._clear.setVisible(bool(held))
        self._counter.setVisible(picks is not None)
        if picks:
            self.picked.show_value(picks, str(len(held)), "bad" if len(held) > picks.total else "")
            self._of.setText(f"of {picks.total} picked")


class MoveRow(QWidget):
    def __init__(self, editor: GIEditor, key: str) -> None:
        super().__init__()
        self._name, self._cost = wide(Label(), 130), wide(Label(role="muted"), 70)
        self._effect, self.closed = ShortLabel(role="muted"), Label(role="small")
        self.times = Stepper()
        self.times.picked.connect(
            lambda times: editor.edit(
                "Change the usual round", lambda c: edits.set_move(c, key, times)
            )
        )
        parts = row(
            self._name, self._cost, self._effect, self.closed, self.times, margins=(0, 1, 0, 1)
        )
        self.setLayout(grow(parts, self._effect))

    def show_move(self, option: Option, times: int) -> None:
        self._name.setText(option.name)
        self._cost.setText(option.facts)
        self._effect.setText(option.blurb)
        self.closed.say(option.closed, "caution")
        self.times.show_number(times, option.name)


class TrainingPage(GIPage):
    def __init__(self, editor: GIEditor) -> None:
        super().__init__(
            editor, "Training", "Name your languages, and fill in what your proficiencies call for."
        )
        rules = editor.evaluation.rules
        self.allowed = Figure("muted")
        self.languages: Rows[str, Button] = Rows(self._make_chip, 4, across=5, gutter=4)
        self.language = NameEntry(
            "A language besides English",
            "Add",
            rules.habits.languages,
            lambda name: editor.edit("Add a language", lambda c: edits.add_language(c, name)),
        )
        title = row(caption("Languages"), STRETCH, self.allowed)
        self.body.addWidget(
            Card(title, row(self.languages, STRETCH), row(wide(self.language, 330), STRETCH))
        )

        self.weapon = wide(Combo("Special weapon"), 330)
        self.weapon.setPlaceholderText("Choose a weapon…")
        self.weapon.activated.connect(
            lambda: editor.edit(
                "Name the weapon", lambda c: revise(c, special_weapon=self.weapon.currentData())
            )
        )
        self._weapon_card = Card(
            row(caption("Weapon proficiency: +1 to hit with"), STRETCH, self.weapon)
        )
        self.points = Figure("strong")
        self.moves = {key: MoveRow(editor, key) for key in rules.moves}
        about = Label("Optional: put together a usual round, and the sheet will show it.", "small")
        self._martial_card = Card(
            row(caption("Martial arts"), STRETCH, self.points),
            about,
            *self.moves.values(),
            spacing=2,
        )
        self._no_martial = Label("Martial arts come with the Ninjitsu proficiency.", "muted")
        for widget in (self._weapon_card, self._martial_card, self._no_martial):
            self.body.addWidget(widget)

    def _make_chip(self, name: str) -> Button:
        chip = Button(
            "",
            lambda: self.editor.edit("Drop a language", lambda c: edits.remove_language(c, name)),
            "chip",
        )
        chip.show_chip(name)
        return chip

    def refresh(self, now: GIEvaluation) -> None:
        character, training, allowed = now.character, now.training, now.scores.languages
        self.allowed.show_value(
            allowed, f"English, and {len(character.languages)} of {allowed.text} more"
        )
        self.languages.show_keys(list(dict.fromkeys(character.languages)))
        self._weapon_card.setVisible(training.names_weapon)
        self.weapon.clear()
        for key, name in now.weapon_choices.items():
            self.weapon.addItem(name, key)
        self.weapon.setCurrentIndex(self.weapon.findData(character.special_weapon or ""))
        points, left = training.martial_points, training.points_left
        self._martial_card.setVisible(points is not None)
        self._no_martial.setVisible(points is None)
        if points and left:
            text = f"{left.text} of {points.text} points left in the round"
            self.points.show_value(left, text, "bad" if left.total < 0 else "")
        for key, move_row in self.moves.items():
            move_row.show_move(training.moves[key], character.usual_round.get(key, 0))
