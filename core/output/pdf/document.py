"""A PDF being written: its pages, bookmarks, attached characters and warnings."""

import io
from collections.abc import Sequence

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from core import VERSION
from core.base.paper import PAPERS
from core.base.steps import Steps
from core.output.pdf import fonts
from core.output.pdf.flow import Band, Page, Style, paginate
from core.output.pdf.options import Options, Printout
from core.output.pdf.pen import Pen, packed_stream
from core.output.pdf.scripts import describe_lacking
from core.storage.format import SUFFIX

MARGIN = 30.0
RUNNING_HEAD = 24.0
USUAL_PITCH = 13.4
_FOOT = 44.0


class Document:
    def __init__(self, title: str, options: Options) -> None:
        self.options = options
        page_width, self._page_height = PAPERS[options.paper]
        # The room inside the margins.
        self.width = page_width - 2 * MARGIN
        self.height = self._page_height - MARGIN - _FOOT
        self.style = Style(self.width, USUAL_PITCH)
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file,
            PAPERS[options.paper],
            pageCompression=1,
            # Otherwise the PDF names Helvetica, unembedded. The stub's type for this is wrong.
            initialFontName=fonts.face(False).fontName,  # type: ignore[arg-type]
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator(f"Muster {VERSION}")
        if options.two_sided:
            self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        self.pen = Pen(self._canvas, self._page_height)
        self._pages = 0
        self._bookmarks = 0
        self._attached: dict[bytes, pdfdoc.PDFStream] = {}
        self._warnings: dict[str, None] = {}

    def start_leaf(self) -> None:
        """Printed two-sided, what follows must not be on the back of what came before."""
        if self.options.two_sided and self._pages % 2:
            self._turn_page()

    def bookmark(self, title: str) -> None:
        """Of the page being drawn."""
        self._bookmarks += 1
        key = str(self._bookmarks)
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key)

    def flow(self, bands: Sequence[Band]) -> list[Page]:
        return paginate(bands, self.height, RUNNING_HEAD)

    def add_pages(
        self,
        pages: Sequence[Page],
        head: tuple[str, str],
        foot: tuple[str, str],
        *,
        one_sided: bool = False,
    ) -> Steps[None]:
        """`head` runs over each page but the first, and `foot` under all: left, then right."""
        for number, page in enumerate(pages, start=1):
            if number == 1 or one_sided:
                self.start_leaf()
            if number > 1:
                self._draw_running_head(*head)
            page.draw(self.pen, MARGIN, MARGIN)
            self.end_page(foot[0], f"{foot[1]} · {number} / {len(pages)}")
            yield number / len(pages)

    def end_page(self, left: str, right: str, *, inset: float = 0) -> None:
        baseline = self._page_height - 25
        self.pen.text(MARGIN + inset, baseline, left, fonts.SMALL)
        self.pen.text(MARGIN + self.width - inset, baseline, right, fonts.SMALL, "right")
        self._turn_page()

    def _turn_page(self) -> None:
        self.pen.end_page()
        self._pages += 1

    def _draw_running_head(self, left: str, right: str) -> None:
        baseline, font = MARGIN + 8, fonts.BOLD
        name = font.shortened(right, self.width * 0.6)
        self.pen.text(MARGIN, baseline, left.upper(), fonts.HEADING)
        self.pen.text(MARGIN + self.width, baseline, name, font, "right")
        self.pen.rule(MARGIN, MARGIN + 14, self.width, 2.6)

    def warn(self, about: str, warning: str) -> None:
        self._warnings[f"{about}: {warning}"] = None

    def check_glyphs(self, about: str) -> None:
        """Warn of what could not be drawn since the last check."""
        if self.pen.lacking:
            self.warn(about, describe_lacking(self.pen.lacking))
            self.pen.lacking.clear()

    def attach(self, character_file: bytes) -> None:
        """A file that is already attached is not attached again."""
        stream = packed_stream(character_file, Type="EmbeddedFile")
        self._attached[stream.content] = stream

    def close(self) -> Printout:
        names: list[pdfdoc.PDFObject] = []
        for number, stream in enumerate(self._attached.values(), start=1):
            # A PDF's name tree must be sorted, which the leading zeros see to.
            name = pdfdoc.PDFString(f"character-{number:06}{SUFFIX}")
            held = pdfdoc.PDFDictionary({"F": stream})
            file = {"Type": pdfdoc.PDFName("Filespec"), "F": name, "UF": name, "EF": held}
            names += [name, pdfdoc.PDFDictionary(file)]
        if names:
            tree = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray(names)})
            self._canvas.setCatalogEntry("Names", {"EmbeddedFiles": tree})
        if self._bookmarks > 1:
            self._canvas.showOutline()
        self._canvas.save()
        pdf = self._file.getvalue()
        return Printout(pdf, self._pages, tuple(self._warnings), self.options.paper)
