"""Rolling the scores, Health and money, or copying them from paper."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from core.base.dice import Dice
from core.base.explanations import Value
from core.games.gi.creation import edits
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.model import HEALTH_ROLL, MONEY, score_key
from core.games.gi.rules import HIGHEST_SCORE
from gui.games.gi import GIEditor, GIPage
from gui.screens.build.gm_forms import AdjustForm
from gui.screens.build.number_field import NumberField
from gui.screens.build.roll_box import RollBox
from gui.widgets.basics import Button, Label, styled
from gui.widgets.explain import Figure
from gui.widgets.layout import STRETCH, Card, column, grow, panel, row, wide
from gui.widgets.rows import Rows


class ScoreRow(QFrame):
    def __init__(self, editor: GIEditor, key: str, name: str, dice: Dice) -> None:
        super().__init__()
        self._editor, self._key = editor, key
        self.total = Figure()
        self.effects: Rows[int, Figure] = Rows(lambda _: Figure("small"), across=3, gutter=2)
        self.roll = RollBox(editor, key, dice, name, size=26)
        paper_key, most = {HEALTH_ROLL: ("health", 9999), MONEY: (MONEY, 999999)}.get(
            key, (key, HIGHEST_SCORE)
        )
        self.field = wide(NumberField(editor, paper_key, name, most), 130)
        self._fixed = Label("Set by the GM", "muted")
        words = column(
            row(2, Label(name, "strong"), Label(str(dice), "small"), STRETCH),
            row(self.effects, STRETCH),
            spacing=0,
        )
        title = panel(words)
        title.setMaximumWidth(250)
        parts = row(
            title,
            wide(self.total, 150 if editor.character.by_hand else 76),
            self.roll,
            spacing=4,
            margins=(0, 7, 0, 7),
        )
        parts.setStretchFactor(title, 20)
        self.setLayout(grow(parts, self.roll))
        parts.addWidget(self.field)
        parts.addWidget(self._fixed)
        parts.addStretch()

    def show_score(self, value: Value, effects: Sequence[Value]) -> None:
        character = self._editor.character
        fixed = (
            adjustment := character.adjustments.get(self._key)
        ) is not None and adjustment.fixed
        self.total.show_value(value)
        for figure, effect in zip(
            self.effects.show_keys(range(len(effects))), effects, strict=True
        ):
            figure.show_value(effect, f"{effect.short or effect.label} {effect.text}")
        self.roll.refresh()
        self.roll.setVisible(not character.by_hand and not fixed)
        self.field.show_value(value)
        self.field.setVisible(character.by_hand and not fixed)
        self._fixed.setVisible(fixed)


class ScoresPage(GIPage):
    def __init__(self, editor: GIEditor) -> None:
        now = editor.evaluation
        if now.character.by_hand:
            super().__init__(editor, "Copy the scores", "Type each number from the paper sheet.")
        else:
            super().__init__(
                editor,
                "Roll your scores",
                "They are rolled in order. What each gives you shows at once.",
            )
        rules = now.rules
        self.roll_all = Button(
            "Roll them all",
            lambda: editor.edit(
                "Roll the scores", lambda c: edits.roll(c, rules, edits.unrolled(c, rules))
            ),
            "primary",
        )
        self.corner.addWidget(self.roll_all)
        names = {score_key(key): score.name for key, score in rules.scores.items()}
        names |= {HEALTH_ROLL: "Health", MONEY: "Money"}
        self.rows = {
            key: ScoreRow(editor, key, names[key], dice)
            for key, dice in edits.all_rolls(rules).items()
        }
        for score_row in list(self.rows.values())[1:]:
            styled(score_row, role="ruled")
        rows = Card(*self.rows.values(), spacing=0)
        rows.body.setContentsMargins(14, 4, 12, 4)
        self.afresh = Button(
            "Roll afresh",
            lambda: editor.edit("Roll afresh", lambda c: edits.roll_afresh(c, rules)),
            "primary",
        )
        message = Label(wrap=True)
        message.say(
            "No class fits: it takes Strength 12 or I.Q. 12. One set in seven has neither.",
            "bad",
        )
        adjust = Button("GM's adjustment…", lambda: AdjustForm(self, editor, score_key("strength")))
        self.no_class = Card(grow(row(message, adjust, self.afresh), message))
        self.body.addWidget(self.no_class)
        self.body.addWidget(rows)

    def refresh(self, now: GIEvaluation) -> None:
        scores, by_hand = now.scores, now.character.by_hand
        for key, value in scores.values.items():
            self.rows[score_key(key)].show_score(value, scores.effects(key))
        self.rows[HEALTH_ROLL].show_score(now.career.health, ())
        self.rows[MONEY].show_score(scores.money, ())
        missing = edits.unrolled(now.character, now.rules)
        self.roll_all.setVisible(bool(missing) and not by_hand)
        self.roll_all.setText(
            "Roll them all" if len(missing) == len(self.rows) else "Roll the rest"
        )
        self.no_class.setVisible(now.career.none_fits)
        self.afresh.setVisible(not by_hand)
