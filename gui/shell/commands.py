"""The commands of the window itself."""

from functools import partial

from gui.screens.navigation.services import Services, WindowCommand
from gui.widgets import text_size
from gui.widgets.text_size import USUAL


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
