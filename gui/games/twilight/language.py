"""Asks which language a point goes on."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from core.games.twilight.creation.edits import language_skill
from core.games.twilight.model import TwilightCharacter
from core.games.twilight.rules import language_id
from gui.games.twilight import TwilightEditor
from gui.widgets.choices import Segments
from gui.widgets.fields import TextBox
from gui.widgets.form import Form, labelled
from gui.widgets.layout import STRETCH, row

# Given the character and the language's skill id.
_Learning = Callable[[TwilightCharacter, str], TwilightCharacter]


class LanguageForm(Form):
    help_page = "games/twilight.md"

    def __init__(self, parent: QWidget, editor: TwilightEditor, change: _Learning) -> None:
        super().__init__(parent, "Which language?", editor.game.rules.text("steps.languages"))
        now = editor.evaluation
        self.name = TextBox("Type one, or pick below")
        usual = [n for n in now.rules.habits.languages if language_id(n) != now.youth.native]
        suggestions = Segments(dict(zip(usual, usual, strict=True)), "small")
        suggestions.picked.connect(self.name.setText)
        self.add(labelled("Language", self.name), row(suggestions, STRETCH))

        def learn() -> None:
            skill_id = language_skill(self.name.text(), now.languages)
            editor.commit("Learn a language", change(editor.character, skill_id))

        self.ask("Learn it", learn)
