"""Which page of the manual suits what the window is showing."""

from PySide6.QtWidgets import QApplication, QWidget

from core.registry import LISTINGS
from gui.screens.help.manual import FIRST_PAGE, pages

# By the module or package of a widget in view. The first that matches wins.
_PAGES = {
    "gui.packs": "house-rules.md",
    "gui.gm": "gm.md",
    "gui.party": "roster.md",
    "gui.play": "play.md",
    "gui.screens.printing.print_tab": "printing.md",
    "gui.screens.printing.dialog": "printing.md",
    "gui.documents.history_form": "files.md",
    "gui.documents.trash_form": "files.md",
    "gui.screens.roster.browser": "roster.md",
    **{f"gui.games.{game}": f"games/{game}.md" for game in LISTINGS},
}


def page_for(window: QWidget) -> str:
    front = QApplication.activeModalWidget() or window
    widgets = [front, *front.findChildren(QWidget)]
    in_view = {type(each).__module__ for each in widgets if each.isVisible()}
    for module, page in _PAGES.items():
        if page in pages() and any(f"{each}.".startswith(f"{module}.") for each in in_view):
            return page
    return FIRST_PAGE
