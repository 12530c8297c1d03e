"""Spending extra dice on skills, languages, hobbies, vehicles and Coolness."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from core.base.explanations import Explanation
from core.base.model import revise
from core.base.words import listed
from core.games.lfod.creation import edits
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import COOLNESS, DiceLine
from core.games.lfod.model import LfodCharacter
from gui.games.lfod import LfodEditor, LfodPage
from gui.games.lfod.skill_rows import SHOWN_DIFFICULTY, SkillRow, VehicleRow
from gui.widgets.basics import Button, Label, caption
from gui.widgets.choices import Segments
from gui.widgets.explain import Figure
from gui.widgets.fields import NameEntry
from gui.widgets.layout import STRETCH, Card, column, panel, row
from gui.widgets.rows import Rows

_COOLNESS_DOTS = 6
_COOLNESS_APTITUDE = "guts"


def _entry(
    editor: LfodEditor,
    prompt: str,
    verb: str,
    suggestions: Sequence[str],
    change: Callable[[LfodCharacter, str], LfodCharacter],
) -> NameEntry:
    return NameEntry(
        prompt,
        verb,
        suggestions,
        lambda name: editor.edit(f"{verb} {name.strip()}", lambda c: change(c, name)),
    )


class SkillGroup(Card):
    def __init__(self, editor: LfodEditor, aptitude_id: str) -> None:
        super().__init__(spacing=2)
        self._editor, self._aptitude_id = editor, aptitude_id
        self._lines: dict[str, DiceLine] = {}
        now = editor.evaluation
        self._grade = caption("")
        difficulty = now.rules.difficulties[SHOWN_DIFFICULTY].name
        name = caption(f"{now.aptitudes[aptitude_id].name} ·")
        self.rows: Rows[str, SkillRow] = Rows(self._make_row)
        self.body.addLayout(
            row(name, self._grade, STRETCH, caption(f"{difficulty} task"), spacing=4)
        )
        self.body.addWidget(self.rows)
        self.body.setContentsMargins(16, 11, 14, 9)

    def _make_row(self, key: str) -> SkillRow:
        dots = _COOLNESS_DOTS if key == COOLNESS else len(self._editor.evaluation.rules.levels)
        return SkillRow(self._editor, self._aptitude_id, self._lines[key], dots)

    def refresh(self, now: LfodEvaluation) -> None:
        grade = now.aptitudes[self._aptitude_id].grade
        text = f"{grade.name} · {grade.colour} dice" if grade else "not known yet"
        self._grade.say(text.upper(), grade.colour if grade else "")
        lines = now.skills_of(self._aptitude_id)
        if self._aptitude_id == _COOLNESS_APTITUDE and now.training.coolness:
            lines.append(now.training.coolness)
        # The player's own skills go last, next to the fields that add them.
        self._lines = {line.id: line for line in sorted(lines, key=lambda line: line.named)}
        for key, skill_row in zip(self._lines, self.rows.show_keys(list(self._lines)), strict=True):
            skill_row.show_line(now, self._lines[key])


class TradesCard(Card):
    """The Hobby/MOS skills that come with a template, which the player has to name."""

    def __init__(self, editor: LfodEditor) -> None:
        super().__init__()
        self._editor = editor
        self._title = caption("")
        self.places: Rows[tuple[int, int, str], QWidget] = Rows(self._make_place, spacing=6)
        self.splits: Rows[tuple[tuple[int, ...], ...], Segments] = Rows(self._make_splits)
        self.body.addLayout(row(self._title, STRETCH, self.splits))
        self.body.addWidget(self.places)

    def _level(self, dice: int) -> str:
        return self._editor.evaluation.rules.levels[dice - 1]

    def _make_place(self, key: tuple[int, int, str]) -> QWidget:
        place, dice, name = key
        if name:
            return Label(f"{name} starts at {self._level(dice)}. It is under Brains.", wrap=True)
        return _entry(
            self._editor,
            f"Type or pick a job or speciality; it starts at {self._level(dice)}",
            "Take",
            self._editor.evaluation.rules.named_skills["hobby"].suggestions,
            lambda character, text: edits.name_trade(character, place, text),
        )

    def _make_splits(self, splits: tuple[tuple[int, ...], ...]) -> Segments:
        segments = Segments(
            {str(i): listed(map(self._level, s)) for i, s in enumerate(splits)}, "small"
        )
        segments.picked.connect(
            lambda index: self._editor.edit(
                "Share out the dice", lambda c: revise(c, trade_split=int(index))
            )
        )
        return segments

    def refresh(self, now: LfodEvaluation) -> None:
        template, trades = now.background.template, now.training.trades
        self.setVisible(bool(trades) and not now.character.by_hand)
        if template and trades:
            self._title.setText(
                f"Name your {template.trade_name}{'s' if len(trades) > 1 else ''}".upper()
            )
            self.places.show_keys([(place, *trade) for place, trade in enumerate(trades)])
            splits = template.trades
            for segments in self.splits.show_keys([splits] if len(splits) > 1 else []):
                segments.show_choice(str(splits.index(tuple(dice for dice, _ in trades))))


class SkillsPage(LfodPage):
    def __init__(self, editor: LfodEditor) -> None:
        by_hand, rules = editor.character.by_hand, editor.evaluation.rules
        super().__init__(editor, "Copy the skills" if by_hand else "Spend your extra dice", "")
        self.left, self._of_budget, self.focus = Figure(), Label(), Figure("")
        self._counters = panel(row(self.left, self._of_budget, self.focus, spacing=2))
        self.corner.addWidget(self._counters)
        self.trades = TradesCard(editor)
        self.groups = {key: SkillGroup(editor, key) for key in rules.aptitudes}
        for card in (self.trades, *self.groups.values()):
            self.body.addWidget(card)

        languages = rules.named_skills["language"].suggestions
        hobbies = rules.named_skills["hobby"].suggestions
        classes = rules.vehicle_classes.suggestions
        self.language = _entry(editor, "A language", "Add", languages, edits.add_language)
        self.hobby = _entry(editor, "A hobby or job", "Add", hobbies, edits.add_hobby)
        self.native = _entry(editor, "Native language", "Set", languages, edits.set_native_language)
        self.groups["brains"].body.addLayout(
            column(4, row(self.language, self.hobby, self.native), 2)
        )
        self.vehicles: Rows[str, VehicleRow] = Rows(lambda name: VehicleRow(editor, name))
        prompt = "A vehicle class" if by_hand else "A vehicle class, for one die"
        self.vehicle = _entry(editor, prompt, "Add", classes, edits.add_vehicle)
        self.vehicle.setFixedWidth(310)
        self.groups["prowess"].body.addLayout(
            column(self.vehicles, 4, row(self.vehicle, STRETCH), 2, spacing=0)
        )
        self.wasted = Button(
            "Take back the die on Coolness",
            lambda: editor.edit("Change Coolness", lambda c: edits.spend(c, COOLNESS, 0)),
            "link",
        )
        self.groups[_COOLNESS_APTITUDE].body.addWidget(self.wasted)
        self.start_over = Button(
            "Start over: take back every die",
            lambda: editor.edit("Take back every die", edits.clear_dice),
            "link",
        )
        self.body.addWidget(self.start_over)

    def refresh(self, now: LfodEvaluation) -> None:
        training, character = now.training, now.character
        if character.by_hand:
            self.hint.setText("Click each skill up to the dice that the paper sheet shows.")
        elif now.background.template is None:
            self.hint.setText("Choose a template first to see your starting dice and your budget.")
        else:
            self.hint.setText(
                "Grey dice come with the template. Click a circle to add yours, again to remove it."
            )
        self._counters.setVisible(training.left is not None)
        if (left := training.left) and training.focus_allowed is not None:
            self.left.show_value(
                left, left.unit.number(left.total), "bad" if left.total < 0 else ""
            )
            self._of_budget.setText(f"of {left.total + training.spent} left ·")
            used, allowed = training.focus_skills, training.focus_allowed
            about = Explanation(
                f"Focus skills: {len(used)} of {allowed}",
                tuple((name, "") for name in used),
                "A template skill takes one extra die, or two as a focus. "
                "Any other skill takes up to two.",
            )
            tone = "bad" if len(used) > allowed else ""
            self.focus.show_explained(f"{len(used)} of {allowed} focus", about, tone)
        self.trades.refresh(now)
        for group in self.groups.values():
            group.refresh(now)
        self.vehicles.show_keys(list(dict.fromkeys(training.vehicles)))
        self.wasted.setVisible(training.coolness is None and bool(character.coolness_spent))
        self.start_over.setVisible(
            bool(training.spent or character.spent) and not character.by_hand
        )
