"""Moves a character to other house rules, showing first what that would change."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.base.words import same_name
from core.character.pack import Pack
from core.houserules.differences import rule_differences
from core.output.judging import consequences, move
from core.registry import GAMES
from core.storage.pack_library import Library
from gui.documents.editor import AnyEditor
from gui.screens.houserules.pages import bulleted
from gui.widgets.basics import Button, Label, caption
from gui.widgets.dialog import LargeDialog
from gui.widgets.fields import Combo
from gui.widgets.layout import STRETCH, Card, column, grow, headline, row, scrolling


class MoveDialog(LargeDialog):
    help_page = "house-rules.md"

    def __init__(self, parent: QWidget, editor: AnyEditor, library: Library) -> None:
        super().__init__(parent, "House rules for this character", QSize(720, 600))
        self._editor, self._library = editor, library
        own = editor.character.pack
        usable = library.usable(editor.character.game)
        self._packs = list(dict.fromkeys([own, None, *usable]))
        titles = {str(place): self._title(pack, own) for place, pack in enumerate(self._packs)}
        self.choice = Combo("House rules", titles)
        self.choice.activated.connect(self._show)
        self._rules_title = caption("")
        self.consequences, self.differences = Label(wrap=True), Label(wrap=True)
        self._effects_card = Card(caption("For this character"), self.consequences)
        self.move_button = Button("Move the character", self._apply, "primary")
        self._keep = Button("Add its pack to my house rules", self._keep_pack, "link")
        self._keep.setVisible(own is not None and own not in usable)
        self._news = Label(role="small", wrap=True)
        intro = "Pick other rules to see what would change. Nothing chosen or rolled is taken away."
        if not usable:
            intro = "You have no packs for this game. Make or import one in House rules."
        top = column(headline("House rules", intro), self.choice, margins=(20, 14, 20, 10))
        rules = Card(self._rules_title, self.differences)
        area = scrolling(column(self._effects_card, rules, STRETCH, margins=(20, 0, 20, 12)))
        left = row(self._keep, grow(self._news))
        self.lay_out(
            top, grow(area), footer=(left, Button("Cancel", self.reject), self.move_button)
        )
        self._show()
        self.open()

    @staticmethod
    def _title(pack: Pack | None, own: Pack | None) -> str:
        title = pack.title if pack else "The standard rules"
        if pack == own:
            return f"{title} (in use)"
        alike = pack and own and same_name(pack.title, own.title)
        return f"{title} (your edited copy)" if alike else title

    @property
    def _chosen(self) -> Pack | None:
        return self._packs[self.choice.currentIndex()]

    def _show(self) -> None:
        character, pack = self._editor.character, self._chosen
        moving = pack != character.pack
        self.move_button.setEnabled(moving)
        self._effects_card.setVisible(moving)
        outline = GAMES[character.game].outline()
        lines = rule_differences(outline, character.pack if moving else None, pack)
        self._rules_title.setText("IN THE RULES" if moving else "BESIDE THE STANDARD RULES")
        notes = f"{pack.notes.strip()}\n\n" if pack and pack.notes.strip() else ""
        self.differences.setText(notes + (bulleted(lines) or "Nothing differs."))
        if moving:
            changes = consequences(character, move(character, pack))
            self.consequences.setText(bulleted(changes) or "No value or problem changes.")

    def _apply(self) -> None:
        pack = self._chosen
        self.accept()
        self._editor.edit("Change the house rules", lambda character: move(character, pack))

    def _keep_pack(self) -> None:
        try:
            if pack := self._editor.character.pack:
                self._library.add(pack)
        except MusterError as error:
            self._news.say(str(error), "bad")
        else:
            self._keep.hide()
            self._news.say("It is in Menu › For the GM › House rules now.")
