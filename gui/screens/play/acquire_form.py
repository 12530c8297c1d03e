"""The shop, for gear that is bought or found in play."""

from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.character.model import CustomItem, Thing
from core.play import trading
from core.play.record import describe_entry
from gui.documents.editor import AnyEditor
from gui.screens.build.custom_item import CustomItemForm
from gui.widgets.basics import Button, Label
from gui.widgets.catalogue import Catalogue
from gui.widgets.choices import Segments
from gui.widgets.fields import TextBox
from gui.widgets.form import Form
from gui.widgets.layout import STRETCH, row


class AcquireForm(Form):
    help_page = "play.md"

    def __init__(self, parent: QWidget, editor: AnyEditor) -> None:
        super().__init__(parent, "Add gear", "Press Add beside each thing that is gained.")
        self._editor, self._paid = editor, False
        shop = editor.game.rules.shop
        self.how = Segments({"found": "Found or given", "paid": "Paid for"}, "small")
        self.how.picked.connect(self._set_how)
        self._money = Label(role="muted")
        self.catalogue = Catalogue(shop)
        self.catalogue.setMinimumHeight(max(100, min(320, parent.window().height() - 310)))
        self.catalogue.picked.connect(self._add_ware)
        self.search = TextBox("Search the shop", name="Search the shop")
        self.search.textChanged.connect(lambda words: self.catalogue.show_wares(shop.search(words)))
        self.catalogue.show_wares(shop.search(""))
        custom = Button("Custom item…", lambda: CustomItemForm(self, editor, add=self._add), "link")
        self.add(row(self.how, STRETCH, self._money), row(self.search, custom), self.catalogue)
        self._set_how("found")
        self.ask("Done")
        self.main_button.setDefault(False)
        self.search.returnPressed.connect(self.catalogue.pick_current)

    def _set_how(self, how: str) -> None:
        self._paid, money = how == "paid", self._editor.evaluation.kit.money
        self.how.show_choice(how)
        self._money.setText(f"{money.text} in hand")
        self.catalogue.show_money(money.total if self._paid else None)

    def _add_ware(self, ware_id: str) -> None:
        try:
            self._add(ware_id)
        except MusterError as error:
            self.error.say(str(error), "bad")

    def _add(self, what: str | CustomItem) -> None:
        editor = self._editor
        thing = Thing(ware=what) if isinstance(what, str) else Thing(custom=what)
        gained = trading.acquire(editor.character, editor.evaluation.kit, thing, paid=self._paid)
        editor.commit("Add gear", gained)
        self.error.say(describe_entry(gained.play.log[-1]), "good")
        self._set_how("paid" if self._paid else "found")
