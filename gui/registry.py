"""Each game's own wizard pages. This is the only shared module in gui that names a game."""

from collections.abc import Callable, Mapping
from typing import Any

from gui.editor import Editor
from gui.games.gi.pages import PAGES as GI_PAGES
from gui.games.lfod.pages import PAGES as LFOD_PAGES
from gui.games.techno.pages import PAGES as TECHNO_PAGES
from gui.games.twilight.pages import PAGES as TWILIGHT_PAGES
from gui.wizard.page import Page

GAME_PAGES: dict[str, Mapping[str, Callable[[Editor[Any, Any]], Page[Any, Any]]]] = {
    "lfod": LFOD_PAGES,
    "twilight": TWILIGHT_PAGES,
    "gi": GI_PAGES,
    "techno": TECHNO_PAGES,
}
