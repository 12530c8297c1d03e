"""Each game's own wizard pages. This is the only shared module in gui that names a game."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from gui.editor import Editor
from gui.wizard.page import Page

PageMakers = Mapping[str, Callable[[Editor[Any, Any]], Page[Any, Any]]]


def game_pages(game_id: str) -> PageMakers:
    """By step. A game's pages are loaded when one of its characters is first opened."""
    pages: PageMakers = import_module(f"gui.games.{game_id}.pages").PAGES
    return pages
