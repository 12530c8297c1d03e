"""The table rules that a step offers."""

from core.character import edits
from gui.documents.editor import AnyEditor
from gui.widgets.basics import Label, caption
from gui.widgets.choices import Segments
from gui.widgets.layout import Card, column, grow, row


class SwitchCard(Card):
    def __init__(self, editor: AnyEditor, key: str) -> None:
        super().__init__()
        self._editor, self._key, self._switch = editor, key, editor.game.switches[key]
        self.choices = Segments({k: each.name for k, each in self._switch.choices.items()}, "small")
        self.choices.picked.connect(self._pick)
        self._blurb = Label(role="small", wrap=True)
        words = column(caption(f"Table rule · {self._switch.name}"), self._blurb, spacing=2)
        self.body.addLayout(grow(row(words, self.choices, spacing=14), words))
        self.body.setContentsMargins(16, 9, 12, 9)

    @property
    def _chosen(self) -> str:
        return str(self._editor.evaluation.findings.switches[self._key])

    def refresh(self) -> None:
        self.choices.show_choice(self._chosen)
        self._blurb.setText(self._switch.choices[self._chosen].blurb)

    def _pick(self, choice: str) -> None:
        if self._editor.character.switches.get(self._key, self._switch.default) != choice:
            self._editor.edit(
                "Change a table rule", lambda c: edits.set_switch(c, self._key, choice)
            )
