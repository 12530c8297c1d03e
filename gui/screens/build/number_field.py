"""A number copied from a paper sheet."""

from contextlib import suppress

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from core.base.errors import MusterError
from core.base.explanations import PLAIN, Unit, Value
from core.base.model import revise, without
from core.base.typed_numbers import parse_amount
from core.character import edits
from core.character.model import Character
from gui.documents.editor import AnyEditor
from gui.widgets.basics import styled
from gui.widgets.fields import LineField
from gui.widgets.focus import is_usable, order_tabs


class NumberField(LineField):
    """Emptying it takes the entry back."""

    def __init__(
        self, editor: AnyEditor, key: str, name: str, most: int, *, small: bool = False
    ) -> None:
        super().__init__(name)
        self._editor, self._key, self._name, self._most = editor, key, name, most
        self._unit = PLAIN
        editor.bind(self.textEdited, f"Enter {name}", self._entering, merge=key)
        if small:
            styled(self, role="small").setFixedWidth(38)
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_value(self, value: Value) -> None:
        self._unit = Unit(scale=value.unit.scale, symbol=value.unit.symbol)
        self.setPlaceholderText(self._unit.text(value.total) if value.parts else "")
        character = self._editor.character
        # What is being typed stands, even if a 1 on its way to 14 is below the least.
        with suppress(MusterError):
            if self.hasFocus() and self._entering(character, self.text()) == character:
                return
        self.show_text(self._unit.text(value.total) if self._key in character.entered else "")

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes on to the page's next number, so that a column can be typed straight down."""
        if not is_usable(self):
            return super().focusNextPrevChild(forward)
        order_tabs(self.window())
        page = self.parentWidget()
        while page and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        widget = self.nextInFocusChain()
        while forward and isinstance(page, QScrollArea) and widget and widget is not self:
            if isinstance(widget, NumberField) and widget.isVisible() and self._above(widget, page):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                page.ensureWidgetVisible(widget)
                return True
            widget = widget.nextInFocusChain()
        return super().focusNextPrevChild(forward)

    def _above(self, other: QWidget, page: QWidget) -> bool:
        """Whether the other field is on this page and not higher up, so that Tab never loops."""
        if not page.isAncestorOf(other):
            return False
        here, there = (field.mapTo(page, QPoint()) for field in (self, other))
        return (here.y(), here.x()) < (there.y(), there.x())

    def _entering(self, character: Character, text: str) -> Character:
        if not text.strip("$ "):
            return revise(character, entered=without(character.entered, self._key))
        amount = parse_amount(text, self._name, self._unit.scale)
        if amount > self._most * self._unit.scale:
            raise MusterError(f"{self._name} can be at most {self._most:,}.")
        return edits.enter(character, self._key, amount)
