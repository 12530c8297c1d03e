"""The first screen: a welcome while the roster is empty, and then the characters."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from core.listing import Listing
from core.registry import LISTINGS
from core.words import count
from gui import theme
from gui.actions import action_button, aid_buttons, menu_button, top_bar
from gui.gm.entrance import desk_card
from gui.packs.house_rules import chosen_titles
from gui.roster.cards import CharacterCards
from gui.roster.feed import RosterFeed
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


def _icon(size: int) -> Label:
    label = Label()
    label.setPixmap(theme.app_icon().pixmap(size, size))
    return label


def _centred(label: Label) -> Label:
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class RosterScreen(QWidget):
    # Each carries a game.
    build = Signal(object)
    roll = Signal(object)
    copy = Signal(object)
    blank = Signal(object)
    squad = Signal(object)

    def __init__(self, actions: Mapping[str, QAction], feed: RosterFeed) -> None:
        super().__init__()
        self._feed, self._actions = feed, actions
        feed.changed.connect(self._show_roster)
        self.cards = CharacterCards()
        self.game_cards: list[tuple[str, Card]] = []
        self._pack_names: list[tuple[str, Label]] = []
        self.unreadable = Label(wrap=True)
        self._count = Label(role="muted")
        self.welcome = scrolling(self._welcome_layout())
        self._list = panel(self._list_layout())
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self._stack.addWidget(self._list)
        bar = top_bar(
            _icon(26),
            Label("Muster", "heading"),
            STRETCH,
            action_button(actions["open"], "Open a file…"),
            action_button(actions["house-rules"], "House rules"),
            action_button(actions["trash"], "Trash"),
            menu_button(actions),
        )
        self.unreadable.setContentsMargins(28, 12, 28, 0)
        self.setLayout(grow(column(bar, self.unreadable, self._stack, spacing=0), self._stack))
        self.show_house_rules()

    def show_house_rules(self) -> None:
        titles = chosen_titles()
        for game_id, label in self._pack_names:
            label.say(f"House rules: {titles.get(game_id)}", "caution")
            label.setVisible(game_id in titles)

    def _show_roster(self) -> None:
        feed = self._feed
        self.cards.show_summaries(feed.summaries)
        hint = f"Reading {feed.waiting} more…" if feed.waiting else "Click one to edit or print it."
        self._count.setText(f"{count(len(feed.summaries), 'character')}. {hint}")
        self._stack.setCurrentWidget(self._list if feed.summaries else self.welcome)
        self.unreadable.say(f"Could not open {feed.error}.", "bad")
        self.unreadable.setVisible(bool(feed.error))

    def _game_card(self, game: Listing, *, full: bool) -> Card:
        about: list[Placeable] = (
            [Label(game.credit, "small"), 6, Label(game.pitch, wrap=True)] if full else []
        )
        pack_name = Label(role="small", wrap=True)
        self._pack_names.append((game.id, pack_name))
        title = Label(game.title, "title" if full else "heading")
        card = Card(
            column(
                row(title, STRETCH, *aid_buttons(self._actions, game.id)),
                *about,
                pack_name,
                spacing=0,
            ),
            row(
                Button("Build one", lambda: self.build.emit(game), "primary"),
                Button("Roll one for me", lambda: self.roll.emit(game)),
                STRETCH,
            ),
            row(
                Button("Copy from paper", lambda: self.copy.emit(game), "link"),
                Button("Blank sheet", lambda: self.blank.emit(game), "link"),
                *([Button("Squad of NPCs", lambda: self.squad.emit(game), "link")] if full else []),
                STRETCH,
                spacing=2,
            ),
        )
        card.body.setContentsMargins(16, 10, 16, 6)
        self.game_cards.append((game.id, card))
        return card

    def _welcome_layout(self) -> QVBoxLayout:
        cards = QGridLayout()
        cards.setSpacing(12)
        for place, game in enumerate(LISTINGS.values()):
            cards.addWidget(wide(self._game_card(game, full=True), 360), *divmod(place, 2))
        cards.addWidget(desk_card(self._actions, full=True), cards.rowCount(), 0, 1, 2)
        return column(
            STRETCH,
            row(STRETCH, _icon(48), Label("Welcome to Muster", "hero"), STRETCH, spacing=14),
            _centred(Label("A legal character on paper in minutes. No rulebook needed.", "muted")),
            18,
            row(STRETCH, cards, STRETCH),
            18,
            _centred(
                Label("Have a Muster PDF or character file? Drop it on this window.", "muted")
            ),
            STRETCH,
            margins=(24, 16, 24, 16),
        )

    def _list_layout(self) -> QHBoxLayout:
        games = column(
            desk_card(self._actions, full=False),
            caption("New character"),
            *(self._game_card(game, full=False) for game in LISTINGS.values()),
            STRETCH,
            margins=(18, 20, 18, 16),
        )
        characters = column(
            column(Label("Your characters", "title"), self._count, spacing=0),
            self.cards,
            spacing=12,
            margins=(24, 14, 4, 0),
        )
        rail = wide(panel(column(scrolling(games)), "rail"), 320)
        return grow(row(rail, characters, spacing=0), characters)
