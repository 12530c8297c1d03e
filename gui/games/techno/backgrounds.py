"""Backgrounds, and the names of the people they bring."""

from core.games.techno.creation import edits
from core.games.techno.creation.evaluation import TechnoEvaluation
from gui.games.techno import TechnoEditor, TechnoPage
from gui.games.techno.dots import Counters, DotRow
from gui.screens.build.number_field import NumberField
from gui.widgets.basics import Label
from gui.widgets.explain import Figure
from gui.widgets.fields import LineField
from gui.widgets.form import labelled
from gui.widgets.layout import STRETCH, Card, row, wide
from gui.widgets.rows import Rows


class BackgroundCard(Card):
    def __init__(self, editor: TechnoEditor, key: str) -> None:
        super().__init__(spacing=4, margins=(16, 9, 14, 9))
        self._editor, self._key = editor, key
        now = editor.evaluation
        self.row = wide(DotRow(editor, now.dots.backgrounds[key], "heading"), 210)
        self.money = Figure("strong")
        self.names: Rows[int, LineField] = Rows(self._make_field, 4, across=3)
        blurb = Label(now.rules.backgrounds[key].blurb, "small")
        self.add(row(self.row, 8, blurb, STRETCH, self.money), self.names)

    def _make_field(self, place: int) -> LineField:
        field = LineField(f"{self.row.name.text()}, name {place + 1}", "A name")
        self._editor.bind(
            field.textEdited,
            "Name someone",
            lambda c, text: edits.name_person(c, self._key, place, text),
            merge=f"{self._key}:{place}",
        )
        return field

    def refresh(self, now: TechnoEvaluation) -> None:
        self.row.show_line(now.dots.backgrounds[self._key])
        self.money.setVisible(bool(now.rules.backgrounds[self._key].dollars))
        self.money.show_value(now.money)
        names = now.people.get(self._key, ())
        for field, name in zip(self.names.show_keys(range(len(names))), names, strict=True):
            field.show_text(name)


class BackgroundsPage(TechnoPage):
    def __init__(self, editor: TechnoEditor) -> None:
        now = editor.evaluation
        super().__init__(editor, now.rules.texts("steps.backgrounds"))
        self.counters = Counters(starting=False)
        self.add_to_corner(self.counters)
        self.cards = {key: BackgroundCard(editor, key) for key in now.rules.backgrounds}
        self.essence = wide(NumberField(editor, "essence", "Essence", most=999), 90)
        self.money = wide(NumberField(editor, "money", "Money", most=9_999_999), 120)
        copied = (labelled("Essence", self.essence), labelled("Money in hand", self.money))
        self._paper = Card(row(*copied, STRETCH))
        self.add(*self.cards.values(), self._paper)

    def refresh(self, now: TechnoEvaluation) -> None:
        self.counters.refresh(now)
        for card in self.cards.values():
            card.refresh(now)
        self._paper.setVisible(now.character.by_hand)
        self.essence.show_value(now.findings.values["essence"])
        self.money.show_value(now.money)
