"""Finds each game's own pages by its id, so that no shared module in gui names a game."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gui.documents.editor import AnyEditor
from gui.screens.build.page import Page

if TYPE_CHECKING:
    from gui.screens.play.session import Session
    from gui.screens.play.track_rows import TrackRow

PageMakers = Mapping[str, Callable[[AnyEditor], Page[Any, Any]]]


def game_pages(game_id: str) -> PageMakers:
    """By step. A game's pages are loaded when one of its characters is first opened."""
    pages: PageMakers = import_module(f"gui.games.{game_id}.pages").PAGES
    return pages


def play_diagram(game_id: str) -> "Callable[[Session], TrackRow] | None":
    """What a game draws at the head of the play view, such as a body to mark wounds on."""
    return getattr(import_module(f"gui.games.{game_id}.pages"), "DIAGRAM", None)
