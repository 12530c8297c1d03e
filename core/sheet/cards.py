"""What a game puts on its cards and its page of rules, and the rows that those are made of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Generic

from core.base.words import one_line
from core.engine.evaluation import E
from core.engine.kit import Owned
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field, Mark
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Column, Row, Style
from core.sheet.pen import Pen

TEXT, STRONG = Font(8.5), Font(8.5, bold=True)
_LABEL_WIDTH = 38
_MOST_TOGETHER = 120
# Under this row height, a card's lists are set smaller.
_CRAMPED_PITCH, _CRAMPED = 11, Font(7.5)
_FIGURE = Font(11, bold=True)
_BOXES_A_LINE, _BOX_STEP = 35, 10


@dataclass(frozen=True)
class CardFace:
    """A game's part of a card. The name, quirk, gear and notes are added for every game."""

    # Its attributes, by label, in one line under the key figures.
    scores: Mapping[str, str]
    blocks: Sequence[Block]
    # What is not already shown as a weapon.
    gear: Sequence[Owned]
    # How to roll, in a line or two of small print.
    reminder: str


class Cards(ABC, Generic[E]):
    """Each game subclasses this."""

    @abstractmethod
    def figures(self, now: E) -> dict[str, str]:
        """Four or five numbers that a fight turns on, under the same labels for everyone."""

    @abstractmethod
    def weapons(self, now: E) -> list[str]:
        """Their names, for the GM's summary."""

    @abstractmethod
    def card(self, now: E, style: Style) -> CardFace:
        """All that a GM needs to run this character in a fight."""

    @abstractmethod
    def reference(self, style: Style) -> list[Band]:
        """The rules of play, on one page."""


def figure_boxes(style: Style, figures: Mapping[str, str]) -> Row:
    """Side by side, each with its label over it."""
    gap, height = 4, 26
    width = (style.width + gap) / len(figures) - gap

    def draw(pen: Pen, x: float, top: float) -> None:
        for label, text in figures.items():
            font = _FIGURE.shrunk_to_fit(text, width - 4, fonts.SMALLEST)
            pen.box(x, top, width, height, radius=3)
            pen.text(x + width / 2, top + 9, label.upper(), fonts.CAPTION, "centre")
            pen.text(x + width / 2, top + 21.5, text, font, "centre")
            x += width + gap

    return Row(height + 2, draw)


def entry(style: Style, label: str, cell: Cell) -> list[Row]:
    """A labelled line on a card; nothing for empty text."""
    fields = [Field(width=_LABEL_WIDTH), Field()]
    cells = [(label, fonts.COLUMN_TITLE), cell]
    return blocks.table_row(style, fields, cells, _text_font(style)) if cell else []


def list_entry(style: Style, label: str, items: Iterable[str], between: str = " · ") -> list[Row]:
    """A labelled list, whose lines break between items wherever they can."""
    font, room = _text_font(style), style.width - _LABEL_WIDTH - 2 * blocks.PADDING
    lines: list[str] = []
    for item in filter(None, map(one_line, items)):
        if lines and font.width(longer := lines[-1] + between + item) <= room:
            lines[-1] = longer
        else:
            lines += font.wrap(item, room)
    rows = [_indented(blocks.text_line(line, font), _LABEL_WIDTH) for line in lines]

    def draw_label(pen: Pen, x: float, top: float) -> None:
        pen.text(x + blocks.PADDING, top + 1 + font.size * 0.95, label, fonts.COLUMN_TITLE)

    return ruled(style, [Row(1, draw_label, sticks=True), *rows]) if rows else []


def _text_font(style: Style) -> Font:
    return _CRAMPED if cramped(style) else TEXT


def cramped(style: Style) -> bool:
    """The card did not fit at the roomier row heights, so it should be brief where it can."""
    return style.pitch <= _CRAMPED_PITCH


