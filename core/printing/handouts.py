"""What a game puts on its cards and its page of rules, and the rows that those are made of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from core.game import E
from core.printing import blocks, fonts
from core.printing.blocks import Cell, Field, Mark
from core.printing.fonts import Font
from core.printing.layout import Band, Block, Column, Row, Style
from core.printing.pen import Pen
from core.shop import Owned

TEXT, STRONG = Font(8.5), Font(8.5, bold=True)
_LABEL_WIDTH = 46
_FIGURE = Font(11, bold=True)
_BOXES_A_LINE = 30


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


class Handouts(ABC, Generic[E]):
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


def entry(style: Style, label: str, cell: Cell, *, ruled: bool = True) -> list[Row]:
    """A labelled line on a card; nothing for empty text."""
    fields = [Field(width=_LABEL_WIDTH), Field()]
    return (
        blocks.table_row(style, fields, [(label, fonts.COLUMN_TITLE), cell], TEXT, ruled=ruled)
        if cell
        else []
    )


def box_lines(style: Style, label: str, number: int, ticked: int = 0) -> list[Row]:
    """A box for each of up to sixty, on one line or two. Past that, a box stands for several."""

    def line(title: str, mark: Mark) -> Row:
        def draw(pen: Pen, x: float, top: float) -> None:
            middle = top + style.pitch / 2
            pen.text(
                x + blocks.PADDING,
                middle + 2.6,
                fonts.SMALL.shortened(title, _LABEL_WIDTH + 3),
                fonts.SMALL,
            )
            mark(pen, x + _LABEL_WIDTH + blocks.PADDING, middle, style.width - _LABEL_WIDTH - 2)

        return Row(style.pitch, draw)

    if number > 2 * _BOXES_A_LINE:
        return [line(label, blocks.boxes(number, _BOXES_A_LINE, ticked=ticked))]
    return [
        line(label * (n == 0), blocks.boxes(min(_BOXES_A_LINE, number - n), ticked=ticked - n))
        for n in range(0, number, _BOXES_A_LINE)
    ]


def ruled(style: Style, rows: Sequence[Row]) -> list[Row]:
    """With a line under them, if there are any."""
    return [*rows, Row(1.5, lambda pen, x, top: pen.rule(x, top + 1.5, style.width))] * bool(rows)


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
    # One with a huge note has to be allowed to run on.
    return blocks.together(rows) if len(figures) + len(under) < 10 and len(figures) < 2 else rows


def _indented(row: Row) -> Row:
    return Row(row.height, lambda pen, x, top: blocks.draw_row(row, pen, x + blocks.PADDING, top))


def weapon_name(line: Owned) -> tuple[str, Font]:
    return line.label + " (stashed)" * line.item.stashed, STRONG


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
