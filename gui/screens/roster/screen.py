"""The first screen: a welcome while the roster is empty, and then the characters."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from core.engine.listing import Listing
from core.registry import LISTINGS
from gui.screens.commands import ROSTER, action_button, handout_buttons, menu_button, top_bar
from gui.screens.gm.entrance import desk_card
from gui.screens.houserules.house_rules import chosen_titles
from gui.screens.roster.feed import RosterFeed
from gui.widgets import theme
from gui.widgets.basics import (
    STRETCH,
    Button,
    Card,
    Label,
    Placeable,
    caption,
    column,
    grow,
    panel,
    row,
    scrolling,
    wide,
)
from gui.widgets.focus import Stack

if TYPE_CHECKING:
    from gui.screens.roster.browser import Browser
    from gui.screens.roster.cards import CharacterCards


def _icon(size: int) -> Label:
    label = Label()
    label.setPixmap(theme.app_icon().pixmap(size, size))
    return label


class RosterScreen(QWidget):
    """The welcome and the list are each built when first shown, so a start pays for only one."""

    # Each carries a game.
    build = Signal(object)
    roll = Signal(object)
    copy = Signal(object)
    blank = Signal(object)
    squad = Signal(object)
    # Carries the name of what to do, and the summaries to do it to.
    asked = Signal(str, object)

    def __init__(self, actions: Mapping[str, QAction], feed: RosterFeed) -> None:
        super().__init__()
        self._feed, self._actions = feed, actions
        feed.changed.connect(self._show_roster)
        self.game_cards: list[tuple[str, Card]] = []
        self._pack_names: list[tuple[str, Label]] = []
        self._wanted_group: str | None = None
        self.unreadable = Label(wrap=True)
        self._stack = Stack()
        bar = top_bar(
            _icon(26),
            Label("Muster", "heading"),
            STRETCH,
            action_button(actions["open"], "Open a file…"),
            action_button(actions["house-rules"], "House rules"),
            action_button(actions["trash"], "Trash"),
            menu_button(actions, ROSTER),
        )
        self.unreadable.setContentsMargins(28, 12, 28, 0)
        self.setLayout(grow(column(bar, self.unreadable, self._stack, spacing=0), self._stack))

    @cached_property
    def browser(self) -> "Browser":
        from gui.screens.roster.browser import Browser

        browser = Browser(self._feed)
        browser.asked.connect(self.asked)
        return browser

    @property
    def cards(self) -> "CharacterCards":
        return self.browser.cards

    @cached_property
    def welcome(self) -> QScrollArea:
        cards = QGridLayout()
        cards.setSpacing(12)
        for place, game in enumerate(LISTINGS.values()):
            cards.addWidget(wide(self._game_card(game, full=True), 390), *divmod(place, 2))
        cards.addWidget(desk_card(self._actions, full=True), cards.rowCount(), 0, 1, 2)
        promise = Label("A legal character on paper in minutes. No rulebook needed.", "muted")
        words = column(Label("Welcome to Muster", "hero"), promise, spacing=0)
        hint = Label("Have Muster PDFs, character files or a folder? Drop them here.", "muted")
        page = column(
            STRETCH,
            row(STRETCH, _icon(60), words, STRETCH, spacing=16),
            row(STRETCH, cards, STRETCH),
            row(STRETCH, hint, STRETCH),
            STRETCH,
            spacing=18,
            margins=(24, 4, 24, 20),
        )
        self._stack.addWidget(area := scrolling(page))
        self.show_house_rules()
        return area

    def show_house_rules(self) -> None:
        titles = chosen_titles()
        for game_id, label in self._pack_names:
            label.say(f"House rules: {titles.get(game_id)}", "caution")
            label.setVisible(game_id in titles)

    def show_group_next(self, name: str) -> None:
        """When the roster is next listed, so that no search hides newcomers. "" shows everyone."""
        self._wanted_group = name

    def take_key(self, event: QKeyEvent) -> None:
        """One that no control wanted."""
        if not (self.isVisible() and self._feed.summaries):
            return
        browser, held = self.browser, event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        if event.key() == Qt.Key.Key_Escape:
            browser.step_back()
        elif event.key() == Qt.Key.Key_Delete and browser.ticked:
            self.asked.emit("delete", browser.ticked)
        elif event.text().isalnum() and not held:
            browser.type_search(event.text())

    def _show_roster(self) -> None:
        feed = self._feed
        self._stack.setCurrentWidget(self._list if feed.summaries else self.welcome)
        if self._wanted_group is not None and feed.summaries:
            self.browser.show_roster()
            self.browser.show_group(self._wanted_group)
        self._wanted_group = None
        self.unreadable.say(f"Could not open {feed.error}.", "bad")
        self.unreadable.setVisible(bool(feed.error))

    def _game_card(self, game: Listing, *, full: bool) -> Card:
        about: list[Placeable] = (
            [Label(game.credit, "small"), 6, Label(game.pitch, wrap=True)] if full else []
        )
        pack_name = Label(role="small", wrap=True)
        self._pack_names.append((game.id, pack_name))
        title = Label(game.title, "title" if full else "heading")
        head = row(title, STRETCH, *handout_buttons(self._actions, game.id))
        card = Card(
            column(
                head,
                *about,
                pack_name,
                *([STRETCH] if full else []),
                spacing=0,
                margins=(6, 0, 8 if full else 0, 2 if full else 0),
            ),
            row(
                Button("Build one", lambda: self.build.emit(game), "primary"),
                Button("Roll one for me", lambda: self.roll.emit(game)),
                STRETCH,
                margins=(6, 0, 0, 0),
            ),
            row(
                Button("Copy from paper", lambda: self.copy.emit(game), "link"),
                Button("Blank sheet", lambda: self.blank.emit(game), "link"),
                *([Button("Squad of NPCs", lambda: self.squad.emit(game), "link")] if full else []),
                STRETCH,
                spacing=2,
            ),
            spacing=6,
        )
        card.body.setContentsMargins(8, 9, 6, 6)
        self.game_cards.append((game.id, card))
        return card

    @cached_property
    def _list(self) -> QWidget:
        games = column(
            caption("Running a game?"),
            desk_card(self._actions, full=False),
            6,
            caption("New character"),
            *(self._game_card(game, full=False) for game in LISTINGS.values()),
            STRETCH,
            margins=(12, 14, 12, 12),
        )
        rail = wide(panel(column(scrolling(games)), "rail"), 284)
        self._stack.addWidget(page := panel(grow(row(rail, self.browser, spacing=0), self.browser)))
        self.show_house_rules()
        return page
