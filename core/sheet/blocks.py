"""The rows and blocks that every game's sheet is laid out from."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil

from core.sheet import fonts
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Column, Row, Style
from core.sheet.pen import ANCHORS, DOT_STEP, Align, Pen

PADDING = 2.5
_LEADING = 1.18
_MOST_LINES_TOGETHER = 6

# Drawn in a cell: given the pen, the cell's left edge, its middle and its width.
Mark = Callable[[Pen, float, float, float], None]
Cell = str | tuple[str, Font] | Mark


@dataclass(frozen=True)
class Field:
    """A table's column. Those of width 0 share what the others leave."""

    title: str = ""
    width: float = 0
    align: Align = "left"


def whole(style: Style, *blocks: Block, grows: bool = False) -> Band:
    return Band([Column(style.width, blocks)], grows)


def draw_row(row: Row, pen: Pen, x: float, top: float) -> None:
    if row.draw:
        row.draw(pen, x, top)


def gap(height: float) -> Row:
    return Row(height, spare=True)


def ruled_line(style: Style) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.rule(x, top + style.pitch, style.width)

    return Row(style.pitch, draw, spare=True)


def heading(style: Style, title: str, aside: str = "") -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.text(x, top + 9, title.upper(), fonts.HEADING)
        pen.text(x + style.width, top + 9, aside, fonts.SMALL, "right")
        pen.rule(x, top + 13, style.width, 1.1)

    return Row(15.5, draw, sticks=True)


def under_one_heading(style: Style, title: str, aside: str, columns: Sequence[Column]) -> Band:
    """The first column draws a heading across them all, and the others leave room for it."""
    row = heading(style, title, aside)
    tops = [row, *[Row(row.height)] * (len(columns) - 1)]
    return Band(
        [Column(c.width, [Block([top]), *c.blocks]) for top, c in zip(tops, columns, strict=True)]
    )


def section(
    style: Style, title: str, rows: Sequence[Row], *, aside: str = "", head: Sequence[Row] = ()
) -> Block:
    """A titled block, whose title and head come again on a further page."""
    return Block(
        [heading(style, title, aside), *head, *rows],
        resume=[heading(style, f"{title}, continued"), *head],
    )


def table_head(style: Style, fields: Sequence[Field]) -> Row:
    [row, *_] = table_row(style, fields, [(each.title, fonts.COLUMN_TITLE) for each in fields])
    return shaded(style, row)


def shaded(style: Style, row: Row) -> Row:
    """A row as the head of those under it."""

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.shade(x, top, style.width, row.height)
        draw_row(row, pen, x, top)

    return Row(row.height, draw, sticks=True)


def table_row(
    style: Style,
    fields: Sequence[Field],
    cells: Sequence[Cell],
    font: Font = fonts.BODY,
    *,
    ruled: bool = True,
) -> list[Row]:
    """One Row, or several for a very tall cell, so that even a huge one can cross a page."""
    fixed = [each.width for each in fields]
    share = (style.width - sum(fixed)) / max(1, fixed.count(0))
    texts: list[tuple[float, list[str], Font, Align]] = []
    marks: list[tuple[float, float, Mark]] = []
    left, depth = PADDING, 1
    for each, cell in zip(fields, cells, strict=False):
        inner = (each.width or share) - 2 * PADDING
        if callable(cell):
            marks.append((left, inner, cell))
        elif cell:
            text, own_font = (cell, font) if isinstance(cell, str) else cell
            lines = own_font.wrap(text, inner)
            texts.append((left + inner * ANCHORS[each.align], lines, own_font, each.align))
            depth = max(depth, len(lines))
        left += inner + 2 * PADDING
    leading = font.size * _LEADING

    def part(first: int) -> Row:
        size = min(_MOST_LINES_TOGETHER, depth - first)
        last = first + size == depth
        height = (size - 1) * leading + (style.pitch if last else leading)

        def draw(pen: Pen, x: float, top: float) -> None:
            middle = top + style.pitch / 2
            for anchor, lines, own_font, align in texts:
                baseline = middle + own_font.size * 0.35
                for line in lines[first : first + size]:
                    pen.text(x + anchor, baseline, line, own_font, align)
                    baseline += leading
            for left, inner, mark in marks if first == 0 else ():
                mark(pen, x + left, middle, inner)
            if last and ruled:
                pen.rule(x, top + height, style.width)

        return Row(height, draw)

    return [part(first) for first in range(0, depth, _MOST_LINES_TOGETHER)]


