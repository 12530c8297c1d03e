"""Name tents: two to a page, to cut apart, fold and stand on the table."""

from collections.abc import Sequence

from core.base.steps import Steps
from core.base.words import joined, one_line
from core.character.model import Character
from core.output.pdf import fonts
from core.output.pdf.cards import draw_cut_marks
from core.output.pdf.document import MARGIN, Document
from core.output.pdf.figures import key_figures
from core.output.pdf.fonts import Font
from core.output.pdf.pen import Pen
from core.registry import game_of

_DOWN = 2
_INSET = 20.0
_NAME, _OWN_NAME = Font(58, bold=True), Font(26, bold=True)
_ABOUT = Font(15)


def add_tents(document: Document, characters: Sequence[Character]) -> Steps[None]:
    height = document.height / _DOWN
    for start in range(0, len(characters), _DOWN):
        document.start_leaf()
        for slot, character in enumerate(characters[start : start + _DOWN]):
            _draw_tent(document, character, MARGIN + (slot + 0.5) * height, height / 2)
            document.check_glyphs(character.title)
        draw_cut_marks(document, 1, _DOWN)
        advice = (
            "Cut between the marks and fold on the dotted line. The small name faces the player."
        )
        document.end_page(advice, "Muster", inset=_INSET)
        yield min(1, (start + _DOWN) / len(characters))


def _draw_tent(document: Document, character: Character, fold: float, height: float) -> None:
    pen, game = document.pen, game_of(character)
    now = game.evaluate(character)
    centre, width = MARGIN + document.width / 2, document.width - 2 * _INSET
    left, player = centre - width / 2, one_line(character.player)
    pen.fold(MARGIN, fold, 0, document.width)

    _draw_name(pen, character.title, _NAME, centre, fold + height * 0.36, width)
    pen.rule(left, fold + height - 58, width, 2.6)
    _draw_line(pen, one_line(now.headline), _ABOUT, centre, fold + height - 38, width)
    baseline = fold + height - 15
    pen.text(left, baseline, game.title.upper(), fonts.GAME)
    if player:
        played = fonts.BODY.shortened(f"Played by {player}", width * 0.6)
        pen.text(left + width, baseline, played, fonts.BODY, "right")
    else:
        pen.text(left + width - 154, baseline, "PLAYED BY", fonts.CAPTION, "right")
        pen.rule(left + width - 150, baseline + 1, 150)

    with pen.upside_down(centre, fold):
        _draw_name(pen, character.title, _OWN_NAME, centre, fold + height * 0.26, width)
        reminder = joined([one_line(now.headline), one_line(character.quirk)])
        _draw_line(pen, reminder, Font(11), centre, fold + height * 0.53, width)
        boxes = key_figures(width * 0.7, game.describe(now).figures())
        boxes.draw(pen, centre - width * 0.35, fold + height * 0.65)


def _draw_name(pen: Pen, name: str, font: Font, centre: float, middle: float, width: float) -> None:
    """As large as fits, on up to three lines. A longer name is whole on its sheet."""
    font = font.shrunk_to_fit(name, width, font.size * 0.45)
    lines = font.wrap(name, width)
    if len(lines) > 3:
        lines[2:] = [font.shortened(" ".join(lines[2:]), width)]
    leading = font.size * 1.15
    baseline = middle + font.size * 0.35 - leading * (len(lines) - 1) / 2
    for number, line in enumerate(lines):
        pen.text(centre, baseline + number * leading, line, font, "centre")


def _draw_line(pen: Pen, text: str, font: Font, centre: float, y: float, width: float) -> None:
    font = font.shrunk_to_fit(text, width - font.size, 9)
    pen.text(centre, y, font.shortened(text, width), font, "centre")
