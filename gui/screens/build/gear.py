"""The shop, and the kit bought from it."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from core.base.words import joined
from core.character import edits
from core.character.edits import C
from core.engine.evaluation import E
from core.engine.kit import Kit, Owned
from core.engine.shop import ORDERS
from gui.documents.editor import AnyEditor, Editor
from gui.screens.build.custom_item import CustomItemForm
from gui.screens.build.page import Page
from gui.widgets.basics import Button, Label, ShortLabel, Toggle, caption, plain_tooltip, styled
from gui.widgets.catalogue import OURS_MARK, Catalogue, describe_ware
from gui.widgets.choices import OURS
from gui.widgets.explain import Figure
from gui.widgets.fields import Combo, LineField, Stepper
from gui.widgets.layout import STRETCH, Card, column, grow, panel, reveal_soon, row, scrolling, wide
from gui.widgets.rows import Pager, Rows


class KitRow(QFrame):
    def __init__(self, editor: AnyEditor, index: int, buy: Callable[[str], None]) -> None:
        super().__init__()
        styled(self, role="ruled")
        self._editor, self._index, self._buy = editor, index, buy
        self._shown: Owned | None = None
        self.name = ShortLabel()
        self._detail = ShortLabel(role="small")
        self.count = Stepper()
        self.count.picked.connect(self._set_count)
        self.stash = Button("Stash", lambda: self._toggle("Stash or carry", "stashed"), "link")
        self.ammo = Button("+ Ammo", self._add_ammo, "link")
        self.edit = Button("Edit", lambda: CustomItemForm(self, editor, index), "link")
        self.issue = Button("Issue", lambda: self._toggle("Issue or pay", "issued"), "link")
        self.issue.setToolTip("The GM may issue gear at no cost. The sheet says so.")
        actions = row(grow(self._detail), self.ammo, self.edit, self.issue, self.stash, spacing=0)
        title = row(grow(self.name), self.count)
        self.setLayout(column(title, actions, spacing=0, margins=(0, 6, 8, 2)))

    @property
    def _line(self) -> Owned:
        return self._editor.evaluation.kit.built[self._index]

    def show_line(self, kit: Kit) -> None:
        line = self._line
        if line == self._shown:
            return
        self._shown = line
        item, ware = line.item, line.ware
        self.name.setText(ware.name)
        self.name.setToolTip(plain_tooltip(describe_ware(kit.shop, ware)))
        weight = "stashed" if item.stashed else kit.shop.burden(ware, item.count)
        cost = "issued" if item.issued else kit.shop.currency.text(ware.cost * item.count)
        self._detail.setText(joined([cost, weight]))
        self.count.show_number(item.count, ware.name)
        self.stash.setText("Carry" if item.stashed else "Stash")
        self.stash.setAccessibleName(f"{self.stash.text()} {ware.name}")
        self.stash.setToolTip("Stashed gear is owned but weighs nothing.")
        self.stash.setVisible(kit.shop.weighs or item.stashed)
        self.issue.setText("Pay" if item.issued else "Issue")
        self.issue.setAccessibleName(f"{self.issue.text()} {ware.name}")
        self.ammo.setAccessibleName(f"Buy ammunition for {ware.name}")
        self.edit.setAccessibleName(f"Edit {ware.name}")
        self.issue.setVisible(kit.shop.gm_issues and kit.budget is not None)
        self.ammo.setVisible(line.lacks_ammo)
        self.edit.setVisible(item.custom is not None)

    def _change(self, name: str, **changes: object) -> None:
        self._editor.edit(name, lambda c: edits.change_item(c, self._index, **changes))

    def _toggle(self, name: str, field: str) -> None:
        self._change(name, **{field: not getattr(self._line.item, field)})

    def _set_count(self, count: int) -> None:
        item = self._line.item
        if count > item.count and (ware := self._editor.evaluation.kit.ware_to_buy(item)):
            self._buy(ware)
        else:
            self._change("Change the gear", count=count)

    def _add_ammo(self) -> None:
        if self._line.ware.ammo:
            self._buy(self._line.ware.ammo)


class GearPage(Page[C, E]):
    def __init__(self, editor: Editor[C, E]) -> None:
        words = {"title": "Gear up", "hint": editor.game.rules.text("steps.gear_hint")}
        words["paper_hint"] = "Add what the paper sheet lists. There is no budget."
        super().__init__(editor, words, fills=True)
        self._shop = shop = editor.evaluation.kit.shop
        self.left, self._of_budget = Figure(), Label()
        self.add_to_corner(self.left, self._of_budget)

        self.catalogue = Catalogue(shop)
        self.catalogue.picked.connect(self._bought)
        self.search = LineField("Search the shop", "Search the shop")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.catalogue.pick_current)
        shelves = {ware.category: ware.category for ware in shop.wares.values()}
        self.category = wide(Combo("Category", {"": "Everything", **shelves}), 140)
        self.category.currentIndexChanged.connect(self._filter)
        no_match = "Nothing matches. You can add it as a custom item."
        self._nothing = Label(no_match, "muted", wrap=True)
        self._legend = ShortLabel(f"{OURS_MARK} has a {OURS}; point at it to see", "small")
        custom = Button("Add a custom item…", lambda: CustomItemForm(self, editor), "link")
        orders = {key: name for key, name in ORDERS.items() if shop.weighs or key != "lightest"}
        self.order = wide(styled(Combo("Order", orders), role="small"), 140)
        self.order.currentIndexChanged.connect(self._filter)
        self.affordable = Toggle("Only what I can afford", self._filter, "small")
        self._arranging = panel(row(self.affordable, STRETCH, self.order))
        # In a low window the order and the filter fold away behind this.
        self.sort = Toggle("Sort", lambda: self._arranging.setVisible(self.sort.isChecked()))
        finding = row(self.search, self.category, self.sort, spacing=6)
        shelf = (self._nothing, self.catalogue, self._legend)
        wares = Card(finding, self._arranging, *shelf, margins=(10, 10, 8, 8))

        self.rows: Rows[int, KitRow] = Rows(lambda index: KitRow(editor, index, self._bought))
        self.pager = Pager(self.show_character)
        self.since = Label("As built. The Play tab has the gear as it is now.", "small", wrap=True)
        advice = "Nothing yet. Press Add beside anything in the shop."
        self._empty = Label(advice, "muted", wrap=True)
        self.spent, self.load = Figure("strong"), Figure("strong")
        self._load_name = Label(role="muted")
        self._kit_list = scrolling(column(self.since, self._empty, self.rows, STRETCH))
        head = row(caption("Your kit"), STRETCH, self.spent, 6)
        self.kit_card = Card(head, self.pager, self._kit_list, spacing=4, margins=(14, 10, 4, 8))
        self.kit_card.add(custom, row(self._load_name, STRETCH, self.load, 6))
        self.add(grow(row(grow(wares), self.kit_card, spacing=10)))
        self.first_field = self.search

    def fit(self, *, low: bool) -> None:
        super().fit(low=low)
        self.hint.setVisible(not low)
        self._legend.setVisible(not low)
        self.sort.setVisible(low)
        self._arranging.setVisible(not low or self.sort.isChecked())
        self.kit_card.setFixedWidth(max(276, self.width() * 3 // 8))

    def refresh(self, now: E) -> None:
        kit = now.kit
        self.left.setVisible(kit.left is not None)
        if kit.left and kit.budget:
            self.left.show_left(kit.left)
            self._of_budget.setText(f"of {kit.budget.text} left")
        self.catalogue.show_money(kit.left.total if kit.left else None)
        self.affordable.setVisible(kit.left is not None)
        self._filter()
        for kit_row in self.rows.show_keys(self.pager.page_of(range(len(kit.built)))):
            kit_row.show_line(kit)
        self._empty.setVisible(not kit.built)
        self.spent.show_value(kit.spent)
        played = kit.changed_in_play
        self.since.setVisible(played)
        editor = self.editor
        built = editor.game.evaluate(edits.with_play(editor.character, gear=())) if played else now
        self.load.show_value(built.burden)
        self._load_name.setText(built.load_name)

    def _bought(self, ware_id: str) -> None:
        self.editor.edit(f"Buy {self._shop.wares[ware_id].name}", lambda c: edits.buy(c, ware_id))
        self.search.selectAll()
        wares = [None if item.issued else item.ware for item in self.editor.character.gear]
        if ware_id in wares:
            self.pager.turn_to(wares.index(ware_id))
            reveal_soon(self.rows.widgets[wares.index(ware_id)], self._kit_list)

    def _filter(self) -> None:
        found = self._shop.search(self.search.text(), self.category.key)
        most = self.catalogue.money_left if self.affordable.isChecked() else None
        found = self._shop.arrange(found, self.order.key, most)
        self.catalogue.show_wares(found)
        self._nothing.setVisible(not found)
