"""The people from the character's past."""

from functools import partial

from core.games.twilight.creation import edits
from core.games.twilight.creation.evaluation import ContactLine, TwilightEvaluation
from gui.games.twilight import TwilightEditor, TwilightPage
from gui.screens.build.page import edit_button
from gui.widgets.basics import Button, Label, ShortLabel
from gui.widgets.choices import Segments
from gui.widgets.fields import LineField
from gui.widgets.layout import STRETCH, Card, grow, row, wide
from gui.widgets.rows import Rows


def change_contact(
    editor: TwilightEditor, name: str, place: int, field: str, value: object
) -> None:
    merge = f"contact:{place}:{field}" if isinstance(value, str) else ""
    editor.edit(name, lambda c: edits.set_contact(c, place, **{field: value}), merge=merge)


class ContactRow(Card):
    def __init__(self, editor: TwilightEditor, place: int) -> None:
        super().__init__(spacing=4, margins=(14, 7, 12, 8))
        self._editor, self._place = editor, place
        self._title = ShortLabel(role="caption")
        self.name, self.notes = wide(LineField("Who"), 230), LineField("Notes", "Notes")
        change = partial(change_contact, editor, "Change a contact", place)
        self.name.textEdited.connect(partial(change, "name"))
        self.notes.textEdited.connect(partial(change, "notes"))
        self.kind = Segments({"generic": "Generic", "solid": "Solid"}, "small")
        self.kind.picked.connect(lambda kind: change("solid", kind == "solid"))
        self.remove = Button("Remove", self._remove, "link")
        self.add(row(self._title, STRETCH, self.remove))
        self.add(row(self.name, grow(self.notes), self.kind))

    def show_contact(self, line: ContactLine) -> None:
        title = f"Term {line.source} · {line.kind}" if line.source else "Another contact"
        self._title.setText(title.upper())
        self.name.setPlaceholderText(line.suggestion or "Who")
        self.name.show_text(line.contact.name)
        self.notes.show_text(line.contact.notes)
        self.kind.show_choice("solid" if line.contact.solid else "generic")
        self.remove.setVisible(not line.source)

    def _remove(self) -> None:
        index = self._place - len(self._editor.evaluation.life.terms)
        self._editor.edit("Remove a contact", lambda c: edits.remove_contact(c, index))


class ContactsPage(TwilightPage):
    def __init__(self, editor: TwilightEditor) -> None:
        super().__init__(editor, editor.game.rules.texts("steps.contacts"))
        add = edit_button(editor, "Add a contact", "Add a contact", edits.add_contact, "")
        self.add_to_corner(add)
        self.rows: Rows[int, ContactRow] = Rows(lambda place: ContactRow(editor, place), spacing=6)
        self._empty = Card(Label(self.words["nobody"], "muted"))
        self.add(self._empty, self.rows)

    def refresh(self, now: TwilightEvaluation) -> None:
        lines = now.contacts
        for contact_row, line in zip(self.rows.show_keys(range(len(lines))), lines, strict=True):
            contact_row.show_contact(line)
        self._empty.setVisible(not lines)
