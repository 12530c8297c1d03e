"""The last step: is it legal, what is left to do, and what the GM has ruled."""

from PySide6.QtWidgets import QWidget

from core.base.problems import Problem, Severity
from core.base.words import capitalised
from core.character import edits
from core.character.model import Character
from core.engine.evaluation import Evaluation
from gui.documents.editor import Editor
from gui.screens.build.gm_forms import AdjustForm, WaiveForm
from gui.screens.build.page import Page
from gui.widgets.basics import Button, Label, caption, styled
from gui.widgets.figures import FigureCards
from gui.widgets.layout import STRETCH, Card, column, grow, row, wide
from gui.widgets.rows import Pager, Rows

ReviewEditor = Editor[Character, Evaluation]

_SEVERITIES = {
    Severity.ERROR: ("Illegal", "bad"),
    Severity.MISSING: ("To do", "caution"),
    Severity.WARNING: ("Tip", ""),
}


class ProblemRow(QWidget):
    def __init__(self, editor: ReviewEditor, problem: Problem) -> None:
        super().__init__()
        self.problem = problem
        name, tone = _SEVERITIES[problem.severity]
        kind = wide(caption(name), 56)
        kind.say(name.upper(), tone)
        message = Label(problem.message, wrap=True)
        step = next(step.name for step in editor.steps if step.id == problem.step)
        self.go = Button(f"Go to {step} ›", lambda: editor.follow(problem), "link")
        self.go.setMinimumWidth(116)
        styled(self.go, align="right")
        self.waive = Button("Waive…", lambda: WaiveForm(self, editor, problem), "link")
        self.setLayout(grow(row(kind, message, self.waive, self.go, spacing=4), message))
        self.waive.setVisible(problem.waivable)


class RulingRow(QWidget):
    def __init__(self, editor: ReviewEditor, kind: str, key: str, text: str) -> None:
        super().__init__()
        withdraw = edits.unwaive if kind == "waiver" else edits.unadjust
        self.text = Label(text, wrap=True)
        self.remove = Button(
            "Withdraw",
            lambda: editor.edit(f"Withdraw the {kind}", lambda c: withdraw(c, key)),
            "link",
        )
        self.setLayout(grow(row(self.text, self.remove), self.text))


class ReviewPage(Page[Character, Evaluation]):
    def __init__(self, editor: ReviewEditor) -> None:
        super().__init__(editor, "Review", "")
        self.status = Label(role="heading")
        self._verdict = Label(role="muted", wrap=True)
        self.problems: Rows[Problem, ProblemRow] = Rows(lambda p: ProblemRow(editor, p), spacing=6)
        self.pager = Pager()
        self.pager.turned.connect(self.show_character)
        verdict = column(self.status, self._verdict, spacing=2)
        self.body.addWidget(Card(verdict, self.pager, self.problems))

        self.figures = FigureCards(across=4)
        self.body.addWidget(self.figures)

        self.rulings: Rows[tuple[str, str, str], RulingRow] = Rows(
            lambda ruling: RulingRow(editor, *ruling), spacing=4
        )
        adjust = Button("Adjust a value…", lambda: AdjustForm(self, editor), "link")
        self._no_rulings = Label(
            "A GM may waive a problem or adjust any value. The reason prints on the sheet.",
            "muted",
            wrap=True,
        )
        # Table rules, pins and issued gear, each of which is changed on its own step.
        self._other_rulings = Label(wrap=True)
        title = row(caption("The GM's rulings"), STRETCH, adjust)
        self.body.addWidget(
            Card(title, self._no_rulings, self._other_rulings, self.rulings, spacing=4)
        )

    def refresh(self, now: Evaluation) -> None:
        findings = now.findings
        if findings.legal:
            self.hint.setText(
                "Ready for the table. Export the PDF, or go back and change anything."
            )
        elif findings.errors():
            self.hint.setText("Fix each problem on its step, or have the GM waive it.")
        else:
            self.hint.setText("Go to each step that is left, or press Finish for me.")
        tone = "good" if findings.legal else "bad" if findings.errors() else "caution"
        self.status.say(findings.status, tone)
        provenance = capitalised(findings.provenance)
        self._verdict.setText(f"{findings.house_rules}\n{provenance}".strip())
        self._verdict.setVisible(bool(self._verdict.text()))
        self.problems.show_keys(self.pager.page_of(list(dict.fromkeys(findings.open_problems()))))
        self.figures.show_values(now.key_values)
        rulings = [
            *(
                ("adjustment", k, findings.describe_adjustment(k))
                for k in findings.character.adjustments
            ),
            *(("waiver", p.code, p.describe_waiver()) for p in findings.problems if not p.open),
        ]
        self.rulings.show_keys(list(dict.fromkeys(rulings)))
        shown = {findings.house_rules, *(text for _, _, text in rulings)}
        others = [text for text in findings.rulings() if text not in shown]
        self._other_rulings.setText("\n".join(others))
        self._other_rulings.setVisible(bool(others))
        self._no_rulings.setVisible(not rulings and not others)
