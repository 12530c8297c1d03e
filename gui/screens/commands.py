"""One table of actions drives the menu, the shortcuts and the top bar's buttons."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMenu, QWidget

from core.registry import LISTINGS
from gui.widgets.basics import Button, Placeable, panel, plain_tooltip, row

Key = QKeySequence.StandardKey
_LONGEST_TEXT = 50

# The kinds of screen. An action works, and is in the menu, only on its own.
ROSTER, CHARACTER, PARTY, DESK = "roster", "character", "party", "desk"
_GO, _GM, _KEEPING, _HELP = "Go to", "For the GM", "Trash and backups", "Help"


class ActionSpec(NamedTuple):
    text: str
    keys: QKeySequence.StandardKey | str = ""
    on: tuple[str, ...] = (ROSTER, CHARACTER, PARTY, DESK)
    starts_group: bool = False
    # Submenus keep the whole menu shorter than a small screen.
    under: str = ""


# The handouts that the games roll for a GM, by the names of their actions.
HANDOUTS = {
    f"{game.id}-{handout.id}": (game, handout)
    for game in LISTINGS.values()
    for handout in game.handouts
}
TABS = {"build": "Build", "play": "Play", "print": "Print"}

ACTIONS = {
    "open": ActionSpec("Open a file…", Key.Open),
    "recent": ActionSpec("Recent files"),
    "roster": ActionSpec("Back to the roster", "Ctrl+W", (CHARACTER, PARTY, DESK), under=_GO),
    **{
        f"{tab}-tab": ActionSpec(f"{name} tab", f"Ctrl+{number}", (CHARACTER,), under=_GO)
        for number, (tab, name) in enumerate(TABS.items(), 1)
    },
    "next": ActionSpec("Next step", "Ctrl+PgDown", (CHARACTER, PARTY), under=_GO),
    "back": ActionSpec("Previous step", "Ctrl+PgUp", (CHARACTER, PARTY), under=_GO),
    "next-turn": ActionSpec("Next turn", "Ctrl+T", (PARTY,)),
    "export": ActionSpec("Export PDF…", "Ctrl+E", (CHARACTER,), starts_group=True),
    "find": ActionSpec("Search the roster", "Ctrl+F", (ROSTER,)),
    "select-all": ActionSpec("Select all", "Ctrl+A", (ROSTER,)),
    "party": ActionSpec("Party view", "Ctrl+Shift+P", (ROSTER,)),
    "print": ActionSpec("Print…", Key.Print),
    "save-copy": ActionSpec("Save a character file…", "Ctrl+S", (CHARACTER,)),
    "undo": ActionSpec("Undo", Key.Undo, starts_group=True),
    "redo": ActionSpec("Redo", Key.Redo),
    "history": ActionSpec("History…", "Ctrl+Shift+H", (CHARACTER,)),
    "adjust": ActionSpec("Adjust a value (GM)…", "", (CHARACTER,), starts_group=True, under=_GM),
    "move-rules": ActionSpec("House rules for this character…", on=(CHARACTER,), under=_GM),
    "squad": ActionSpec("Make a squad", "Ctrl+G", under=_GM),
    "sign-up": ActionSpec("Open a sign-up list…", under=_GM),
    "check-table": ActionSpec("Check a table", under=_GM),
    **{
        name: ActionSpec(f"{handout.title} ({game.title})…", under=_GM)
        for name, (game, handout) in HANDOUTS.items()
    },
    "house-rules": ActionSpec("House rules…", under=_GM),
    "trash": ActionSpec("Trash…", under=_KEEPING),
    "back-up": ActionSpec("Back up the roster…", under=_KEEPING),
    "restore": ActionSpec("Restore a backup…", under=_KEEPING),
    "preferences": ActionSpec("Preferences…", "Ctrl+,", starts_group=True),
    "help": ActionSpec("Help", "F1", under=_HELP),
    "keys": ActionSpec("Keyboard shortcuts", "Ctrl+/", under=_HELP),
    "about": ActionSpec("About Muster", under=_HELP),
    "quit": ActionSpec("Quit", "Ctrl+Q"),
}


def make_actions(
    window: QWidget, handlers: Mapping[str, Callable[[], object]]
) -> dict[str, QAction]:
    actions = {}
    for name, spec in ACTIONS.items():
        action = actions[name] = QAction(spec.text, window)
        if isinstance(spec.keys, str):
            action.setShortcut(QKeySequence(spec.keys))
        else:
            action.setShortcuts(spec.keys)
        action.triggered.connect(lambda _=False, name=name: handlers[name]())
        window.addAction(action)
    return actions


def enable_for(actions: Mapping[str, QAction], screen: str) -> None:
    for name, spec in ACTIONS.items():
        actions[name].setEnabled(screen in spec.on)


def show_stepping(actions: Mapping[str, QAction], what: str) -> None:
    """What Next and Previous move between, such as "step". With nothing, they are closed."""
    for name, word in (("next", "Next"), ("back", "Previous")):
        actions[name].setText(f"{word} {what or 'step'}")
        actions[name].setEnabled(bool(what))


def show_undo(actions: Mapping[str, QAction], histories: QUndoGroup) -> None:
    for name, possible, what in (
        ("undo", histories.canUndo(), histories.undoText()),
        ("redo", histories.canRedo(), histories.redoText()),
    ):
        actions[name].setEnabled(possible)
        text = f"{ACTIONS[name].text}: {what}" if what else ACTIONS[name].text
        actions[name].setText(text[:_LONGEST_TEXT].replace("&", "&&"))


class _ActionButton(Button):
    def __init__(self, action: QAction, text: str, role: str) -> None:
        super().__init__(text, action.trigger, role)
        self._action = action
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        keys = self._action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        text = self._action.text().replace("&&", "&")
        self.setToolTip(plain_tooltip(f"{text} ({keys})" if keys else text))


def action_button(action: QAction, text: str, role: str = "quiet") -> Button:
    return _ActionButton(action, text, role)


def handout_buttons(actions: Mapping[str, QAction], game_id: str) -> list[Button]:
    own = {name: handout for name, (game, handout) in HANDOUTS.items() if game.id == game_id}
    return [action_button(actions[name], handout.title, "link") for name, handout in own.items()]


def menu_button(actions: Mapping[str, QAction], screen: str = DESK) -> Button:
    button = Button("Menu", role="quiet")
    menus = {"": QMenu(button)}
    for name, spec in ACTIONS.items():
        if spec.starts_group:
            menus[""].addSeparator()
        if screen in spec.on:
            if spec.under not in menus:
                menus[spec.under] = QMenu(spec.under, menus[""])
                menus[""].addMenu(menus[spec.under])
            menus[spec.under].addAction(actions[name])
    button.setMenu(menus[""])
    return button


def top_bar(*items: Placeable) -> QWidget:
    bar = panel(row(*items, margins=(14, 0, 16, 0)), "bar")
    bar.setFixedHeight(52)
    return bar
