"""The window's own commands, and the order of all. One is in the window once it is named here."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from gui.screens.character import commands as character
from gui.screens.check.commands import CHECK_TABLE
from gui.screens.files import commands as files
from gui.screens.handouts.commands import HANDOUTS
from gui.screens.help.commands import HELP, SHORTCUTS
from gui.screens.houserules.commands import HOUSE_RULES
from gui.screens.navigation.commands import BACK, NEXT, PREVIOUS, PRINT, REDO, UNDO, Command
from gui.screens.navigation.services import Services, WindowCommand
from gui.screens.party.commands import NEXT_TURN, PARTY_VIEW
from gui.screens.roster import commands as roster
from gui.screens.signup.commands import SIGN_UP
from gui.screens.squad.commands import SQUAD
from gui.shell.opening import choose_and_open, list_recent
from gui.widgets import text_size
from gui.widgets.text_size import USUAL


def fill_menu(services: Services) -> None:
    commands, menu = services.navigator.commands, services.navigator.commands.menu

    def add(command: Command) -> QAction:
        if isinstance(command, WindowCommand):
            commands.handle(command, partial(command.run, services))
        return commands.add(command)

    def put(*entries: Command, under: str = "") -> None:
        """Submenus keep the whole menu shorter than a small screen."""
        if under:
            menu.addMenu(submenu := QMenu(under, menu))
        (submenu if under else menu).addActions([add(each) for each in entries])

    # These have keys but no place in the menu.
    add(OPEN_MENU)
    for each in TEXT_SIZE_KEYS:
        add(each).setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)

    commands.handle(files.OPEN_FILE, partial(choose_and_open, services))
    put(files.OPEN_FILE)
    menu.addMenu(recent := QMenu("Recent files", menu.parentWidget()))
    recent.aboutToShow.connect(partial(list_recent, services, recent))
    put(BACK, *character.TABS.values(), NEXT, PREVIOUS, under="Go to")
    put(NEXT_TURN)
    menu.addSeparator()
    put(character.EXPORT, roster.FIND, roster.SELECT_ALL, PARTY_VIEW, PRINT, character.SAVE_COPY)
    menu.addSeparator()
    put(UNDO, REDO, character.HISTORY)
    menu.addSeparator()
    rulings = (character.ADJUST, character.MOVE_RULES)
    put(*rulings, SQUAD, SIGN_UP, CHECK_TABLE, *HANDOUTS, HOUSE_RULES, under="For the GM")
    put(files.TRASH, files.BACK_UP, files.RESTORE, under="Trash and backups")
    menu.addSeparator()
    put(PREFERENCES)
    put(HELP, SHORTCUTS, ABOUT, under="Help")
    put(QUIT)


def _show_preferences(services: Services) -> None:
    from gui.shell.preferences import Preferences

    Preferences(services.notice, services.output)


def _show_about(services: Services) -> None:
    from gui.shell.about import show_about

    show_about(services.notice, services.documents.roster.folder)


def _step_text(by: int, services: Services) -> None:
    if text_size.step(by):
        services.notice.tell(f"Text size {text_size.percent()}%. Ctrl+0 puts it back.")
    else:
        limit = "largest that fits this screen" if by > 0 else "smallest"
        services.notice.tell(f"Text size {text_size.percent()}% is the {limit}.")


PREFERENCES = WindowCommand("preferences", "Preferences…", "Ctrl+,", run=_show_preferences)
ABOUT = WindowCommand("about", "About Muster", run=_show_about)
QUIT = WindowCommand("quit", "Quit", "Ctrl+Q", run=lambda each: each.notice.window().close())
OPEN_MENU = WindowCommand(
    "menu", "Open the menu", "F10; Alt+M", run=lambda each: each.navigator.current.open_menu()
)
TEXT_SIZE_KEYS = (
    WindowCommand("larger", "Larger text", "Ctrl++; Ctrl+=", run=partial(_step_text, 1)),
    WindowCommand("smaller", "Smaller text", "Ctrl+-", run=partial(_step_text, -1)),
    WindowCommand("usual", "Usual text size", "Ctrl+0", run=lambda _: text_size.choose(USUAL)),
)
