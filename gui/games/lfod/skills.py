"""Spending extra dice on skills, languages, hobbies, vehicles and Coolness."""

from collections.abc import Callable, Sequence
from functools import partial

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
from gui.screens.build.page import edit_button
from gui.widgets.basics import Label, caption
from gui.widgets.choices import Segments
from gui.widgets.explain import Figure
from gui.widgets.fields import NameEntry
from gui.widgets.layout import STRETCH, Card, column, panel, row, wide
from gui.widgets.rows import Rows

_Naming = Callable[[LfodCharacter, str], LfodCharacter]


def _entry(
    editor: LfodEditor, prompt: str, verb: str, suggestions: Sequence[str], change: _Naming
) -> NameEntry:
    def submit(name: str) -> bool:
        return editor.edit(f"{verb} {name.strip()}", lambda c: change(c, name))

    return NameEntry(prompt, verb, suggestions, submit)


class SkillGroup(Card):
    def __init__(self, editor: LfodEditor, aptitude_id: str) -> None:
        super().__init__(spacing=2, margins=(16, 11, 14, 9))
        self._editor, self._aptitude_id = editor, aptitude_id
        self._lines: dict[str, DiceLine] = {}
        now = editor.evaluation
        self._grade = caption("")
        difficulty = now.rules.difficulties[SHOWN_DIFFICULTY].name
        name = caption(f"{now.aptitudes[aptitude_id].name} ·")
        self.rows: Rows[str, SkillRow] = Rows(self._make_row)
        head = row(name, self._grade, STRETCH, caption(f"{difficulty} task"), spacing=4)
        self.add(head, self.rows)

    def _make_row(self, key: str) -> SkillRow:
        levels = len(self._editor.evaluation.rules.levels)
        dots = levels + 1 if key == COOLNESS else levels
        return SkillRow(self._editor, self._aptitude_id, self._lines[key], dots)

    def refresh(self, now: LfodEvaluation) -> None:
        grade = now.aptitudes[self._aptitude_id].grade
        text = f"{grade.name} · {grade.colour} dice" if grade else "not known yet"
        self._grade.say(text.upper(), grade.colour if grade else "")
        lines = now.skills_of(self._aptitude_id)
        if (coolness := now.training.coolness) and self._aptitude_id in coolness.aptitudes:
            lines.append(coolness)
        # The player's own skills go last, next to the fields that add them.
        self._lines = {line.id: line for line in sorted(lines, key=lambda line: line.named)}
        for key, skill_row in zip(self._lines, self.rows.show_keys(list(self._lines)), strict=True):
            skill_row.show_line(now, self._lines[key])


class TradesCard(Card):
    """The Hobby/MOS skills that come with a template, which the player has to name."""

    def __init__(self, editor: LfodEditor) -> None:
        super().__init__()
        self._editor, self._rules = editor, editor.evaluation.rules
        self._title = caption("")
        self.places: Rows[tuple[int, int, str], QWidget] = Rows(self._make_place, spacing=6)
        self.splits: Rows[tuple[tuple[int, ...], ...], Segments] = Rows(self._make_splits)
        self.add(row(self._title, STRETCH, self.splits), self.places)

    def _make_place(self, key: tuple[int, int, str]) -> QWidget:
        place, dice, name = key
        editor, rules, level = self._editor, self._rules, self._rules.level_at(dice)
        if name:
            return Label(rules.text("steps.trade", name=name, level=level), wrap=True)
        prompt, usual = rules.text("steps.trade_prompt", level=level), rules.named_skills["hobby"]
        return _entry(
            editor, prompt, "Take", usual.suggestions, lambda c, t: edits.name_trade(c, place, t)
        )

    def _make_splits(self, splits: tuple[tuple[int, ...], ...]) -> Segments:
        names = {str(n): listed(map(self._rules.level_at, each)) for n, each in enumerate(splits)}
        segments, bind = Segments(names, "small"), self._editor.bind
        bind(segments.picked, "Share out the dice", lambda c, n: revise(c, trade_split=int(n)))
        return segments

    def refresh(self, now: LfodEvaluation) -> None:
        template, trades = now.background.template, now.training.trades
        self.setVisible(bool(trades) and not now.character.by_hand)
        if template and trades:
            plural = "s" if trades[1:] else ""
            self._title.setText(f"Name your {template.trade_name}{plural}".upper())
            self.places.show_keys([(place, *trade) for place, trade in enumerate(trades)])
            splits = template.trades
            for segments in self.splits.show_keys([splits] if len(splits) > 1 else []):
                segments.show_choice(str(splits.index(tuple(dice for dice, _ in trades))))


