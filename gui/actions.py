"""One table of actions drives the menu, the shortcuts and the top bar's buttons."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMenu, QWidget

from core.registry import LISTINGS
from gui.widgets.basics import Button, Placeable, panel, plain_tooltip, row

Key = QKeySequence.StandardKey
_LONGEST_TEXT = 50


@dataclass(frozen=True)
class ActionSpec:
    text: str
    keys: QKeySequence.StandardKey | str = ""
    needs_character: bool = False
    starts_group: bool = False


# The handouts that the games roll for a GM, by the names of their actions.
AIDS = {f"{game.id}-{aid.id}": (game, aid) for game in LISTINGS.values() for aid in game.aids}

ACTIONS = {
    "open": ActionSpec("Open a file…", Key.Open),
    "recent": ActionSpec("Recent files"),
    "roster": ActionSpec("Back to the roster", "Ctrl+W", needs_character=True),
    "export": ActionSpec("Export PDF…", "Ctrl+E", needs_character=True, starts_group=True),
    "print": ActionSpec("Print…", Key.Print, needs_character=True),
    "save-copy": ActionSpec("Save a character file…", "Ctrl+S", needs_character=True),
    "undo": ActionSpec("Undo", Key.Undo, starts_group=True),
    "redo": ActionSpec("Redo", Key.Redo),
    "history": ActionSpec("History…", "Ctrl+Shift+H", needs_character=True),
    "next": ActionSpec("Next step", "Ctrl+PgDown", needs_character=True, starts_group=True),
    "back": ActionSpec("Previous step", "Ctrl+PgUp", needs_character=True),
    "adjust": ActionSpec("Adjust a value (GM)…", needs_character=True),
    "move-rules": ActionSpec("House rules for this character…", needs_character=True),
    "squad": ActionSpec("Make a squad", "Ctrl+G", starts_group=True),
    "sign-up": ActionSpec("Open a sign-up list…"),
    "check-table": ActionSpec("Check a table"),
    "house-rules": ActionSpec("House rules…", starts_group=True),
    **{name: ActionSpec(f"{aid.title} ({game.title})…") for name, (game, aid) in AIDS.items()},
    "trash": ActionSpec("Trash…"),
    "back-up": ActionSpec("Back up the roster…"),
    "restore": ActionSpec("Restore a backup…"),
    "preferences": ActionSpec("Preferences…", "Ctrl+,", starts_group=True),
    "help": ActionSpec("Help", "F1"),
    "keys": ActionSpec("Keyboard shortcuts", "Ctrl+/"),
    "about": ActionSpec("About Muster"),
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


def aid_buttons(actions: Mapping[str, QAction], game_id: str) -> list[Button]:
    own = {name: aid for name, (game, aid) in AIDS.items() if game.id == game_id}
    return [action_button(actions[name], aid.title, "link") for name, aid in own.items()]


def menu_button(actions: Mapping[str, QAction]) -> Button:
    button = Button("Menu", role="quiet")
    menu = QMenu(button)
    for name, action in actions.items():
        if ACTIONS[name].starts_group:
            menu.addSeparator()
        menu.addAction(action)
    button.setMenu(menu)
    return button


def top_bar(*items: Placeable) -> QWidget:
    bar = panel(row(*items, margins=(14, 0, 16, 0)), "bar")
    bar.setFixedHeight(52)
    return bar
