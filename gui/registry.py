"""Finds a game's pages by its id, when one of its characters is first opened."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gui.screens.build.page import PageMakers
    from gui.screens.play.condition import MakeDiagram


def game_pages(game_id: str) -> "PageMakers":
    pages: PageMakers = import_module(f"gui.games.{game_id}.pages").PAGES
    return pages


def play_diagram(game_id: str) -> "MakeDiagram | None":
    return getattr(import_module(f"gui.games.{game_id}.pages"), "DIAGRAM", None)
