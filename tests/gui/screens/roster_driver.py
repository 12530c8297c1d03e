"""Works the roster as a GM does."""

from functools import cache
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from core.base.model import revise
from core.generation.characters import generate
from core.registry import GAMES
from gui.screens.roster.card_painter import tick_area
from tests.driver import LEFT, PLAIN
from tests.rosters import adopt, load

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@cache
def people(game, *names, **fields):
    made = islice(generate(GAMES[game], " ".join(names)), len(names))
    return [revise(each, name=name, **fields) for each, name in zip(made, names, strict=True)]


class Clerk:
    def __init__(self, user, characters):
        self.user = user
        adopt(user.window.roster, characters)
        user.window.roster_screen.feed.refresh()
        user.settle()
        self.browser = user.window.roster_screen.browser
        self.cards = self.browser.cards
        user.pick(self.browser.filters.order, "name")

    @property
    def shown(self):
        self.user.settle()
        return [each.title for each in self.cards.shown]

    @property
    def ticked(self):
        return [each.title for each in self.browser.ticked]

    @property
    def saved(self):
        self.user.settle()
        return {e.character.name: e.character for e in load(self.user.window.roster)[0]}

    def click(self, name, held=PLAIN, *, on_tick=False):
        cell = self.cards.visualItemRect(self.cards.item(self.shown.index(name)))
        at = (tick_area(cell) if on_tick else cell).center()
        self.user.qtbot.mouseClick(self.cards.viewport(), LEFT, held, at)
        self.user.settle()

    def tick(self, *names):
        for name in names:
            self.click(name, on_tick=True)

    def more(self, text):
        """Clicking the button would not return until its menu closed."""
        button = self.user.window.roster_screen.menus.more
        menu: QMenu = button.menu()
        menu.popup(button.mapToGlobal(button.rect().topLeft()))
        action = next(each for each in menu.actions() if each.text().startswith(text))
        self.user.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.user.settle()

    def undo(self):
        self.user.window.activateWindow()
        self.user.settle()
        self.user.key(Qt.Key.Key_Z, CTRL)
