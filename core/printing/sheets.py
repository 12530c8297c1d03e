"""The one renderer: characters in, a PDF that carries them out."""

import io
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from core import VERSION
from core.character import Character
from core.evaluation import Evaluation
from core.game import SHEET, AnyGame
from core.portrait import portrait_jpeg
from core.printing import fonts
from core.printing.layout import Page, Style, paginate
from core.printing.paper import PAPERS
from core.printing.pen import Pen
from core.registry import game_of
from core.storage.format import SUFFIX, dump_character
from core.words import listed

_MARGIN = 30.0
_FOOT = 44.0
_RUNNING_HEAD = 24.0
_ROOMY, _USUAL, _TIGHT = 15.0, 13.4, 12.0
_ROOM_TO_WRITE = 12.0
_MOST_GLYPHS_NAMED = 8


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]


def print_sheets(characters: Sequence[Character], paper: str, layout: str = SHEET) -> Printout:
    document = _Document(
        paper, layout, characters[0].title if len(characters) == 1 else "Characters"
    )
    for character in characters:
        game = game_of(character)
        document.add_sheet(game, game.evaluate(character))
    document.attach(characters)
    return document.close()


def print_blank(game: AnyGame, paper: str) -> Printout:
    document = _Document(paper, SHEET, f"{game.title}: blank sheet")
    document.add_sheet(game, None)
    return document.close()


class _Document:
    def __init__(self, paper: str, layout: str, title: str) -> None:
        self._layout = layout
        page_width, self._page_height = PAPERS[paper]
        self._width = page_width - 2 * _MARGIN
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file,
            PAPERS[paper],
            pageCompression=1,
            # Otherwise the PDF names Helvetica, unembedded. The stub's type for this is wrong.
            initialFontName=fonts.BODY.name,  # type: ignore[arg-type]
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("Character sheet")
        self._canvas.setCreator(f"Muster {VERSION}")
        self._pages = 0
        self._warnings: list[str] = []

    def add_sheet(self, game: AnyGame, evaluation: Evaluation | None) -> None:
        pen = Pen(self._canvas, self._page_height)
        character = evaluation.findings.character if evaluation else None
        verdict = evaluation.findings.verdict if evaluation else f"{game.title} · unofficial sheet"
        source = "Drop this PDF on Muster to edit the character" if evaluation else "Muster"
        pages = self._lay_out(game, evaluation)
        foot, right = self._page_height - 25, _MARGIN + self._width
        for number, page in enumerate(pages, start=1):
            if number > 1:
                self._draw_running_head(pen, game.title, character.title if character else "")
            for row, x, top in page.placed:
                if row.draw:
                    row.draw(pen, _MARGIN + x, _MARGIN + top)
            pen.text(_MARGIN, foot, verdict, fonts.SMALL)
            pen.text(right, foot, f"{source} · {number} / {len(pages)}", fonts.SMALL, "right")
            self._canvas.showPage()
        self._pages += len(pages)
        if character:
            self._warn(character, pen.lacking)

    def _lay_out(self, game: AnyGame, evaluation: Evaluation | None) -> list[Page]:
        """On its usual pages if tighter rows can manage it; otherwise at the usual spacing."""
        height = self._page_height - _MARGIN - _FOOT
        tried = {}
        for pitch in (_ROOMY, _USUAL, _TIGHT):
            bands = game.lay_out(self._layout, evaluation, Style(self._width, pitch))
            pages = tried[pitch] = paginate(bands, height, _RUNNING_HEAD)
            fits = len(pages) <= game.sheet_pages and not any(page.overrun for page in pages)
            if fits and (pages[-1].slack >= _ROOM_TO_WRITE or pitch == _TIGHT):
                return pages
        return tried[_TIGHT if len(tried[_TIGHT]) < len(tried[_USUAL]) else _USUAL]

    def _draw_running_head(self, pen: Pen, game: str, name: str) -> None:
        first, *rest = fonts.BOLD.wrap(name, self._width * 0.6)
        pen.text(_MARGIN, _MARGIN + 8, game.upper(), fonts.HEADING)
        pen.text(_MARGIN + self._width, _MARGIN + 8, first + "…" * bool(rest), fonts.BOLD, "right")
        pen.rule(_MARGIN, _MARGIN + 14, self._width, 2.6)

    def _warn(self, character: Character, lacking: set[str]) -> None:
        if lacking:
            named = [
                f"{c} ({unicodedata.name(c, f'U+{ord(c):04X}').lower()})" for c in sorted(lacking)
            ]
            if (more := len(named) - _MOST_GLYPHS_NAMED) > 0:
                named[_MOST_GLYPHS_NAMED:] = [f"{more} more"]
            self._warnings.append(
                f"{character.title}: the sheet's font lacks {listed(named)}, "
                f"so the page shows {fonts.UNDRAWABLE} there."
            )
        if character.portrait and not portrait_jpeg(character.portrait):
            self._warnings.append(f"{character.title}: the portrait is damaged and was left off.")

    def attach(self, characters: Sequence[Character]) -> None:
        names: list[pdfdoc.PDFObject] = []
        for number, character in enumerate(characters, start=1):
            # A PDF's name tree must be sorted, which the leading zeros see to.
            name = pdfdoc.PDFString(f"character-{number:06}{SUFFIX}")
            stream = pdfdoc.PDFStream(
                pdfdoc.PDFDictionary({"Type": pdfdoc.PDFName("EmbeddedFile")}),
                dump_character(character),
                [pdfdoc.PDFZCompress],
            )
            file = {"Type": pdfdoc.PDFName("Filespec"), "F": name, "UF": name}
            names += [
                name,
                pdfdoc.PDFDictionary({**file, "EF": pdfdoc.PDFDictionary({"F": stream})}),
            ]
        tree = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray(names)})
        self._canvas.setCatalogEntry("Names", {"EmbeddedFiles": tree})

    def close(self) -> Printout:
        self._canvas.save()
        return Printout(self._file.getvalue(), self._pages, tuple(self._warnings))
