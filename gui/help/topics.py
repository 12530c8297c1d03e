"""Which page of the manual suits what the window is showing."""

from PySide6.QtWidgets import QApplication, QWidget

from core.registry import LISTINGS
from gui.help.manual import FIRST_PAGE, pages

# By the module or package of a widget in view. The first that matches wins.
_PAGES = {
    "gui.packs": "house-rules.md",
    "gui.gm": "gm.md",
    "gui.party": "roster.md",
    "gui.play": "play.md",
    "gui.printing.print_tab": "printing.md",
    "gui.printing.dialog": "printing.md",
    "gui.keeping.history_form": "files.md",
    "gui.keeping.trash_form": "files.md",
    "gui.roster.browser": "roster.md",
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
