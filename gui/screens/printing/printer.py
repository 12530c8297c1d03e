"""Sends a PDF's pages to a printer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from core.base.errors import MusterError
from core.base.steps import Steps, portion
from core.base.words import count
from core.output.pdf.options import Options, Printout
from gui.screens.printing.pages import in_background, page_image

_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_DPI = 400
_WIDEST_INCHES = 12


def choose_printer(window: QWidget, name: str, options: Options) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(_PAGE_SIZES[options.paper]))
    printer.setDocName(name)
    if options.two_sided:
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    dialog = QPrintDialog(printer, window)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def as_set(printer: QPrinter, options: Options) -> Options:
    """With the paper and the sides that were chosen in the system's dialog."""
    loaded = printer.pageLayout().pageSize().id()
    paper = next((key for key, size in _PAGE_SIZES.items() if size == loaded), options.paper)
    duplex = printer.duplex() != QPrinter.DuplexMode.DuplexNone
    return replace(options, paper=paper, two_sided=options.two_sided or duplex)


def send(printer: QPrinter, printout: Printout, warn: Callable[[str], object]) -> Steps[int]:
    """Gives the number of pages sent. Cancelled, it withdraws the job, or warns that it cannot."""
    pages = _pages_wanted(printer, printout)
    # The pages have margins of their own.
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise MusterError("The printer did not take the job. Export a PDF and print that instead.")
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    pixels = round(min(printer.paperRect(QPrinter.Unit.Inch).width(), _WIDEST_INCHES) * _DPI)
    try:
        for number, index in enumerate(pages):
            if number and not printer.newPage():
                raise MusterError(f"The printer stopped after {count(number, 'page')}.")
            if index is None:
                continue
            done, draw = number / len(pages), partial(page_image, printout.pdf, index, pixels)
            image = yield from portion(in_background(draw), done, done)
            fitted = QSizeF(image.size()).scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
            area = QRectF(paper.topLeft(), fitted)
            area.moveCenter(paper.center())
            painter.drawImage(area, image)
            yield (number + 1) / len(pages)
    except (GeneratorExit, MusterError):
        # Qt cannot abort on Linux, or when printing to a file: ending sends what is drawn so far.
        withdrawn = printer.abort()
        painter.end()
        if file := printer.outputFileName():
            with suppress(OSError):
                Path(file).unlink()
        elif not withdrawn:
            warn("Stopped. The pages already sent may still print; cancel them in the print queue.")
        raise
    painter.end()
    return len(pages)


def _pages_wanted(printer: QPrinter, printout: Printout) -> list[int | None]:
    """None is the empty back that keeps a further copy off the last leaf of the one before."""
    ranges = printer.pageRanges()
    pages: list[int | None] = [
        index for index in range(printout.pages) if ranges.isEmpty() or ranges.contains(index + 1)
    ]
    if not pages:
        raise MusterError(f"Nothing printed: it has only {count(printout.pages, 'page')}.")
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    backwards = printer.pageOrder() == QPrinter.PageOrder.LastPageFirst
    duplex = printer.duplex() != QPrinter.DuplexMode.DuplexNone
    if duplex and len(pages) % 2 and (copies > 1 or backwards):
        pages.append(None)
    return (pages[::-1] if backwards else pages) * copies