def box_lines(
    style: Style, label: str, number: int, ticked: int = 0, font: Font = fonts.SMALL
) -> list[Row]:
    """A box for each, on one line or two even ones. Past that, a box stands for several."""
    room = style.width - _LABEL_WIDTH - 2 * blocks.PADDING

    def line(title: str, mark: Mark) -> Row:
        def draw(pen: Pen, x: float, top: float) -> None:
            middle = top + style.pitch / 2
            pen.text(x + blocks.PADDING, middle + 2.6, title, font)
            mark(pen, x + _LABEL_WIDTH + blocks.PADDING, middle, room)

        return Row(style.pitch, draw)

    if number <= 0:
        return []
    if number > 2 * _BOXES_A_LINE:
        return [line(label, blocks.boxes(number, _BOXES_A_LINE, ticked=ticked))]
    each = number if number <= _BOXES_A_LINE else 5 * ceil(number / 10)
    step = min(_BOX_STEP, (room - 3 * ((each - 1) // 5)) / each)
    return [
        line(
            label if n == 0 else "",
            blocks.boxes(min(each, number - n), each, step=step, ticked=ticked - n),
        )
        for n in range(0, number, each)
    ]


def boxes_beside(
    style: Style, label: str, boxes: Mark, aside: str, more: Mark | None = None
) -> list[Row]:
    """Up to fifteen small boxes, and on the same line a few words or a second, shorter run."""
    fields = [Field(width=_LABEL_WIDTH), Field(width=124), Field(align="right" if more else "left")]
    fields += [Field(width=53)] if more else []
    cells: list[Cell] = [label, boxes, aside, more or ""]
    return blocks.table_row(style, fields, cells, fonts.SMALL, ruled=False)


def ruled(style: Style, rows: Sequence[Row]) -> list[Row]:
    """With a line under them, if there are any."""
    line = Row(1.5, lambda pen, x, top: pen.rule(x, top + 1.5, style.width))
    return [*rows[:-1], replace(rows[-1], sticks=True), line] if rows else []


def card_table(style: Style, fields: Sequence[Field], rows: Sequence[Row]) -> Block:
    """Rows under a head that comes again on a further card; nothing if there are none."""
    head = [blocks.table_head(style, fields)] if rows else []
    return Block([*head, *rows], resume=head)


def noted_row(
    style: Style,
    fields: Sequence[Field],
    cells: Sequence[Cell],
    note: str,
    boxes: Sequence[Row] = (),
) -> list[Row]:
    """A table's row with small print and boxes under it, such as a weapon and its rounds."""
    inset = Style(style.width - 2 * blocks.PADDING, style.pitch)
    under = [*map(_indented, blocks.paragraphs(inset, note, fonts.SMALL)), *boxes]
    figures = blocks.table_row(style, fields, cells, TEXT, ruled=not under)
    rows = [*figures, *ruled(style, under)]
    # One with a huge name or note has to be allowed to run on.
    return blocks.together(rows) if sum(row.height for row in rows) < _MOST_TOGETHER else rows


def _indented(row: Row, by: float = 0) -> Row:
    left = by + blocks.PADDING
    return Row(row.height, lambda pen, x, top: blocks.draw_row(row, pen, x + left, top))


def weapon_name(line: Owned) -> tuple[str, Font]:
    return line.full_label, STRONG


def is_armour(line: Owned) -> bool:
    return "armour" in f"{line.ware.category} {line.ware.also}".lower()


def joined(parts: Iterable[str], between: str = " · ") -> str:
    return between.join(filter(None, parts))


def rules_block(style: Style, title: str, rules: Mapping[str, str]) -> Block:
    """Short rules, each after its name."""
    lines: list[list[Cell]] = [[(name, fonts.BOLD), text] for name, text in rules.items()]
    return blocks.table(style, title, [Field(width=62), Field()], lines)


def two_columns(style: Style, left: Sequence[Block], right: Sequence[Block]) -> Band:
    def spaced(column: Sequence[Block]) -> Column:
        gap = Block([blocks.gap(9)])
        return Column(style.part(1 / 2).width, [b for each in column for b in (gap, each)][1:])

    return Band([spaced(left), spaced(right)])
