"""The table rules that a step offers."""

from core.character import edits
from gui.documents.editor import AnyEditor
from gui.widgets.basics import Label, caption
from gui.widgets.choices import Segments
from gui.widgets.layout import Card, column, grow, row


class SwitchCard(Card):
    def __init__(self, editor: AnyEditor, key: str) -> None:
        super().__init__(margins=(16, 9, 12, 9))
        self._editor, self._key, self._switch = editor, key, editor.game.rules.switches[key]
        self.choices = Segments({k: each.name for k, each in self._switch.choices.items()}, "small")
        self.choices.picked.connect(self._pick)
        self._blurb = Label(role="small", wrap=True)
        words = column(caption(f"Table rule · {self._switch.name}"), self._blurb, spacing=2)
        self.add(row(grow(words), self.choices, spacing=14))

    def refresh(self) -> None:
        chosen = self._editor.evaluation.findings.switches[self._key]
        self.choices.show_choice(chosen)
        self._blurb.setText(self._switch.choices[chosen].blurb)

    def _pick(self, choice: str) -> None:
        editor, key = self._editor, self._key
        if editor.character.switches.get(key, self._switch.default) != choice:
            editor.edit("Change a table rule", lambda c: edits.set_switch(c, key, choice))
