"""Offers another place for work that the roster's folder will not take."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from core.base.errors import MusterError
from core.base.words import count
from core.storage.format import SUFFIX, dump_character
from core.storage.writing import file_stem, write_new
from gui.documents.editor import AnyEditor
from gui.widgets.form import Form
from gui.widgets.notice import Notice


def rescue(editors: Sequence[AnyEditor], folder: Path) -> None:
    for editor in editors:
        character = editor.character
        write_new(folder, file_stem(character.name), SUFFIX, dump_character(character))
        editor.rescued = character


def choose_folder(form: Form) -> Path:
    """Cancelling raises a MusterError, so the form stays open."""
    if chosen := QFileDialog.getExistingDirectory(form, "Choose another folder", str(Path.home())):
        return Path(chosen)
    raise MusterError("No copy was saved.")


def offer_elsewhere(
    notice: Notice, editors: Sequence[AnyEditor], close: Callable[[], object] | None = None
) -> None:
    """With `close`, the window is closing, and does once the work is copied or given up."""
    if not editors:
        return
    who = count(len(editors), "character") if editors[1:] else editors[0].character.title

    def save_elsewhere() -> None:
        rescue(editors, chosen := choose_folder(form))
        notice.warn(f"Saved {who} in {chosen}. Open the copy later to bring the changes back.")
        if close:
            close()

    intro = (
        f"Muster {editors[0].save_error}. The changes to {who} are only in this window. "
        "Make room or plug the drive back in, and they are saved at once; or choose another folder."
    )
    form = Form(notice, "Your changes are not saved", intro)
    if close:
        form.offer("Discard them", close)
    form.ask("Save a copy elsewhere…", save_elsewhere)
