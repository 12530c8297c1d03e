"""What a desktop user expects of any window: its size kept, recent files, help and a few keys."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QWidget

from core.storage import settings
from gui.widgets import text_size
from gui.widgets.window import Window

if TYPE_CHECKING:
    from gui.screens.help.window import HelpWindow
    from gui.screens.printing.output import Output
    from gui.widgets.notice import Notice

_LONGEST_FOLDER = 40


def show_as_last_time(window: QWidget) -> None:
    """With the size and text size that it had, and keeping them for next time."""
    text_size.restore()
    restore_size(window)
    if app := QApplication.instance():
        app.aboutToQuit.connect(lambda: remember_size(window))


def restore_size(window: QWidget) -> None:
    """Sizes are stored as they are at the usual text size, so they mean the same at any."""
    room = window.screen().availableSize()
    size = QSize(*settings.WINDOW_SIZE.get()) * text_size.USUAL / text_size.percent()
    window.resize(size.boundedTo(room))
    too_large = size.width() >= room.width() or size.height() >= room.height()
    if too_large or settings.WINDOW_MAXIMISED.get():
        window.showMaximized()
    else:
        window.show()


def remember_size(window: QWidget) -> None:
    settings.WINDOW_MAXIMISED.set(window.isMaximized())
    if not window.isMaximized():
        size = window.size() * text_size.percent() / text_size.USUAL
        settings.WINDOW_SIZE.set([size.width(), size.height()])


class RecentMenu(QMenu):
    def __init__(self, window: QWidget, open_files: Callable[[Sequence[Path]], object]) -> None:
        super().__init__(window)
        self._open_files = open_files
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        paths = [Path(name) for name in settings.RECENT_FILES.get()]
        for path in paths:
            folder = str(path.parent)
            folder = folder if len(folder) <= _LONGEST_FOLDER else f"…{folder[-_LONGEST_FOLDER:]}"
            text = f"{path.name}  ({folder})".replace("&", "&&").replace("\t", " ")
            self.addAction(text, partial(self._open_files, [path]))
        if paths:
            self.addSeparator()
            self.addAction("Clear the list", lambda: settings.RECENT_FILES.set([]))
        else:
            self.addAction("No files yet").setEnabled(False)


class Desktop(QObject):
    def __init__(self, window: Window, notice: "Notice") -> None:
        super().__init__(window)
        self._window, self._notice = window, notice
        self.help: HelpWindow | None = None
        # These have keys but no place in the menu.
        self._add_keys("Open the menu", ["F10", "Alt+M"], self._open_menu, everywhere=False)
        self._add_keys("Larger text", ["Ctrl++", "Ctrl+="], lambda: self._step_text(1))
        self._add_keys("Smaller text", ["Ctrl+-"], lambda: self._step_text(-1))
        self._add_keys("Usual text size", ["Ctrl+0"], lambda: text_size.choose(text_size.USUAL))

    def show_help(self) -> None:
        from gui.screens.help.topics import page_for
        from gui.screens.help.window import HelpWindow

        self.help = self.help or HelpWindow(self._window)
        self.help.open_at(page_for(self._window))

    def show_keys(self) -> None:
        from gui.screens.help.keys import KeysForm

        KeysForm(self._window)

    def show_preferences(self, output: "Output") -> None:
        from gui.shell.preferences import Preferences

        Preferences(self._window, output)

    def _add_keys(
        self, text: str, keys: list[str], act: Callable[[], object], *, everywhere: bool = True
    ) -> None:
        action = QAction(text, self._window)
        action.setShortcuts([QKeySequence(each) for each in keys])
        if everywhere:
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        action.triggered.connect(lambda: act())
        self._window.addAction(action)

    def _open_menu(self) -> None:
        for button in self._window.findChildren(QPushButton):
            if button.isVisible() and button.text() == "Menu" and (menu := button.menu()):
                menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
                menu.setActiveAction(menu.actions()[0])

    def _step_text(self, by: int) -> None:
        if text_size.step(by):
            self._notice.tell(f"Text size {text_size.percent()}%. Ctrl+0 puts it back.")
        else:
            limit = "largest that fits this screen" if by > 0 else "smallest"
            self._notice.tell(f"Text size {text_size.percent()}% is the {limit}.")
