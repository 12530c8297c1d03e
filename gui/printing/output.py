"""Sends characters out of Muster: to a PDF, to a character file, or to a printer."""

from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QRectF, QSizeF, QStandardPaths, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QWidget

from core.character import Character
from core.errors import MusterError
from core.game import SHEET, AnyGame
from core.printing.sheets import Printout, print_blank, print_sheets
from core.storage.format import SUFFIX, dump_character
from core.storage.reading import PDF_SUFFIX
from core.storage.writing import file_stem, write_atomically, write_new
from core.words import count
from gui.printing.pages import page_image
from gui.widgets.notice import Notice

_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
_PRINT_DPI = 400
_FILTERS = {PDF_SUFFIX: "PDF (*.pdf)", SUFFIX: f"Muster character (*{SUFFIX})"}


class Output(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, notice: Notice) -> None:
        super().__init__(window)
        self.paper = "letter" if QLocale.system().territory() in _LETTER_COUNTRIES else "a4"
        self.layout = SHEET
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self.folder = Path(QStandardPaths.writableLocation(documents))
        if not self.folder.is_dir():
            self.folder = Path.home()
        self._window, self._notice = window, notice

    def set_paper(self, paper: str) -> None:
        self.paper = paper
        self.changed.emit()

    def set_layout(self, layout: str) -> None:
        self.layout = layout
        self.changed.emit()

    def export_pdf(self, character: Character) -> None:
        stem = file_stem(character.name) + ("" if self.layout == SHEET else f"-{self.layout}")
        self._save_pdf(stem, print_sheets([character], self.paper, self.layout))

    def export_blank(self, game: AnyGame) -> None:
        self._save_pdf(f"{file_stem(game.title)}-blank", print_blank(game, self.paper))

    def export_file(self, character: Character) -> bool:
        stem, data = file_stem(character.name), dump_character(character)
        if path := self._save("Save a copy", stem, SUFFIX, data):
            self._notice.tell(f"Saved {path.name} in {path.parent}.")
        return path is not None

    def _save_pdf(self, stem: str, printout: Printout) -> None:
        if path := self._save("Export PDF", stem, PDF_SUFFIX, printout.pdf):
            done = f"Saved {path.name} ({count(printout.pages, 'page')}) in {path.parent}."
            if printout.warnings:
                self._notice.warn(" ".join([done, *printout.warnings]))
            else:
                url = QUrl.fromLocalFile(path)
                self._notice.tell(done, "Open it", lambda: QDesktopServices.openUrl(url))

    def _save(self, title: str, stem: str, suffix: str, data: bytes) -> Path | None:
        suggested = str(self.folder / f"{stem}{suffix}")
        chosen, _ = QFileDialog.getSaveFileName(self._window, title, suggested, _FILTERS[suffix])
        if not chosen:
            return None
        path = Path(chosen)
        try:
            if path.suffix.lower() == suffix:
                write_atomically(path, data)
            else:
                # The dialog asked about overwriting the name as typed, not this longer one.
                path = write_new(path.parent, path.name, suffix, data)
        except MusterError as error:
            self._notice.warn(f"Not saved: {error}.")
            return None
        self.folder = path.parent
        return path

    def print_sheet(self, character: Character) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize(_PAGE_SIZES[self.paper]))
        printer.setDocName(file_stem(character.name))
        dialog = QPrintDialog(printer, self._window)
        accepted = dialog.exec()
        dialog.deleteLater()
        if not accepted:
            return
        loaded = printer.pageLayout().pageSize().id()
        paper = next((key for key, size in _PAGE_SIZES.items() if size == loaded), self.paper)
        printout = print_sheets([character], paper, self.layout)
        try:
            if printer.outputFileName() and printer.pageRanges().isEmpty():
                # "Print to file" gets the real PDF, with its text and the character inside.
                write_atomically(Path(printer.outputFileName()), printout.pdf)
                sent = printout.pages
            else:
                sent = _send(printer, printout)
        except MusterError as error:
            self._notice.warn(str(error))
        else:
            done = f"Sent {count(sent, 'page')} to print."
            show = self._notice.warn if printout.warnings else self._notice.tell
            show(" ".join([done, *printout.warnings]))


def _send(printer: QPrinter, printout: Printout) -> int:
    ranges = printer.pageRanges()
    pages = [i for i in range(printout.pages) if ranges.isEmpty() or ranges.contains(i + 1)]
    if not pages:
        raise MusterError(f"Nothing printed: the sheet has only {count(printout.pages, 'page')}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    pages *= 1 if printer.supportsMultipleCopies() else printer.copyCount()
    # The sheet has margins of its own.
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise MusterError("The printer did not take the job. Export a PDF and print that instead.")
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    pixels = round(min(printer.paperRect(QPrinter.Unit.Inch).width(), 12) * _PRINT_DPI)
    for number, index in enumerate(pages):
        if number:
            printer.newPage()
        image = page_image(printout.pdf, index, pixels)
        area = QRectF(paper)
        area.setSize(QSizeF(image.size()).scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio))
        area.moveCenter(paper.center())
        painter.drawImage(area, image)
    painter.end()
    return len(pages)