class SkillsPage(LfodPage):
    def __init__(self, editor: LfodEditor) -> None:
        by_hand, rules = editor.character.by_hand, editor.evaluation.rules
        super().__init__(editor, rules.texts("steps.skills"))
        self.left, self._of_budget, self.focus = Figure(), Label(), Figure("")
        self._counters = panel(row(self.left, self._of_budget, self.focus, spacing=2))
        self.add_to_corner(self._counters)
        self.trades = TradesCard(editor)
        self.groups = {key: SkillGroup(editor, key) for key in rules.aptitudes}
        self.add(self.trades, *self.groups.values())

        languages = rules.named_skills["language"].suggestions
        hobbies = rules.named_skills["hobby"].suggestions
        classes = rules.vehicle_classes.suggestions
        self.language = _entry(editor, "A language", "Add", languages, edits.add_language)
        self.hobby = _entry(editor, "A hobby or job", "Add", hobbies, edits.add_hobby)
        self.native = _entry(editor, "Native language", "Set", languages, edits.set_native_language)
        self.groups["brains"].add(column(4, row(self.language, self.hobby, self.native), 2))
        self.vehicles: Rows[str, VehicleRow] = Rows(lambda name: VehicleRow(editor, name))
        prompt = "A vehicle class" if by_hand else rules.text("steps.vehicle_prompt")
        self.vehicle = wide(_entry(editor, prompt, "Add", classes, edits.add_vehicle), 310)
        vehicles = column(self.vehicles, 4, row(self.vehicle, STRETCH), 2, spacing=0)
        self.groups["prowess"].add(vehicles)
        unspend = partial(edits.spend, skill_id=COOLNESS, extra=0)
        self.wasted = edit_button(
            editor, "Take back the die on Coolness", "Change Coolness", unspend
        )
        self.groups["guts"].add(self.wasted)
        self.start_over = edit_button(
            editor, "Start over: take back every die", "Take back every die", edits.clear_dice
        )
        self.add(self.start_over)

    def refresh(self, now: LfodEvaluation) -> None:
        training, character, rules = now.training, now.character, now.rules
        ready = character.by_hand or now.background.template
        self.hint.setText(self.words["hint"] if ready else rules.text("steps.no_template"))
        self._counters.setVisible(training.left is not None)
        if (left := training.left) and training.focus_allowed is not None:
            self.left.show_left(left)
            self._of_budget.setText(f"of {left.total + training.spent} left ·")
            used, allowed = training.focus_skills, training.focus_allowed
            title, names = f"Focus skills: {len(used)} of {allowed}", [(name, "") for name in used]
            about = Explanation(title, tuple(names), rules.text("steps.focus"))
            tone = "bad" if len(used) > allowed else ""
            self.focus.show_explained(f"{len(used)} of {allowed} focus", about, tone)
        self.trades.refresh(now)
        for group in self.groups.values():
            group.refresh(now)
        self.vehicles.show_keys(list(dict.fromkeys(character.vehicles)))
        self.wasted.setVisible(training.coolness is None and bool(character.coolness_spent))
        spent = bool(training.spent or character.spent)
        self.start_over.setVisible(spent and not character.by_hand)
