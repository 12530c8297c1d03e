"""Name, player, portrait and notes."""

import random
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFileDialog

from core.character import Character
from core.evaluation import Evaluation
from core.model import revise
from core.portrait import SUFFIXES, make_portrait
from gui.editor import Editor
from gui.widgets.basics import STRETCH, Button, Card, Label, caption, column, grow, row
from gui.widgets.fields import LineField, NotesField
from gui.widgets.form import labelled
from gui.widgets.portrait import Portrait
from gui.wizard.page import Page


def set_portrait(editor: Editor[Any, Any], path: Path) -> bool:
    return editor.edit("Set the portrait", lambda c: revise(c, portrait=make_portrait(path)))


class IdentityPage(Page[Character, Evaluation]):
    def __init__(self, editor: Editor[Character, Evaluation]) -> None:
        hint = "Give a name. The rest is optional, and all of it prints on the sheet."
        super().__init__(editor, "Who is this?", hint, fills=True)
        self.name = LineField("Name", "The character's name")
        self.name.textEdited.connect(lambda text: self._type("name", text))
        self.player = LineField("Player", "Your own name")
        self.player.textEdited.connect(lambda text: self._type("player", text))
        self.notes = NotesField("Notes", "Background, looks, friends, enemies…")
        self.notes.edited.connect(lambda text: self._type("notes", text))
        self._portrait = Portrait(editor.character)
        self._remove = Button("Remove", self._remove_portrait, "link")
        fields = column(
            column(
                caption("Name"), row(self.name, Button("Suggest one", self._suggest)), spacing=4
            ),
            labelled("Player", self.player),
            row(
                Button("Choose a portrait…", self._choose_portrait),
                self._remove,
                Label("or drop a picture on the window", "small"),
                STRETCH,
            ),
            spacing=10,
        )
        self.body.addWidget(Card(grow(row(fields, self._portrait, spacing=18), fields)))
        self.body.addWidget(Card(labelled("Notes", self.notes)), 1)
        self.setFocusProxy(self.name)

    def refresh(self, now: Evaluation) -> None:
        character = self.editor.character
        self.name.show_text(character.name)
        self.player.show_text(character.player)
        self.notes.show_text(character.notes)
        self._portrait.show_character(character)
        self._remove.setVisible(bool(character.portrait))

    def _type(self, field: str, text: str) -> None:
        # Each paragraph undoes by itself.
        paragraph = text.count("\n")
        self.editor.edit(
            f"Type the {field}", lambda c: revise(c, **{field: text}), merge=f"{field}:{paragraph}"
        )

    def _suggest(self) -> None:
        name = self.editor.game.suggest_name(self.editor.character, random.Random())
        self.editor.edit("Suggest a name", lambda c: revise(c, name=name))

    def _choose_portrait(self) -> None:
        pictures = f"Pictures ({' '.join('*' + suffix for suffix in SUFFIXES)})"
        chosen, _ = QFileDialog.getOpenFileName(
            self, "Choose a portrait", str(Path.home()), pictures
        )
        if chosen:
            set_portrait(self.editor, Path(chosen))

    def _remove_portrait(self) -> None:
        self.editor.edit("Remove the portrait", lambda c: revise(c, portrait=""))
