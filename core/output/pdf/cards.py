"""Cards for running characters in a fight: four to a page, with cut marks."""

from collections.abc import Sequence
from dataclasses import replace

from core.base.steps import Steps
from core.base.words import one_line
from core.character.model import Character
from core.engine.evaluation import Evaluation
from core.game import AnyGame
from core.output.pdf.document import MARGIN, Document
from core.output.pdf.sheet_pages import source_line
from core.registry import game_of
from core.sheet import blocks, fonts, sections
from core.sheet.blocks import Cell, Field
from core.sheet.cards import TEXT, figure_boxes, joined, list_entry
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Page, Row, Style, paginate
from core.sheet.pen import Pen

_ACROSS, _DOWN = 2, 2
_INSET = 9.0
_PITCHES = (13.0, 11.6, 10.6)
_CONTINUED_HEAD = 19.0
_NAME, _SMALLEST_NAME = Font(15, bold=True), 10
_SCORE, _REMINDER = Font(8), Font(fonts.SMALLEST, grey=fonts.GREY)
_LONGEST_NOTES = 160
_MARK_GAP, _MARK_LENGTH = 3, 9


def add_cards(document: Document, characters: Sequence[Character]) -> Steps[None]:
    """What does not fit on a character's card goes on a further one."""
    width, height = document.width / _ACROSS, document.height / _DOWN
    inner, slot = width - 2 * _INSET, 0
    for done, character in enumerate(characters, start=1):
        cards = _lay_out(character, inner, height - 2 * _INSET)
        for number, card in enumerate(cards, start=1):
            if slot == _ACROSS * _DOWN:
                _end_page(document)
                slot = 0
            if slot == 0:
                # Cards are cut out, so nothing may be on their backs.
                document.start_leaf()
            down, across = divmod(slot, _ACROSS)
            x, top = MARGIN + across * width + _INSET, MARGIN + down * height + _INSET
            if number == 1:
                document.bookmark(character.title)
            else:
                _draw_continued(document.pen, x, top, inner, character, f"{number} of {len(cards)}")
            card.draw(document.pen, x, top)
            slot += 1
        document.check_glyphs(character.title)
        yield done / len(characters)
    _end_page(document)


def _lay_out(character: Character, width: float, height: float) -> list[Page]:
    game = game_of(character)
    now = game.evaluate(character)
    # Before a second card is taken, the rows close up and then the reminder of the rules goes.
    for pitch, remind in (*((pitch, True) for pitch in _PITCHES), (_PITCHES[-1], False)):
        cards = paginate([_card(game, now, Style(width, pitch), remind)], height, _CONTINUED_HEAD)
        if len(cards) == 1:
            break
    return cards


def _card(game: AnyGame, now: Evaluation, style: Style, remind: bool) -> Band:
    character, handouts = now.findings.character, game.cards()
    face = handouts.card(now, style)
    top = [*_head(game, now, style), figure_boxes(style, handouts.figures(now))]
    scores: list[Cell] = [f"{label} {text}" for label, text in face.scores.items()]
    fields = [Field(width=_SCORE.width(str(cell)), align="centre") for cell in scores]
    spare = (style.width - sum(each.width for each in fields)) / max(1, len(fields))
    if scores:
        fields = [replace(each, width=each.width + spare) for each in fields]
        top += blocks.table_row(style, fields, scores, _SCORE, ruled=False)
    closing = [
        *list_entry(style, "Gear", (line.label for line in face.gear if not line.item.stashed)),
        *list_entry(style, "Notes", [_opening(sections.notes_of(character))]),
        *list_entry(style, "GM only", character.gm_notes.splitlines()),
        blocks.gap(2),
        *blocks.paragraphs(style, face.reminder if remind else "", _REMINDER),
    ]
    last = Block(closing, filler=blocks.ruled_line(replace(style, pitch=15)))
    return blocks.whole(style, Block(top), *face.blocks, last, grows=True)


def _opening(notes: str) -> str:
    """A life story would take card after card."""
    text = one_line(notes[: 2 * _LONGEST_NOTES])
    if len(notes) <= 2 * _LONGEST_NOTES and len(text) <= _LONGEST_NOTES:
        return text
    return f"{text[:_LONGEST_NOTES].rsplit(' ', 1)[0]}… (the rest is on the sheet)"


def _head(game: AnyGame, now: Evaluation, style: Style) -> list[Row]:
    character = now.findings.character
    above = game.title.upper()
    flag = "" if now.findings.legal else now.findings.status
    aside = joined([flag, game.part(character), one_line(character.group)]).upper()

    def draw(pen: Pen, x: float, top: float) -> None:
        room = style.width - fonts.CAPTION.width(above) - 8
        pen.text(x, top + 6, above, fonts.CAPTION)
        pen.text(
            x + style.width, top + 6, fonts.CAPTION.shortened(aside, room), fonts.CAPTION, "right"
        )
        pen.rule(x, top + 10, style.width, 1.8)

    font = _NAME.shrunk_to_fit(character.title, style.width, _SMALLEST_NAME)
    player, quirk = one_line(character.player), one_line(character.quirk)
    about = joined([one_line(now.headline), player and f"played by {player}"])
    return [
        Row(13, draw),
        *blocks.paragraphs(style, character.title, font),
        *blocks.paragraphs(style, about, TEXT),
        *blocks.paragraphs(style, quirk and f"Quirk: {quirk}", replace(TEXT, grey=fonts.GREY)),
        Row(4),
    ]


def _draw_continued(
    pen: Pen, x: float, top: float, width: float, character: Character, place: str
) -> None:
    pen.text(x, top + 8, fonts.BOLD.shortened(character.title, width * 0.7), fonts.BOLD)
    pen.text(x + width, top + 8, f"CARD {place.upper()}", fonts.CAPTION, "right")
    pen.rule(x, top + 13, width, 1.8)


def draw_cut_marks(document: Document, across: int, down: int) -> None:
    """In the margins, at each end of every cut, and a small cross where two cuts meet."""
    pen, right, bottom = document.pen, MARGIN + document.width, MARGIN + document.height
    xs = [MARGIN + document.width * n / across for n in range(across + 1)]
    ys = [MARGIN + document.height * n / down for n in range(down + 1)]
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    for x in xs:
        pen.line(x, MARGIN - near, x, MARGIN - far, 0.5)
        pen.line(x, bottom + near, x, bottom + far, 0.5)
    for y in ys:
        pen.line(MARGIN - near, y, MARGIN - far, y, 0.5)
        pen.line(right + near, y, right + far, y, 0.5)
    for x in xs[1:-1]:
        for y in ys[1:-1]:
            pen.line(x - 4, y, x + 4, y, 0.5)
            pen.line(x, y - 4, x, y + 4, 0.5)


def _end_page(document: Document) -> None:
    draw_cut_marks(document, _ACROSS, _DOWN)
    document.end_page(
        "Cut between the marks", source_line(document, "these characters"), inset=_INSET
    )
