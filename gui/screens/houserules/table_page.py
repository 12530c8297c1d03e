"""The editor's page for one table: its entries on the left, and the chosen one's form."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter

from core.base.words import joined
from core.houserules.draft import ADDED, CHANGED, REMOVED, Draft
from core.houserules.slots import ANY
from gui.screens.houserules.field_grid import FieldGrid
from gui.screens.houserules.pages import PackPage, bulleted
from gui.widgets import theme
from gui.widgets.basics import Button, Label, ShortLabel
from gui.widgets.fields import NameBox, TextBox
from gui.widgets.form import Form, labelled
from gui.widgets.layout import STRETCH, Card, column, grow, panel, row, scrolling, wide
from gui.widgets.painted_list import PaintedList
from gui.widgets.painting import RIGHT, draw_box, draw_text

_MISTAKE = "mistake"


class EntryList(PaintedList):
    def __init__(self, name: str) -> None:
        super().__init__(name, row_height=28)
        self._entries: Mapping[str, tuple[str, str]] = {}

    @property
    def current(self) -> str | None:
        return self.keys[self.currentRow()] if 0 <= self.currentRow() < len(self.keys) else None

    def show_entries(self, entries: Mapping[str, tuple[str, str]], current: str | None) -> None:
        self._entries, scrolled = entries, self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.show_rows({key: joined(each, ", ") for key, each in entries.items()})
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            self.setCurrentRow(self.keys.index(current) if current in self.keys else 0)

    def paint_row(self, painter: QPainter, area: QRectF, key: str) -> None:
        name, state = self._entries[key]
        if key == self.current:
            edge = theme.FOCUS if self.hasFocus() else theme.ACCENT
            draw_box(painter, area, 6, theme.CARD, edge, 2 if self.hasFocus() else 1)
        font, inner = theme.font(bold=key == self.current), area.adjusted(8, 0, -8, 0)
        font.setStrikeOut(state == REMOVED)
        colour = theme.MUTED if state == REMOVED else theme.INK
        draw_text(painter, inner.adjusted(0, 0, -54 if state else 0, 0), name, font, colour)
        tone = {_MISTAKE: theme.BAD, ADDED: theme.GOOD}.get(state, theme.CAUTION)
        draw_text(painter, inner, state, theme.font(12), tone, RIGHT)


class TablePage(PackPage):
    def __init__(self, draft: Draft, table: str) -> None:
        super().__init__(draft)
        self._table, self._about = table, draft.outline.guide.tables[table]
        about, fields = self._about, draft.slot((table, ANY)).within
        self.search = TextBox("Search", name=f"Search {about.label}")
        self.search.textEdited.connect(self.refresh)
        self.entries = EntryList(about.label)
        self.entries.currentRowChanged.connect(self._show_entry)
        self.grid = FieldGrid(draft, (table, ANY), [(fields[name].key,) for name in about.form])
        self.grid.changed.connect(self._follow)
        self._title, self.remark = ShortLabel(role="heading"), Label(role="small", wrap=True)
        self._copy = Button("Duplicate…", lambda: self._ask_name(self.entries.current), "link")
        self._reset = Button("", lambda: self._change(draft.reset), "link")
        self._remove = Button("Remove", lambda: self._change(draft.remove), "link")
        heading = row(grow(self._title), self._copy, self._reset, self._remove, spacing=2)
        self._card = Card(heading, self.remark, self.grid)
        self._no_match = Label("Nothing has that name.", "muted")
        add = Button(f"New {about.one}…", lambda: self._ask_name(None), "primary")
        title, finding = row(Label(about.label, "title"), STRETCH), row(self.search, add, spacing=6)
        left = column(title, finding, grow(self.entries), margins=(20, 14, 0, 6))
        hint = [Label(about.help, "muted", wrap=True)] if about.help else []
        right = column(*hint, self._card, self._no_match, STRETCH, margins=(4, 14, 14, 14))
        self.setLayout(row(wide(panel(left), 290), scrolling(right)))

    def refresh(self) -> None:
        self._show_list(self.entries.current)
        self._show_entry()

    def reveal(self, entry: str | None) -> None:
        self.search.clear()
        self._show_list(entry)
        self._show_entry()

    def _show_list(self, current: str | None, *, keep: bool = False) -> None:
        """With `keep`, the entry being edited stays listed, though its name no longer matches."""
        words, shown = self.search.text().casefold().split(), {}
        for key, (name, state) in self.draft.entries(self._table).items():
            if all(word in name.casefold() for word in words) or (keep and key == current):
                shown[key] = (name, _MISTAKE if self.draft.causes((self._table, key)) else state)
        self.entries.show_entries(shown, current)

    def _show_entry(self) -> None:
        key = self.entries.current
        self._card.setVisible(key is not None)
        self._no_match.setVisible(key is None)
        if key:
            self.grid.show_entry((self._table, key))
            self._show_state(key)

    def _show_state(self, key: str) -> None:
        name, state = self.draft.entries(self._table)[key]
        needed = key in self._about.needed
        self._title.setText(name)
        self.grid.setVisible(state != REMOVED)
        self._copy.setVisible(state != REMOVED)
        self._remove.setVisible(state != REMOVED and not needed)
        self._reset.setText("Put back" if state == REMOVED else "Reset")
        self._reset.setVisible(state in (CHANGED, REMOVED))
        mistakes = self.draft.mistakes_without(self._table, key) if state == REMOVED else ()
        if mistakes:
            self.remark.say_or_hide(bulleted(map(self.draft.describe, mistakes)), "bad")
        elif state == REMOVED:
            self.remark.say_or_hide("These house rules leave it out.")
        else:
            why_kept = "The game's own rules need this, so it cannot be removed."
            self.remark.say_or_hide(why_kept if needed else "")

    def _follow(self) -> None:
        if key := self.entries.current:
            self.changed_entry = key
            self._show_list(key, keep=True)
            self._show_state(key)
        self.changed.emit()

    def _ask_name(self, like: str | None) -> None:
        """First, because the id is made from it and must not change once characters hold it."""
        copied = f"It starts as a copy of {self._title.text()}."
        form = Form(self, f"New {self._about.one}", copied if like else "Its figures come next.")
        name = NameBox(most=self.draft.slot((self._table, ANY, "name")).bounds[1])
        form.add(labelled("Name", name))
        form.ask("Add", lambda: self._add(name.name(), like))

    def _add(self, name: str, like: str | None) -> None:
        self.changed_entry = self.draft.add(self._table, name, like)
        self.reveal(self.changed_entry)
        self.changed.emit()

    def _change(self, change: Callable[[str, str], None]) -> None:
        if key := self.entries.current:
            # Leaving a field finishes what was being typed in it.
            self.setFocus()
            self.changed_entry = key
            change(self._table, key)
            self.refresh()
            self.changed.emit()
