"""The Print tab: the sheet at reading size, and every way to get it out."""

from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from core.game import SHEET
from core.printing.paper import PAPER_NAMES
from core.words import count
from gui.editor import Editor
from gui.printing.output import Output
from gui.printing.preview import SheetPreview
from gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    caption,
    column,
    grow,
    panel,
    row,
    scrolling,
    wide,
)
from gui.widgets.choices import Segments


class PrintTab(QWidget):
    def __init__(self, editor: Editor[Any, Any], output: Output) -> None:
        super().__init__()
        self._editor, self._output = editor, output
        self.preview = SheetPreview(editor, output)
        self.preview.drawn.connect(self._refresh)
        self.paper = Segments(PAPER_NAMES)
        self.paper.picked.connect(output.set_paper)
        output.changed.connect(self._refresh)
        self.layouts = Segments(editor.game.layouts)
        self.layouts.picked.connect(output.set_layout)
        choice = [caption("Layout"), self.layouts] if len(editor.game.layouts) > 1 else []
        self._summary = Label(role="muted", wrap=True)
        self.warnings = Label(role="small", wrap=True)
        controls = column(
            Label("Put it on paper", "title"),
            self._summary,
            self.warnings,
            *choice,
            caption("Paper"),
            self.paper,
            12,
            row(
                Button("Export PDF", lambda: output.export_pdf(editor.character), "primary"),
                Button("Print…", lambda: output.print_sheet(editor.character)),
                STRETCH,
            ),
            Label(
                "The PDF carries the whole character, notes included. "
                "Drop it on any Muster to edit it there.",
                "small",
                wrap=True,
            ),
            12,
            caption("Also"),
            Button("Export a blank sheet", lambda: output.export_blank(editor.game)),
            Button("Save a character file", lambda: output.export_file(editor.character)),
            STRETCH,
            margins=(24, 16, 20, 16),
        )
        side = wide(panel(column(scrolling(controls)), "page"), 300)
        desk = panel(column(self.preview, margins=(16, 10, 4, 0)), "desk")
        self.setLayout(grow(row(side, desk, spacing=0), desk))
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        # Everywhere else, Export PDF means the sheet.
        if not event.spontaneous():
            self._output.set_layout(SHEET)

    def _refresh(self) -> None:
        self.layouts.show_choice(self._output.layout)
        self.paper.show_choice(self._output.paper)
        if printout := self.preview.printout:
            status = self._editor.evaluation.findings.status
            self._summary.setText(f"{count(printout.pages, 'page')} · {status}")
            self.warnings.say(" ".join(printout.warnings), "caution")
