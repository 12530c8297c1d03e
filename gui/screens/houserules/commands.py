"""Opens the list of house rules, from the menu or for packs that arrive as files."""

from collections.abc import Sequence
from pathlib import Path

from gui.documents.house_rules import library
from gui.screens.navigation.services import Services, WindowCommand


def is_pack(path: Path) -> bool:
    # Notepad adds .txt to a name, unseen.
    return path.name.lower().endswith((".toml", ".toml.txt"))


def show_library(services: Services, importing: Sequence[Path] = ()) -> None:
    from gui.screens.houserules.library_dialog import LibraryDialog

    dialog = LibraryDialog(services.notice, library(), services.output.folder)
    dialog.finished.connect(services.house_rules.changed)
    if importing:
        dialog.import_files(importing)


HOUSE_RULES = WindowCommand("house-rules", "House rules…", run=show_library)
