"""The six attributes: rolled and assigned, allocated, or copied from paper."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from core.base.explanations import Explanation
from core.base.model import revise
from core.character import edits
from core.games.twilight.creation import edits as life_edits
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import ATTRIBUTE_DICE, attribute_address, attribute_key
from core.games.twilight.rules import TOP
from gui.games.twilight import TwilightEditor, TwilightPage
from gui.screens.build.roll_box import Faces, RollBox
from gui.widgets import theme
from gui.widgets.basics import Button, Label, caption, styled
from gui.widgets.choices import Segments
from gui.widgets.dots import Dots
from gui.widgets.explain import Figure
from gui.widgets.layout import STRETCH, Card, column, grow, panel, row, wide
from gui.widgets.rows import Rows

_PAIRS = ATTRIBUTE_DICE.count // 2
_HINTS = {
    "rolled": "Roll seven scores of 2d6 − 1. The lowest is dropped; give out the rest.",
    "allocated": "Click the circles to share out the points. Each attribute runs from 1 to 10.",
}


class RolledSet(Card):
    def __init__(self, editor: TwilightEditor) -> None:
        super().__init__(spacing=8)
        self._editor = editor
        self.rolls: Rows[str, RollBox] = Rows(
            lambda address: RollBox(editor, address, ATTRIBUTE_DICE, "the attributes", faces=False)
        )
        self.fresh = Button(
            "Fresh set", lambda: editor.edit("Roll a fresh set", life_edits.fresh_set)
        )
        self.total = Figure("strong")
        self._pairs = [(Faces(2, 6, size=26), Figure("heading")) for _ in range(_PAIRS)]
        scores = row(spacing=4)
        for faces, score in self._pairs:
            score.setAlignment(Qt.AlignmentFlag.AlignCenter)
            scores.addLayout(column(row(STRETCH, faces, STRETCH), score, spacing=0), 1)
        head = row(caption("Your rolls"), self.total, self.fresh, self.rolls)
        self.body.addLayout(grow(head, self.rolls))
        self.body.addLayout(scores)
        self.body.setContentsMargins(16, 9, 12, 4)

    def refresh(self, now: TwilightEvaluation) -> None:
        rolled, limit = now.youth.rolled, now.rules.creation.fresh_set_up_to
        for box in self.rolls.show_keys([attribute_address(now.character.attribute_set)]):
            box.refresh()
        self.fresh.setVisible(now.youth.fresh_set_allowed)
        self.total.setVisible(rolled is not None)
        for place, (faces, score) in enumerate(self._pairs):
            faces.show_faces(rolled.pairs[place] if rolled else ())
            if rolled:
                dropped = place == rolled.dropped_place
                value = rolled.explained(place)
                score.show_value(
                    value,
                    f"{value.text} dropped" if dropped else value.text,
                    "faint" if dropped else "",
                )
            else:
                score.show_explained("–", Explanation("Not rolled yet"))
        if rolled:
            rule = f"At {limit} or less, the rules allow a fresh set."
            kept = tuple((f"Roll of {score}", str(score)) for score in rolled.kept)
            about = Explanation(f"The six kept: {sum(rolled.kept)}", kept, rule)
            self.total.show_explained(f"total {sum(rolled.kept)}", about)


class AttributeRow(QFrame):
    def __init__(self, editor: TwilightEditor, key: str) -> None:
        super().__init__()
        self._editor, self._key = editor, key
        attribute = editor.evaluation.rules.attributes[key]
        self.rolls = Segments({str(place): "" for place in range(_PAIRS - 1)}, "score")
        self.rolls.picked.connect(
            lambda place: editor.edit(
                f"Assign {attribute.name}", lambda c: life_edits.assign(c, key, int(place))
            )
        )
        self.dots = Dots(TOP)
        self.dots.picked.connect(self._set)
        self.final = Figure()
        self.final.setAlignment(Qt.AlignmentFlag.AlignCenter)
        name = row(Label(attribute.name, "strong"), Label(key.upper(), "small"), STRETCH, spacing=6)
        words = panel(column(name, Label(attribute.blurb, "small"), spacing=0))
        parts = row(words, self.rolls, self.dots, 6, wide(self.final, 44), margins=(0, 4, 0, 4))
        self.setLayout(grow(parts, words))

    def refresh(self, now: TwilightEvaluation) -> None:
        character, rolled = now.character, now.youth.rolled
        by_dots = character.by_hand or character.method == "allocated"
        value = now.attributes[self._key]
        self.final.show_value(value)
        self.dots.setVisible(by_dots)
        filled = value.total if character.by_hand else character.allocated.get(self._key, 1)
        self.dots.show_dots(filled, given=0, reach=TOP, colour=theme.ACCENT)
        self.dots.setAccessibleName(f"{value.label}: {filled}")
        self.rolls.setVisible(not by_dots and rolled is not None)
        own = character.assigned.get(self._key)
        self.rolls.show_choice(str(own))
        for place, score in enumerate(rolled.kept if rolled else ()):
            button = self.rolls.buttons[str(place)]
            button.setText(str(score))
            button.setAccessibleName(f"Give {score} to {value.label}")
            styled(
                button,
                tone="faint" if place != own and place in character.assigned.values() else "",
            )

    def _set(self, score: int) -> None:
        key, name = self._key, f"Set {self._key.upper()}"
        if self._editor.character.by_hand:
            self._editor.edit(name, lambda c: edits.enter(c, attribute_key(key), score))
        else:
            self._editor.edit(name, lambda c: revise(c, allocated={**c.allocated, key: score}))


class AttributesPage(TwilightPage):
    def __init__(self, editor: TwilightEditor) -> None:
        by_hand = editor.character.by_hand
        title = "Copy the attributes" if by_hand else "What are you made of?"
        super().__init__(editor, title, "Click each up to the number on the paper sheet.")
        self.method = Segments({"rolled": "By dice", "allocated": "By points"}, "small")
        self.method.picked.connect(
            lambda method: editor.edit("Change the method", lambda c: revise(c, method=method))
        )
        self.left = Figure()
        self._points: QWidget = panel(row(self.left, Label("points left"), 10, spacing=2))
        self.corner.addWidget(self._points)
        self.corner.addWidget(self.method)
        self.rolled = RolledSet(editor)
        self.rows = {key: AttributeRow(editor, key) for key in editor.evaluation.attributes}
        for attribute_row in list(self.rows.values())[1:]:
            styled(attribute_row, role="ruled")
        self._later = Label(
            "The numbers at the right are final: after activities and aging.", "small"
        )
        rows = Card(*self.rows.values(), spacing=0)
        rows.body.setContentsMargins(16, 4, 12, 4)
        for widget in (self.rolled, rows, self._later):
            self.body.addWidget(widget)

    def refresh(self, now: TwilightEvaluation) -> None:
        character, left = now.character, now.youth.points_left
        self.method.setVisible(not character.by_hand)
        self.method.show_choice(character.method)
        if not character.by_hand:
            self.hint.setText(_HINTS[character.method])
        self._points.setVisible(left is not None)
        if left:
            self.left.show_value(left, tone="bad" if left.total < 0 else "")
        self.rolled.setVisible(not character.by_hand and character.method == "rolled")
        self.rolled.refresh(now)
        for attribute_row in self.rows.values():
            attribute_row.refresh(now)
        self._later.setVisible(
            any(len(parts) > 1 for parts in now.life.sources.attributes.values())
        )
        for card in self.switches.values():
            card.setVisible(left is not None)
