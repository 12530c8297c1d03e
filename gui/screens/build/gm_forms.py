"""The GM's dialogs: waive a problem, or adjust a value. Both need a reason."""

from PySide6.QtWidgets import QLineEdit, QWidget

from core.base.errors import MusterError
from core.base.explanations import Value
from core.base.problems import Problem
from core.base.typed_numbers import parse_amount
from core.character import edits
from core.character.model import Character
from gui.documents.editor import AnyEditor
from gui.widgets.basics import Label
from gui.widgets.fields import Combo, TextBox
from gui.widgets.form import Form, labelled
from gui.widgets.layout import column, panel


def _reason(field: QLineEdit) -> str:
    if not field.text().strip():
        raise MusterError("Give a reason. It prints on the sheet.")
    return field.text().strip()


class WaiveForm(Form):
    def __init__(self, parent: QWidget, editor: AnyEditor, problem: Problem) -> None:
        super().__init__(parent, "Waive this problem", problem.fault)
        self._editor, self._problem = editor, problem
        self.reason = TextBox("Why the GM allows it")
        self.add(labelled("Reason", self.reason))
        self.ask("Waive it", self._submit)

    def _submit(self) -> None:
        waived = edits.waive(self._editor.character, self._problem, _reason(self.reason))
        self._editor.commit("Waive a problem", waived)


class AdjustForm(Form):
    def __init__(self, parent: QWidget, editor: AnyEditor, first: str = "") -> None:
        intro = "Everything that follows from the value changes with it."
        super().__init__(parent, "Adjust a value", intro)
        self._editor = editor
        values = editor.evaluation.findings.values
        self.which = Combo("Value", {k: f"{v.label} (now {v.text})" for k, v in values.items()})
        self.which.choose(first)
        self.grade = Combo("Make it")
        self.amount = TextBox("+1 or -1")
        self.reason = TextBox("Why the GM changes it")
        self._grade_field = panel(column(labelled("Make it", self.grade)))
        self._amount_field = panel(column(labelled("Change it by", self.amount)))
        self._outcome = Label(role="small")
        self.add(labelled("Value", self.which), self._grade_field, self._amount_field)
        self.add(self._outcome, labelled("Reason", self.reason))
        self.which.currentIndexChanged.connect(self._show_value)
        self.amount.textChanged.connect(self._show_outcome)
        self.grade.currentIndexChanged.connect(self._show_outcome)
        self._show_value()
        self.ask("Adjust it", self._submit)
        self.which.setFocus()

    @property
    def _value(self) -> Value:
        return self._editor.evaluation.findings.values[self.which.key]

    def _show_value(self) -> None:
        unit = self._value.unit
        self._grade_field.setVisible(bool(unit.grades))
        self._amount_field.setVisible(not unit.grades)
        self.grade.clear()
        self.grade.addItems(list(unit.grades))
        self.grade.setCurrentIndex(max(0, self._value.total - 1) if unit.grades else -1)
        self.amount.clear()
        self._show_outcome()

    def _adjusted(self, reason: str) -> Character:
        character, unit = self._editor.character, self._value.unit
        if unit.grades:
            rank = self.grade.currentIndex() + 1
            return edits.adjust(character, self.which.key, rank, reason, fixed=True)
        if not (amount := parse_amount(self.amount.text(), "The change", unit.scale, signed=True)):
            raise MusterError("Type how much to add or take away.")
        return edits.adjust_further(character, self.which.key, amount, reason)

    def _show_outcome(self) -> None:
        try:
            after = self._editor.game.evaluate(self._adjusted("?")).findings.values[self.which.key]
        except MusterError as error:
            self._outcome.setText(str(error))
        else:
            self._outcome.setText(f"It becomes {after.text}.")

    def _submit(self) -> None:
        self._editor.commit("Adjust a value", self._adjusted(_reason(self.reason)))
