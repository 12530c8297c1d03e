"""Dots in the heads of column and their skills."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from core.games.techno.creation import edits
from core.games.techno.creation.dots import Line
from core.games.techno.creation.evaluation import TechnoEvaluation
from core.games.techno.rules import TOP
from gui.games.techno import TechnoEditor, TechnoPage
from gui.widgets import theme
from gui.widgets.basics import Button, Label, ShortLabel
from gui.widgets.catalogue import OURS_MARK
from gui.widgets.choices import OURS
from gui.widgets.dots import Dots
from gui.widgets.explain import Figure, explain
from gui.widgets.fields import TextBox
from gui.widgets.form import Form, labelled
from gui.widgets.layout import STRETCH, Card, grow, panel, row
from gui.widgets.rows import Rows


class DotRow(QWidget):
    def __init__(self, editor: TechnoEditor, line: Line, role: str = "") -> None:
        super().__init__()
        self._editor, self._line = editor, line
        self.name = ShortLabel(line.value.label + (f" {OURS_MARK}" if line.ours else ""), role)
        self.remove = Button("×", self._remove, "link")
        self.remove.setAccessibleName(f"Remove {line.value.label}")
        self.dots = Dots(TOP, least=0, pitch=18)
        self.dots.picked.connect(self._set)
        self.setLayout(grow(row(self.name, self.remove, self.dots, spacing=0), self.name))
        self.remove.setVisible(line.own)

    def show_line(self, line: Line, *, reachable: bool = True) -> None:
        self._line = line
        self.dots.show_dots(
            line.built, given=line.starting, reach=TOP if reachable else 0, colour=theme.ACCENT
        )
        self.dots.setAccessibleName(f"{line.value.label}: {line.value.text}")
        explain(self.dots, line.value.explain())

    def _set(self, dots: int) -> None:
        line = self._line
        self._editor.edit(f"Change {line.value.label}", lambda c: edits.set_dots(c, line, dots))

    def _remove(self) -> None:
        self._editor.edit("Remove a skill", lambda c: edits.remove_skill(c, self._line.id))


class Counters(QWidget):
    """What is left of the starting dots and the free ones."""

    def __init__(self, *, starting: bool) -> None:
        super().__init__()
        self.heads, self.skills, self.free = Figure("heading"), Figure("heading"), Figure("heading")
        self._starting = panel(
            row(self.heads, Label("for heads"), 8, self.skills, Label("for skills"), 8, spacing=1)
        )
        self.setLayout(row(self._starting, self.free, Label("free dots left"), spacing=1))
        self._starting.setVisible(starting)

    def refresh(self, now: TechnoEvaluation) -> None:
        self.setVisible(now.dots.budgets is not None)
        if budgets := now.dots.budgets:
            for figure, left in (
                (self.heads, budgets.heads),
                (self.skills, budgets.skills),
                (self.free, budgets.free),
            ):
                figure.show_value(
                    left, left.unit.number(left.total), "bad" if left.total < 0 else ""
                )


class HeadCard(Card):
    def __init__(self, editor: TechnoEditor, key: str) -> None:
        super().__init__(spacing=0)
        self._editor, self._key = editor, key
        self.head = DotRow(editor, editor.evaluation.dots.heads[key], "heading")
        self.skills: Rows[str, DotRow] = Rows(
            lambda skill: DotRow(editor, editor.evaluation.dots.skills[skill])
        )
        self.add = Button("Add a skill…", self._ask_for_skill, "link")
        for widget in (self.head, self.skills, self.add):
            self.body.addWidget(widget)
        self.body.addStretch(1)
        self.body.setContentsMargins(10, 7, 4, 4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def refresh(self, now: TechnoEvaluation) -> None:
        head, lines = now.dots.heads[self._key], now.dots.under(self._key)
        self.head.show_line(head)
        for skill_row, line in zip(
            self.skills.show_keys([each.id for each in lines]), lines, strict=True
        ):
            skill_row.show_line(line, reachable=bool(head.built))

    def _ask_for_skill(self) -> None:
        editor, rules = self._editor, self._editor.evaluation.rules
        form = Form(
            self, "Add a skill", f"It goes under {rules.heads[self._key].name}, at the usual price."
        )
        name = TextBox()
        form.body.addLayout(labelled("Name", name))
        form.ask(
            "Add it",
            lambda: editor.commit(
                "Add a skill", edits.add_skill(editor.character, rules, self._key, name.text())
            ),
        )


class DotsPage(TechnoPage):
    def __init__(self, editor: TechnoEditor) -> None:
        rules = editor.evaluation.rules
        prices = rules.creation.prices
        most = rules.creation.most_before_free_dots
        hint = (
            f"Start with the heads. Grey dots are starting ones, up to {most} in a place. "
            f"After those, a head's dot costs {prices.head} free dots and a skill's "
            f"{prices.skill}; keep {prices.background} for each background dot."
        )
        if past := editor.character.past_experience:
            hint += f" The free dots include {past} experience, which buys no backgrounds."
        if editor.character.growth.heads or editor.character.growth.skills:
            hint += " Dots bought in play come on top of these."
        if editor.character.by_hand:
            hint = "Click each up to the dots that the paper sheet shows."
        super().__init__(editor, "Place your dots", hint)
        self.counters = Counters(starting=True)
        self.corner.addWidget(self.counters)
        self.cards: Rows[str, HeadCard] = Rows(lambda key: HeadCard(editor, key), 8, across=3)
        self._start_over = Button(
            "Start over: take back every dot",
            lambda: editor.edit("Take back every dot", edits.clear_dots),
            "link",
        )
        self.body.addWidget(self.cards)
        self.body.addLayout(row(Label(f"{OURS_MARK} {OURS}", "small"), STRETCH, self._start_over))

    def refresh(self, now: TechnoEvaluation) -> None:
        self.counters.refresh(now)
        for card in self.cards.show_keys(list(now.dots.heads)):
            card.refresh(now)
        self._start_over.setVisible(
            bool(now.character.heads or now.character.skills or now.character.backgrounds)
        )
