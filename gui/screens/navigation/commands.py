"""A command is an entry of the menu, its keys and its buttons, which open and close together."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from gui.widgets.basics import Button, plain_tooltip

_LONGEST_TEXT = 50

# Several are written with "; " between.
Keys = QKeySequence.StandardKey | str


class Command:
    """It works wherever the screen in view has a handler for it."""

    # Not a dataclass, each of which adds a millisecond to the start.
    def __init__(self, command_id: str, text: str, keys: Keys = "") -> None:
        self.id, self.text, self.keys = command_id, text, keys


Handler = Callable[[], object]
# With None, a command is in the menu but closed.
Handlers = Mapping[Command, Handler | None]

# Those that belong to no one feature.
BACK = Command("roster", "Back to the roster", "Ctrl+W")
NEXT = Command("next", "Next step", "Ctrl+PgDown")
PREVIOUS = Command("back", "Previous step", "Ctrl+PgUp")
PRINT = Command("print", "Print…", QKeySequence.StandardKey.Print)
UNDO = Command("undo", "Undo", QKeySequence.StandardKey.Undo)
REDO = Command("redo", "Redo", QKeySequence.StandardKey.Redo)


class Commands:
    """The window's QActions, by their commands' ids."""

    def __init__(self, window: QWidget) -> None:
        self.menu = QMenu(window)
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._everywhere: dict[str, Handler] = {}
        self._here: dict[str, Handler | None] = {}

    def __getitem__(self, command_id: str) -> QAction:
        return self._actions[command_id]

    def add(self, command: Command) -> QAction:
        action = self._actions[command.id] = QAction(self._window)
        self.rename(command, command.text)
        if not isinstance(command.keys, str):
            action.setShortcuts(command.keys)
        elif command.keys:
            action.setShortcuts(QKeySequence.listFromString(command.keys))
        action.triggered.connect(lambda: self._run(command.id))
        self._window.addAction(action)
        return action

    def handle(self, command: Command, handler: Handler) -> None:
        """On every screen."""
        self._everywhere[command.id] = handler

    def offer(self, handlers: Handlers) -> None:
        """Those of the screen in view, in place of the last one's."""
        self._here = {command.id: handler for command, handler in handlers.items()}
        for key in self._actions.keys() - self._everywhere.keys():
            self[key].setVisible(key in self._here)
            self[key].setEnabled(self._here.get(key) is not None)
        for submenu in self.menu.findChildren(QMenu):
            submenu.menuAction().setVisible(not submenu.isEmpty())

    def rename(self, command: Command, name: str, detail: str = "") -> None:
        text = f"{name}: {detail}" if detail else name
        self[command.id].setText(text[:_LONGEST_TEXT].replace("&", "&&"))
        self[command.id].setData(name)

    def shortcuts(self) -> dict[str, list[QKeySequence]]:
        """By the commands' names."""
        return {each.data(): keys for each in self._actions.values() if (keys := each.shortcuts())}

    def button(self, command: Command, text: str = "", role: str = "quiet") -> Button:
        return _CommandButton(self[command.id], text or command.text, role)

    def _run(self, key: str) -> None:
        if handler := self._everywhere.get(key) or self._here.get(key):
            handler()


class _CommandButton(Button):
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
