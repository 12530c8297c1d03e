"""Rolling the five aptitudes, or copying them from paper."""

from core.base.words import listed
from core.character import edits
from core.games.lfod.creation import edits as lfod_edits
from core.games.lfod.creation.aptitudes import AptitudeLine, chart
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.model import APTITUDE_DIE, aptitude_key
from gui.games.lfod import LfodEditor, LfodPage
from gui.screens.build.roll_box import RollBox
from gui.widgets.basics import Button, Label, caption
from gui.widgets.choices import Segments
from gui.widgets.explain import Figure
from gui.widgets.fields import Stepper
from gui.widgets.layout import STRETCH, Card, column, grow, panel, row, wide


class AptitudeCard(Card):
    def __init__(self, editor: LfodEditor, line: AptitudeLine) -> None:
        super().__init__()
        self._editor, self._key = editor, aptitude_key(line.id)
        rules = editor.evaluation.rules
        self.grade = Figure("heading")
        self._die = Label(role="small")
        self.roll = RollBox(editor, self._key, APTITUDE_DIE, line.name)
        self.grades = Segments({key: grade.name for key, grade in rules.grades.items()})
        self.grades.picked.connect(
            lambda grade: editor.edit(
                f"Enter {line.name}", lambda c: edits.enter(c, self._key, rules.rank(grade))
            )
        )
        release = Button("Withdraw", self._release, "link")
        self._fixed = panel(row(STRETCH, Label("Set by the GM", "muted"), release))
        name = column(Label(line.name, "heading"), Label(line.blurb, "small"), spacing=0)
        result = column(row(self.grade, STRETCH), row(2, self._die), spacing=0)
        self._by_hand = panel(row(STRETCH, self.grades))
        parts = row(wide(panel(name), 168), wide(panel(result), 140))
        for control in (self.roll, self._by_hand, self._fixed):
            parts.addWidget(control, 1)
        self.body.addLayout(parts)
        self.body.setContentsMargins(16, 9, 16, 9)

    def show_line(self, now: LfodEvaluation, line: AptitudeLine) -> None:
        by_hand = now.character.by_hand
        self.grade.show_value(line.value, tone=line.grade.colour if line.grade else "")
        self._die.setText(line.grade.die if line.grade else "")
        self.roll.refresh()
        self.roll.setVisible(not by_hand and not line.fixed)
        self.grades.show_choice(now.rules.grade_id(line.value.total) if line.grade else None)
        self._by_hand.setVisible(by_hand and not line.fixed)
        self._fixed.setVisible(line.fixed)

    def _release(self) -> None:
        self._editor.edit("Withdraw the adjustment", lambda c: edits.unadjust(c, self._key))


class AptitudesPage(LfodPage):
    def __init__(self, editor: LfodEditor) -> None:
        now = editor.evaluation
        if now.character.by_hand:
            super().__init__(editor, "Copy the aptitudes", "Pick each as the paper sheet has it.")
        else:
            hint = f"One d6 each: {chart(now.rules)} Better aptitudes give skills better dice."
            super().__init__(editor, "Roll your aptitudes", hint)
        self.roll_all = Button("Roll all five", self._roll_the_rest, "primary")
        self.corner.addWidget(self.roll_all)
        self.cards = {key: AptitudeCard(editor, line) for key, line in now.aptitudes.items()}
        self.body.addLayout(column(*self.cards.values(), spacing=8))
        self.hooah = Figure()
        self.paper_hooah = Stepper()
        self.paper_hooah.picked.connect(self._enter_hooah)
        self._open = Label(wrap=True)
        hooah = Card(
            row(2, caption("Hooah")),
            row(self.hooah, STRETCH, self.paper_hooah),
            row(2, Label("Spare dice for rolls that matter", "small")),
            STRETCH,
            spacing=2,
        )
        templates = Card(caption("Templates open to you"), self._open, STRETCH, spacing=6)
        self.body.addLayout(grow(row(wide(hooah, 230), templates), templates))
        how = (
            "In play you roll as many dice as a skill has, in its aptitude's colour, and count "
            "the faces that read GO. Two GOs pass a Standard task."
        )
        self.body.addWidget(Label(how, "small", wrap=True))

    def refresh(self, now: LfodEvaluation) -> None:
        for key, card in self.cards.items():
            card.show_line(now, now.aptitudes[key])
        by_hand, unrolled = now.character.by_hand, lfod_edits.unrolled(now.character, now.rules)
        self.roll_all.setVisible(bool(unrolled) and not by_hand)
        self.roll_all.setText(
            "Roll all five" if len(unrolled) == len(self.cards) else "Roll the rest"
        )
        self.hooah.show_value(now.hooah)
        self.paper_hooah.setVisible(by_hand)
        self.paper_hooah.show_number(now.hooah.total, "Hooah")
        names = [option.name for option in now.background.templates.values() if not option.closed]
        known = all(line.grade for line in now.aptitudes.values())
        self._open.setText(f"{listed(names)}." if known else "Your aptitudes decide this.")

    def _roll_the_rest(self) -> None:
        rules = self.editor.evaluation.rules
        self.editor.edit(
            "Roll the aptitudes",
            lambda c: lfod_edits.roll_aptitudes(c, lfod_edits.unrolled(c, rules)),
        )

    def _enter_hooah(self, dice: int) -> None:
        self.editor.edit("Enter Hooah", lambda c: edits.enter(c, "hooah", dice))
