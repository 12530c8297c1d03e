"""Rads, specialisations, and every number that the life has given."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.base.explanations import Explanation
from core.base.model import revise, without
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import RADS_ADDRESS, RADS_DICE
from gui.games.twilight import TwilightEditor, TwilightPage
from gui.screens.build.roll_box import RollBox
from gui.widgets.basics import Label, caption
from gui.widgets.choices import Segments
from gui.widgets.explain import Figure
from gui.widgets.fields import LineField
from gui.widgets.figures import FigureList
from gui.widgets.layout import STRETCH, Card, grow, row, wide
from gui.widgets.rows import Rows

_BAND_WIDTH = 80


class SpecialisationRow(QWidget):
    def __init__(self, editor: TwilightEditor, key: str) -> None:
        super().__init__()
        self._editor, self._key = editor, key
        attribute = editor.evaluation.rules.attributes[key]
        self.field = LineField(f"{attribute.name} specialisation", "None")
        self.field.textEdited.connect(lambda text: self._set(text, merge=f"specialise:{key}"))
        self.suggestions = Segments({name: name for name in attribute.specialisations}, "small")
        self.suggestions.picked.connect(self._set)
        parts = row(wide(Label(attribute.name), 90), self.field, wide(self.suggestions, 310))
        self.setLayout(grow(parts, self.field))

    def refresh(self) -> None:
        text = self._editor.character.specialisations.get(self._key, "")
        self.field.show_text(text)
        self.suggestions.show_choice(text)

    def _set(self, text: str, merge: str = "") -> None:
        chosen = without(self._editor.character.specialisations, self._key)
        chosen |= {self._key: text} if text else {}
        self._editor.edit("Specialise", lambda c: revise(c, specialisations=chosen), merge=merge)


def _centred(label: Label) -> Label:
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return wide(label, _BAND_WIDTH)


class FinishingPage(TwilightPage):
    def __init__(self, editor: TwilightEditor) -> None:
        now = editor.evaluation
        super().__init__(editor, "What life has made of you", "")
        self.rads = RollBox(editor, RADS_ADDRESS, RADS_DICE, "the rads")
        self._rads_total = Figure("heading")
        self._rads_card = Card(
            grow(row(caption("Rads: 2d12 + 10"), self._rads_total, 20, self.rads), self.rads)
        )
        self._rads_card.body.setContentsMargins(16, 8, 12, 8)
        self.specialisations: Rows[str, SpecialisationRow] = Rows(
            lambda key: SpecialisationRow(editor, key), spacing=6
        )
        self._special_card = Card(
            caption("Specialisations · optional, at 9 or 10"), self.specialisations
        )
        self.person, self.capacities, self.skills = FigureList(), FigureList(), FigureList(across=3)
        self._body_unknown = Label("These need the attributes.", "muted")

        bands = [_centred(caption(band.name)) for band in now.rules.range_bands.values()]
        shooting = Card(
            row(caption("Base hit numbers, on a d12"), STRETCH, *bands, spacing=0), spacing=0
        )
        self.base_hit = {key: [Figure("strong") for _ in bands] for key in now.base_hit}
        for key, figures in self.base_hit.items():
            name = Label(now.skills[key].label, "muted")
            shooting.body.addLayout(row(name, STRETCH, *map(_centred, figures), spacing=0))
        halves = row()
        halves.addWidget(Card(caption("Person"), self.person, STRETCH, spacing=4), 1)
        halves.addWidget(
            Card(caption("In a fight"), self._body_unknown, self.capacities, STRETCH, spacing=4), 1
        )
        self.body.addWidget(self._rads_card)
        self.body.addWidget(self._special_card)
        self.body.addLayout(halves)
        self.body.addWidget(shooting)
        self.body.addWidget(Card(caption("Skills"), self.skills, spacing=4))

    def refresh(self, now: TwilightEvaluation) -> None:
        character, body = now.character, now.body
        self._rads_card.setVisible(not character.by_hand)
        to_do = "" if now.built_rads.parts or character.by_hand else "Roll your rads. "
        self.hint.setText(f"{to_do}Point at any number to see where it comes from.")
        self.rads.refresh()
        self._rads_total.show_value(now.built_rads)
        keys = [
            k for k in now.attributes if now.may_specialise(k) or k in character.specialisations
        ]
        for specialisation in self.specialisations.show_keys(keys):
            specialisation.refresh()
        self._special_card.setVisible(bool(keys))
        physical = [body.initiative, body.load, body.weight, body.throw] if body else []
        self.person.show_values(list(filter(None, [now.age, now.rank, *physical, now.rads])))
        fighting = (
            [*body.hit_capacity.values(), now.unarmed_hit, body.unarmed_damage] if body else []
        )
        self.capacities.show_values(fighting)
        self._body_unknown.setVisible(body is None)
        for key, figures in self.base_hit.items():
            for figure, number in zip(figures, now.base_hit[key], strict=True):
                if number:
                    figure.show_value(number)
                else:
                    figure.show_explained(
                        "–", Explanation("Out of reach", note="It takes skill 2.")
                    )
        self.skills.show_values([value for value in now.skills.values() if value.total])
