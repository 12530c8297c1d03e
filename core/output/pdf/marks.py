"""Boxes to tick, and dots."""

from dataclasses import replace
from math import ceil

from core.output.pdf import fonts
from core.output.pdf.blocks import PADDING
from core.output.pdf.flow import Row, Style
from core.output.pdf.pen import Pen
from core.sheet.cards import LABEL_WIDTH
from core.sheet.tree import Boxes, Dots, Mark, Tally, Ticks

_BOX, _BOXES_A_LINE = 8.4, 35


def draw_mark(pen: Pen, mark: Mark, x: float, middle: float, width: float) -> None:
    match mark:
        case Dots():
            pen.dots(x + 3.2, middle, mark.filled, mark.total)
        case Boxes():
            _draw_boxes(pen, mark, mark.most, x, middle, width)
        case Ticks():
            pen.text(x, middle + 3.1, mark.lead, fonts.BODY)
            x += fonts.BODY.width(mark.lead) + 8 if mark.lead else 0
            for label, ticked in zip(mark.labels, mark.ticked, strict=False):
                _draw_box(pen, x, middle, _BOX, ticked=ticked)
                pen.text(x + 11, middle + 3.1, label, fonts.BODY)
                x += fonts.BODY.width(label) + 17


def _draw_box(pen: Pen, x: float, middle: float, width: float, *, ticked: bool) -> None:
    top = middle - _BOX / 2
    pen.box(x, top, width, _BOX)
    if ticked:
        pen.line(x, top, x + width, top + _BOX, 0.9)
        pen.line(x, top + _BOX, x + width, top, 0.9)


def _draw_boxes(pen: Pen, boxes: Boxes, most: int, x: float, middle: float, width: float) -> None:
    """In fives."""
    number = boxes.number
    each = 1 if number <= most else 5 * ceil(number / most * 1.5 / 5)
    shown, note = ceil(number / each), f"{number} in all; a box is {each}" if each > 1 else ""
    room = width - (fonts.SMALL.width(note) + 3 if note else 0) - 3 * ((shown - 1) // 5)
    step = max(2.0, min(boxes.step, room / max(1, shown)))
    for index in range(shown):
        ticked = min((index + 1) * each, number) <= boxes.ticked
        _draw_box(pen, x + index * step + 3 * (index // 5), middle, step - 1.4, ticked=ticked)
    pen.text(x + width, middle + 2.6, note, fonts.SMALL, "right")


def tally(style: Style, counted: Tally) -> list[Row]:
    """A box for each, on one line or two even ones. Past that, a box stands for several."""
    room, number = style.width - LABEL_WIDTH - 2 * PADDING, counted.boxes.number

    def line(label: str, boxes: Boxes) -> Row:
        def draw(pen: Pen, x: float, top: float) -> None:
            middle = top + style.pitch / 2
            pen.text(x + PADDING, middle + 2.6, label, fonts.font_for(counted.emphasis))
            _draw_boxes(pen, boxes, _BOXES_A_LINE, x + LABEL_WIDTH + PADDING, middle, room)

        return Row(style.pitch, draw)

    boxes = counted.boxes
    if not _BOXES_A_LINE < number <= 2 * _BOXES_A_LINE:
        return [line(counted.label, boxes)] if number > 0 else []
    half = 5 * ceil(number / 10)
    first = replace(boxes, number=half, step=min(boxes.step, (room - 3 * ((half - 1) // 5)) / half))
    second = replace(first, number=number - half, ticked=boxes.ticked - half)
    return [line(counted.label, first), line("", second)]
