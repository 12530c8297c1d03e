"""The parts of a sheet that read the same in every game: masthead, gear, rulings and notes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from core.base.words import one_line
from core.character.model import Character
from core.character.portrait import portrait_jpeg
from core.engine.evaluation import Findings
from core.engine.kit import Owned
from core.sheet import blocks, fonts
from core.sheet.blocks import Field
from core.sheet.fonts import Font
from core.sheet.layout import GUTTER, Band, Block, Column, Row, Style
from core.sheet.pen import Pen

_PHOTO_WIDTH, _PHOTO_HEIGHT = 66.0, 77.0
_GAME = Font(9, bold=True, tracking=1.1)
_FORM = Font(9, tracking=1.1)
_NAME = Font(25, bold=True)
_TITLE = Font(20, bold=True)
_SMALLEST_NAME = 14
_FACT = Font(10.5)
_FIGURE = Font(11, bold=True)
_LEAST_FACT = 68


def masthead(
    style: Style, game: str, form: str, character: Character, facts: Sequence[tuple[str, str]]
) -> Band:
    """The game, the name, a line of labelled facts, and the portrait."""
    width = style.width - _PHOTO_WIDTH - GUTTER

    def draw_title(pen: Pen, x: float, top: float) -> None:
        pen.text(x, top + 8, game.upper(), _GAME)
        pen.text(x + width, top + 8, form.upper(), _FORM, "right")
        pen.rule(x, top + 14, width, 2.6)

    def draw_name_line(pen: Pen, x: float, top: float) -> None:
        pen.text(x, top + 27, "NAME", fonts.CAPTION)
        pen.rule(x + 24, top + 27, width - 24)

    def draw_photo(pen: Pen, x: float, top: float) -> None:
        if jpeg := portrait_jpeg(character.portrait):
            pen.picture(jpeg, x, top, _PHOTO_WIDTH, _PHOTO_HEIGHT)
        else:
            middle = top + _PHOTO_HEIGHT / 2 + 2
            pen.text(x + _PHOTO_WIDTH / 2, middle, "PHOTO", fonts.CAPTION, "centre")
        pen.box(x, top, _PHOTO_WIDTH, _PHOTO_HEIGHT)

    name = one_line(character.name)
    font = _NAME.shrunk_to_fit(name, width, _SMALLEST_NAME)
    name_rows = [blocks.text_line(line, font) for line in font.wrap(name, width)]
    spare = max(3.0, 33 - sum(row.height for row in name_rows))
    name_rows = [Row(spare / 2), *name_rows, Row(spare / 2)] if name else [Row(33, draw_name_line)]
    rows = [
        Row(19, draw_title),
        *name_rows,
        *_fact_rows(width, [*facts, ("Player", character.player)]),
        *_quirk_rows(Style(width, style.pitch), character),
    ]
    photo = Block([Row(_PHOTO_HEIGHT, draw_photo)])
    return Band([Column(width, [Block(rows)]), Column(_PHOTO_WIDTH, [photo])])


def _quirk_rows(style: Style, character: Character) -> list[Row]:
    quirk = one_line(character.quirk)
    return [Row(1.5), *blocks.paragraphs(style, f"Quirk: {quirk}", fonts.FAINT)] if quirk else []


def title_band(style: Style, title: str, above: str = "", aside: str = "") -> Band:
    """The top of a page that is no character's."""

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.text(x, top + 8, above.upper(), _GAME)
        room = style.width - _GAME.width(above.upper()) - GUTTER
        pen.text(x + style.width, top + 8, _FORM.shortened(aside.upper(), room), _FORM, "right")
        pen.rule(x, top + 14, style.width, 2.6)

    return blocks.whole(style, Block([Row(19, draw), *blocks.paragraphs(style, title, _TITLE)]))


def _fact_rows(width: float, facts: Sequence[tuple[str, str]]) -> list[Row]:
    # Each takes what it needs and a share of the rest; a very long one wraps instead.
    needs = [min(max(_FACT.width(text) + 10, _LEAST_FACT), width * 0.4) for _, text in facts]
    widths = [need * width / sum(needs) for need in needs]
    columns = [_FACT.wrap(text, room - 8) for (_, text), room in zip(facts, widths, strict=True)]

    def row(texts: Sequence[str], font: Font, *, underline: bool = False) -> Row:
        def draw(pen: Pen, x: float, top: float) -> None:
            for text, room in zip(texts, widths, strict=True):
                pen.text(x, top + font.size, text, font)
                if underline and not text:
                    pen.rule(x, top + font.size + 3, room - 8)
                x += room

        return Row(font.size * 1.25, draw)

    lines = enumerate(zip_longest(*columns, fillvalue=""))
    return [
        row([label.upper() for label, _ in facts], fonts.CAPTION),
        *(row(texts, _FACT, underline=number == 0) for number, texts in lines),
    ]


def figure_strip(style: Style, figures: Mapping[str, str]) -> Band:
    """Labelled numbers in one line, each over a rule for a pencil."""
    share = style.part(1 / len(figures))

    def cell(label: str, text: str) -> Column:
        def draw(pen: Pen, x: float, top: float) -> None:
            indent = fonts.CAPTION.width(label.upper()) + 4
            pen.text(x, top + 10, label.upper(), fonts.CAPTION)
            font = _FIGURE.shrunk_to_fit(text, share.width - indent, fonts.SMALLEST)
            pen.text(x + indent, top + 10, text, font)
            pen.rule(x, top + 13, share.width)

        return Column(share.width, [Block([Row(13, draw)])])

    return Band([cell(label, text) for label, text in figures.items()])


def gear_list(style: Style, lines: Sequence[Owned], aside: str, *, across: int = 2) -> Block:
    names = []
    for line in lines:
        note = f": {line.ware.blurb}" if line.ware.bundle and line.ware.blurb else ""
        names.append(line.label + note + (" (stashed)" if line.item.stashed else ""))
    line_to_write_on = blocks.ruled_line(style)
    rows = [*blocks.in_columns(style, names, across), line_to_write_on]
    return replace(blocks.section(style, "Gear", rows, aside=aside), filler=line_to_write_on)


def notes_of(character: Character) -> str:
    """Those from the build, then those taken in play."""
    return "\n".join(filter(None, [character.notes.strip(), character.play.notes.strip()]))


def gm_notes(style: Style, character: Character, font: Font = fonts.BODY) -> list[Block]:
    """Nothing unless they were asked for, since the printer otherwise takes them out."""
    rows = blocks.paragraphs(style, character.gm_notes.strip(), font)
    return [blocks.section(style, "GM's notes", rows)] if rows else []


def closing_bands(style: Style, findings: Findings) -> list[Band]:
    """The GM's rulings if there are any, then the notes, ruled to the foot of the page."""
    bands = []
    if rulings := findings.rulings():
        rows = [row for text in rulings for row in blocks.table_row(style, [Field()], [text])]
        bands.append(blocks.whole(style, blocks.section(style, "Rulings", rows)))
    bands += [blocks.whole(style, block) for block in gm_notes(style, findings.character)]
    line = blocks.ruled_line(style)
    notes = blocks.paragraphs(style, notes_of(findings.character))
    written = replace(blocks.section(style, "Notes", [*notes, line]), filler=line)
    return [*bands, blocks.whole(style, written, grows=True)]
