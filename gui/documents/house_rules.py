"""The house rules that new characters are made under. Packs are loaded only if one is chosen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.registry import GAMES, LISTINGS
from core.storage.home import home_folder
from core.storage.settings import CHOSEN_PACKS

if TYPE_CHECKING:
    from core.game import AnyGame
    from core.storage.pack_library import Library


def library() -> Library:
    from core.storage.pack_library import Library

    return Library(home_folder())


def chosen_titles() -> dict[str, str]:
    """By game, the pack that new characters are made under."""
    return library().chosen_titles() if CHOSEN_PACKS.get() else {}


class HouseRules(QObject):
    # The packs, or the choice among them, may be others now.
    changed = Signal()

    def __init__(self, parent: QWidget, show_library: Callable[[], object]) -> None:
        super().__init__(parent)
        self._parent, self._show_library = parent, show_library

    def with_game(self, game_id: str, then: Callable[[AnyGame], object]) -> None:
        """Go on with the game under its chosen pack, or ask what to do if that cannot be used."""
        try:
            game = library().game_for_new(game_id) if CHOSEN_PACKS.get() else GAMES[game_id]
        except MusterError as error:
            self._ask_to_do_without(game_id, error, then)
        else:
            then(game)

    def _ask_to_do_without(
        self, game_id: str, error: MusterError, then: Callable[[AnyGame], object]
    ) -> None:
        from gui.widgets.form import Form

        def do_without() -> None:
            library().choose(game_id, None)
            self.changed.emit()
            then(GAMES[game_id])

        title = f"The house rules for {LISTINGS[game_id].title} cannot be used"
        form = Form(self._parent, title, str(error))
        form.offer("Use the standard rules", do_without)
        form.ask("Open House rules", self._show_library)
