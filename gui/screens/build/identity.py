"""Name, player, group, portrait and notes."""

import random
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from core.base.model import revise
from core.character.model import Character
from core.character.portrait import PATTERNS, make_portrait
from core.engine.evaluation import Evaluation
from gui.documents.editor import AnyEditor, Editor
from gui.screens.build.page import Page
from gui.widgets.basics import Button, caption
from gui.widgets.choices import Segments
from gui.widgets.fields import LineField, NotesField
from gui.widgets.form import labelled
from gui.widgets.layout import STRETCH, Card, column, grow, row
from gui.widgets.portrait import Portrait


def set_portrait(editor: AnyEditor, path: Path) -> bool:
    return editor.edit("Set the portrait", lambda c: revise(c, portrait=make_portrait(path)))


class IdentityPage(Page[Character, Evaluation]):
    def __init__(self, editor: Editor[Character, Evaluation]) -> None:
        hint = "Give a name. The rest is optional."
        super().__init__(editor, "Who is this?", hint, fills=True)
        self.name = LineField("Name", "The character's name")
        self.name.textEdited.connect(lambda text: self._type("name", text))
        self.player = LineField("Player", "Your own name")
        self.player.textEdited.connect(lambda text: self._type("player", text))
        self.group = LineField("Group", "A party, squad or scene")
        self.group.textEdited.connect(lambda text: self._type("group", text))
        self.kind = Segments({"pc": "PC", "npc": "NPC"})
        self.kind.picked.connect(
            lambda kind: editor.edit("Choose PC or NPC", lambda c: revise(c, npc=kind == "npc"))
        )
        self.quirk = LineField("Quirk", "One thing that people remember")
        self.quirk.textEdited.connect(lambda text: self._type("quirk", text))
        self.gm_notes = NotesField("GM's notes", "Secrets and plans, kept off the sheet")
        self.gm_notes.edited.connect(lambda text: self._type("gm_notes", text))
        self.notes = NotesField("Notes", "Background, looks, friends, enemies…")
        self.notes.edited.connect(lambda text: self._type("notes", text))
        self._portrait = Portrait(editor.character)
        self._remove = Button("Remove", self._remove_portrait, "link")
        fields = column(
            column(
                caption("Name"), row(self.name, Button("Suggest one", self._suggest)), spacing=4
            ),
            row(
                labelled("Player", self.player),
                labelled("Group", self.group),
                labelled("Kind", self.kind),
            ),
            labelled("Quirk", self.quirk),
            STRETCH,
            spacing=10,
        )
        choose = Button("Choose a portrait…", self._choose_portrait, "link")
        choose.setToolTip("Or drop a picture on the window.")
        picture = column(self._portrait, choose, self._remove, STRETCH, spacing=2)
        self.body.addWidget(Card(grow(row(fields, picture, spacing=18), fields)))
        notes = row(
            labelled("Notes", self.notes), labelled("GM's notes", self.gm_notes), spacing=14
        )
        self.body.addWidget(Card(notes), 1)
        self.first_field = self.name

    def refresh(self, now: Evaluation) -> None:
        character = self.editor.character
        self.name.show_text(character.name)
        self.player.show_text(character.player)
        self.group.show_text(character.group)
        self.kind.show_choice("npc" if character.npc else "pc")
        self.quirk.show_text(character.quirk)
        self.notes.show_text(character.notes)
        self.gm_notes.show_text(character.gm_notes)
        self._portrait.show_character(character)
        self._remove.setVisible(bool(character.portrait))

    def _type(self, field: str, text: str) -> None:
        # Each paragraph undoes by itself.
        paragraph = text.count("\n")
        name = field.replace("gm_", "GM's ")
        self.editor.edit(
            f"Type the {name}", lambda c: revise(c, **{field: text}), merge=f"{field}:{paragraph}"
        )

    def _suggest(self) -> None:
        name = self.editor.game.suggest_name(self.editor.character, random.Random())
        self.editor.edit("Suggest a name", lambda c: revise(c, name=name))

    def _choose_portrait(self) -> None:
        pictures = f"Pictures ({PATTERNS});;All files (*)"
        chosen, _ = QFileDialog.getOpenFileName(
            self, "Choose a portrait", str(Path.home()), pictures
        )
        if chosen:
            set_portrait(self.editor, Path(chosen))

    def _remove_portrait(self) -> None:
        self.editor.edit("Remove the portrait", lambda c: revise(c, portrait=""))