def table(
    style: Style,
    title: str,
    fields: Sequence[Field],
    lines: Iterable[Sequence[Cell]],
    *,
    aside: str = "",
    font: Font = fonts.BODY,
) -> Block:
    """A titled table, with a head if any of its columns has a title."""
    rows = [row for cells in lines for row in table_row(style, fields, cells, font)]
    head = [table_head(style, fields)] if any(each.title for each in fields) else []
    return section(style, title, rows, aside=aside, head=head)


def in_columns(
    style: Style, texts: Sequence[str], across: int, font: Font = fonts.BODY
) -> list[Row]:
    starts = range(0, len(texts), across)
    return [
        row
        for n in starts
        for row in table_row(style, [Field()] * across, texts[n : n + across], font)
    ]


def together(rows: Sequence[Row]) -> list[Row]:
    return [replace(row, sticks=True) for row in rows[:-1]] + list(rows[-1:])


def with_note(style: Style, rows: Sequence[Row], note: str) -> list[Row]:
    """A table's row, with any small print under it."""
    if not note:
        return list(rows)
    small = table_row(replace(style, pitch=11), [Field(width=8), Field()], ["", note], fonts.SMALL)
    return [*rows[:-1], replace(rows[-1], sticks=True), *small]


def text_line(text: str, font: Font) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.text(x, top + font.size * 0.95, text, font)

    return Row(font.size * _LEADING, draw)


def paragraphs(style: Style, text: str, font: Font = fonts.BODY) -> list[Row]:
    """Text with its line breaks kept."""
    lines = [line for each in text.splitlines() for line in font.wrap(each, style.width)]
    return [text_line(line, font) for line in lines]


def panel(style: Style, caption: str, lines: Sequence[tuple[str, Font]]) -> Row:
    """A rounded box with a caption and a few short lines."""
    inset = 6.5
    wrapped = [(part, f) for text, f in lines for part in f.wrap(text, style.width - 2 * inset)]
    height = 17 + sum(font.size * _LEADING for _, font in wrapped) + 1.5

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.box(x, top, style.width, height, radius=3)
        pen.text(x + inset, top + 11, caption.upper(), fonts.CAPTION)
        y = top + 11.5
        for text, font in wrapped:
            y += font.size * _LEADING
            pen.text(x + inset, y, text, font)

    return Row(height, draw)


def dots(filled: int, total: int, spent: int = 0) -> Mark:
    """The last `spent` of the filled dots are shown crossed out."""

    def draw(pen: Pen, x: float, middle: float, _width: float) -> None:
        pen.dots(x + 3.2, middle, filled - spent, total)
        for index in range(max(0, filled - spent), min(filled, total)):
            pen.cross(x + 1 + index * DOT_STEP, middle - 2.2, 4.4, 4.4)

    return draw


def boxes(number: int, most: int = 30, *, step: float = 10, ticked: int = 0) -> Mark:
    """Boxes to tick, in fives. Past `most`, each stands for several and says so."""
    each = 1 if number <= most else 5 * ceil(number / most * 1.5 / 5)
    shown = ceil(number / each)
    note = f"{number} in all; a box is {each}" if each > 1 else ""

    def draw(pen: Pen, x: float, middle: float, width: float) -> None:
        room = width - (fonts.SMALL.width(note) + 3 if note else 0) - 3 * ((shown - 1) // 5)
        each_step = max(2.0, min(step, room / max(1, shown)))
        for index in range(shown):
            box = (x + index * each_step + 3 * (index // 5), middle - 4.2, each_step - 1.4, 8.4)
            pen.box(*box)
            if min((index + 1) * each, number) <= ticked:
                pen.cross(*box)
        pen.text(x + width, middle + 2.6, note, fonts.SMALL, "right")

    return draw


def ticks(*labels: str, lead: str = "", ticked: Collection[str] = ()) -> Mark:
    """Labelled boxes to tick, after some leading words."""

    def draw(pen: Pen, x: float, middle: float, _width: float) -> None:
        pen.text(x, middle + 3.1, lead, fonts.BODY)
        x += fonts.BODY.width(lead) + 8 if lead else 0
        for label in labels:
            pen.box(x, middle - 4.2, 8.4, 8.4)
            if label in ticked:
                pen.cross(x, middle - 4.2, 8.4, 8.4)
            pen.text(x + 11, middle + 3.1, label, fonts.BODY)
            x += fonts.BODY.width(label) + 17

    return draw


def track(style: Style, title: str, mark: Mark, aside: str = "") -> Column:
    """A heading over one line of boxes."""

    def draw(pen: Pen, x: float, top: float) -> None:
        mark(pen, x, top + 7, style.width)

    return Column(style.width, [Block([heading(style, title, aside), Row(13, draw)])])
