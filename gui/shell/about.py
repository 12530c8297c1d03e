"""The About box, which credits each game's author."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core import VERSION
from core.registry import LISTINGS
from gui.widgets.basics import Label, caption
from gui.widgets.form import Form


def show_about(parent: QWidget, roster_folder: Path) -> None:
    form = Form(
        parent, f"Muster {VERSION}", "Builds, checks, plays and prints characters, offline."
    )
    sections = {
        "Games": "\n".join(f"{game.title}: {game.credit}" for game in LISTINGS.values())
        + "\nMuster is unofficial: no game's author or publisher has endorsed it.",
        "Your characters are kept in": str(roster_folder),
        "Made with": "Qt for Python (under the LGPL), ReportLab, PDFium, Pillow, pydantic, "
        "openpyxl and the Roboto fonts.",
    }
    for title, text in sections.items():
        label = Label(text, wrap=True)
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        form.add(caption(title), label)
    form.ask("Close")
