"""Opens the manual at the page for what is in view, and the list of shortcuts."""

from PySide6.QtWidgets import QApplication

from gui.screens.navigation.services import Services, WindowCommand


def _show_help(services: Services) -> None:
    from gui.screens.help.window import HelpWindow
    from gui.widgets.dialog import Dialog

    dialog = QApplication.activeModalWidget()
    in_view = dialog if isinstance(dialog, Dialog) else services.navigator.current
    services.one(HelpWindow).open_at(in_view.help_page)


def _show_shortcuts(services: Services) -> None:
    from gui.screens.help.shortcuts import ShortcutsForm

    ShortcutsForm(services.notice, services.navigator.commands)


HELP = WindowCommand("help", "Help", "F1", run=_show_help)
SHORTCUTS = WindowCommand("keys", "Keyboard shortcuts", "Ctrl+/", run=_show_shortcuts)
