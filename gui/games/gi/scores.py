"""Rolling the scores, Health and money, or copying them from paper."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from core.base.dice import Dice
from core.base.explanations import Value
from core.games.gi.creation import edits
from core.games.gi.creation.career import why_none_fits
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.model import HEALTH_ROLL, MONEY, GICharacter, score_key
from core.games.gi.rules import HIGHEST_SCORE
from gui.games.gi import GIEditor, GIPage
from gui.screens.build.gm_forms import AdjustForm
from gui.screens.build.number_field import NumberField
from gui.screens.build.page import edit_button, ruled_card
from gui.screens.build.roll_box import RollBox
from gui.widgets.basics import Button, Label
from gui.widgets.explain import Figure
from gui.widgets.layout import STRETCH, Card, column, grow, panel, row, wide
from gui.widgets.rows import Rows

# The value that each is copied to, and the most that can be typed.
_ON_PAPER = {HEALTH_ROLL: ("health", 9999), MONEY: (MONEY, 999999)}


class ScoreRow(QFrame):
    def __init__(self, editor: GIEditor, key: str, name: str, dice: Dice) -> None:
        super().__init__()
        self._editor, self._key = editor, key
        self.total = Figure()
        self.effects: Rows[int, Figure] = Rows(lambda _: Figure("small"), across=3, gutter=2)
        self.roll = RollBox(editor, key, dice, name, size=26)
        paper_key, most = _ON_PAPER.get(key, (key, HIGHEST_SCORE))
        self.field = wide(NumberField(editor, paper_key, name, most=most), 130)
        self._fixed = Label("Set by the GM", "muted")
        named = row(2, Label(name, "strong"), Label(str(dice), "small"), STRETCH)
        title = panel(column(named, row(self.effects, STRETCH), spacing=0))
        title.setMaximumWidth(250)
        total = wide(self.total, 150 if editor.character.by_hand else 76)
        parts = (grow(title, 20), total, grow(self.roll), self.field, self._fixed)
        self.setLayout(line := row(*parts, spacing=4, margins=(0, 7, 0, 7)))
        line.addStretch()

    def show_score(self, value: Value, effects: Sequence[Value]) -> None:
        character = self._editor.character
        fixed = self._key in character.adjustments and character.adjustments[self._key].fixed
        self.total.show_value(value)
        figures = self.effects.show_keys(range(len(effects)))
        for figure, effect in zip(figures, effects, strict=True):
            figure.show_value(effect, f"{effect.short or effect.label} {effect.text}")
        self.roll.refresh()
        self.roll.setVisible(not character.by_hand and not fixed)
        self.field.show_value(value)
        self.field.setVisible(character.by_hand and not fixed)
        self._fixed.setVisible(fixed)


class ScoresPage(GIPage):
    def __init__(self, editor: GIEditor) -> None:
        rules = editor.evaluation.rules
        super().__init__(editor, rules.texts("steps.scores"))
        self.roll_all = edit_button(editor, "", "Roll the scores", self._roll_the_rest, "primary")
        self.add_to_corner(self.roll_all)
        names = {score_key(key): score.name for key, score in rules.scores.items()}
        names |= {HEALTH_ROLL: "Health", MONEY: "Money"}
        rolls = edits.all_rolls(rules)
        self.rows = {key: ScoreRow(editor, key, names[key], dice) for key, dice in rolls.items()}
        self.afresh = edit_button(
            editor, "Roll afresh", "Roll afresh", lambda c: edits.roll_afresh(c, rules), "primary"
        )
        message = Label(wrap=True)
        message.say(why_none_fits(rules), "bad")
        adjust = Button("GM's adjustment…", lambda: AdjustForm(self, editor, score_key("strength")))
        self.no_class = Card(row(grow(message), adjust, self.afresh))
        self.add(self.no_class, ruled_card(self.rows.values(), 14))

    def _roll_the_rest(self, character: GICharacter) -> GICharacter:
        rules = self.editor.evaluation.rules
        return edits.roll(character, rules, edits.unrolled(character, rules))

    def refresh(self, now: GIEvaluation) -> None:
        scores, by_hand = now.scores, now.character.by_hand
        for key, value in scores.values.items():
            self.rows[score_key(key)].show_score(value, scores.effects(key))
        self.rows[HEALTH_ROLL].show_score(now.career.health, ())
        self.rows[MONEY].show_score(scores.money, ())
        missing = edits.unrolled(now.character, now.rules)
        self.roll_all.setVisible(bool(missing) and not by_hand)
        untouched = len(missing) == len(self.rows)
        self.roll_all.setText("Roll them all" if untouched else "Roll the rest")
        self.no_class.setVisible(now.career.none_fits)
        self.afresh.setVisible(not by_hand)
