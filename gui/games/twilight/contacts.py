"""The people from the character's past."""

from core.games.twilight.creation import edits
from core.games.twilight.creation.evaluation import ContactLine, TwilightEvaluation
from gui.games.twilight import TwilightEditor, TwilightPage
from gui.widgets.basics import Button, Label, ShortLabel
from gui.widgets.choices import Segments
from gui.widgets.fields import LineField
from gui.widgets.layout import STRETCH, Card, grow, row, wide
from gui.widgets.rows import Rows


class ContactRow(Card):
    def __init__(self, editor: TwilightEditor, place: int) -> None:
        super().__init__(spacing=4)
        self._editor, self._place = editor, place
        self._title = ShortLabel(role="caption")
        self.name, self.notes = wide(LineField("Who"), 230), LineField("Notes", "Notes")
        self.name.textEdited.connect(lambda text: self._change("name", text))
        self.notes.textEdited.connect(lambda text: self._change("notes", text))
        self.kind = Segments({"generic": "Generic", "solid": "Solid"}, "small")
        self.kind.picked.connect(lambda kind: self._change("solid", kind == "solid"))
        self.remove = Button("Remove", self._remove, "link")
        self.body.addLayout(row(self._title, STRETCH, self.remove))
        self.body.addLayout(grow(row(self.name, self.notes, self.kind), self.notes))
        self.body.setContentsMargins(14, 7, 12, 8)

    def show_contact(self, line: ContactLine) -> None:
        self._title.setText(
            (f"Term {line.source} · {line.kind}" if line.source else "Another contact").upper()
        )
        self.name.setPlaceholderText(line.suggestion or "Who")
        self.name.show_text(line.contact.name)
        self.notes.show_text(line.contact.notes)
        self.kind.show_choice("solid" if line.contact.solid else "generic")
        self.remove.setVisible(not line.source)

    def _change(self, field: str, value: object) -> None:
        merge = f"contact:{self._place}:{field}" if isinstance(value, str) else ""
        self._editor.edit(
            "Change a contact",
            lambda c: edits.set_contact(c, self._place, **{field: value}),
            merge=merge,
        )

    def _remove(self) -> None:
        index = self._place - len(self._editor.evaluation.life.terms)
        self._editor.edit("Remove a contact", lambda c: edits.remove_contact(c, index))


class ContactsPage(TwilightPage):
    def __init__(self, editor: TwilightEditor) -> None:
        hint = "Optional: name them now or leave it to play. A contact turns solid once you meet."
        super().__init__(editor, "Who do you know?", hint)
        self.corner.addWidget(
            Button("Add a contact", lambda: editor.edit("Add a contact", edits.add_contact))
        )
        self.rows: Rows[int, ContactRow] = Rows(lambda place: ContactRow(editor, place), spacing=6)
        empty = (
            "Add any that the paper sheet lists."
            if editor.character.by_hand
            else "Each term brings one."
        )
        self._empty = Card(Label(f"Nobody yet. {empty}", "muted"))
        self.body.addWidget(self._empty)
        self.body.addWidget(self.rows)

    def refresh(self, now: TwilightEvaluation) -> None:
        lines = now.contacts
        for contact_row, line in zip(self.rows.show_keys(range(len(lines))), lines, strict=True):
            contact_row.show_contact(line)
        self._empty.setVisible(not lines)
