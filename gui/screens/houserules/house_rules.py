"""The window's way in to house rules. It loads the rest only when a pack is met."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.engine.listing import Listing
from core.registry import GAMES, LISTINGS
from core.storage.home import home_folder
from core.storage.settings import CHOSEN_PACKS

if TYPE_CHECKING:
    from core.game import AnyGame
    from core.storage.pack_library import Library
    from gui.documents.editor import AnyEditor
    from gui.screens.houserules.library import LibraryDialog
    from gui.screens.printing.output import Output


def is_pack(path: Path) -> bool:
    # Notepad adds .txt to a name, unseen.
    return path.name.lower().endswith((".toml", ".toml.txt"))


def library() -> Library:
    from core.storage.pack_library import Library

    return Library(home_folder())


def chosen_titles() -> dict[str, str]:
    """By game, the pack that new characters are made under."""
    return library().chosen_titles() if CHOSEN_PACKS.get() else {}


class HouseRules(QObject):
    # The packs, or the choice among them, may be others now.
    changed = Signal()

    def __init__(self, window: QWidget, output: Output) -> None:
        super().__init__(window)
        self._window, self._output = window, output

    def show_library(self) -> LibraryDialog:
        from gui.screens.houserules.library import LibraryDialog

        dialog = LibraryDialog(self._window, library(), self._output.folder)
        dialog.finished.connect(self.changed)
        return dialog

    def take_packs(self, paths: Sequence[Path]) -> list[Path]:
        """Import the packs among these files, and return the others."""
        if packs := list(filter(is_pack, paths)):
            self.show_library().import_files(packs)
        return [path for path in paths if not is_pack(path)]

    def offer_move(self, editor: AnyEditor) -> None:
        from gui.screens.houserules.move_dialog import MoveDialog

        MoveDialog(self._window, editor, library())

    def with_game(self, then: Callable[[AnyGame], object]) -> Callable[[Listing], None]:
        """A slot that goes on with the listed game under its chosen pack, or asks if it cannot."""
        return lambda listing: self._go_on(listing.id, then)

    def _go_on(self, game_id: str, then: Callable[[AnyGame], object]) -> None:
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

        form = Form(
            self._window,
            f"The house rules for {LISTINGS[game_id].title} cannot be used",
            str(error),
        )
        form.offer("Use the standard rules", do_without)
        form.ask("Open House rules", self.show_library)
