"""A game's shop as a price list, in two even columns to a page."""

from collections.abc import Sequence

from core.printing import blocks, fonts
from core.printing.blocks import Cell, Field
from core.printing.fonts import Font
from core.printing.layout import GUTTER, Band, Block, Page, Row, Style, paginate
from core.printing.pen import Pen
from core.shop import Shop

_TEXT, _PRICE = Font(8), Font(8, bold=True)
_PITCH = 11.4


def price_bands(shop: Shop, style: Style, height: float) -> list[Band]:
    """A band for each page, none taller than `height`."""
    half = Style(style.part(1 / 2).width, _PITCH)
    bands = [blocks.whole(half, block) for block in _categories(shop, half)]
    columns = paginate(bands, height, 0)
    most = len(columns) + len(columns) % 2
    even = sum(column.used for column in columns) / most
    while even < height and len(evened := paginate(bands, even, 0)) > most:
        even += _PITCH
    columns = evened if even < height else columns
    return [
        blocks.whole(style, Block([_side_by_side(columns[n : n + 2], half.width, height)]))
        for n in range(0, len(columns), 2)
    ]


def _side_by_side(columns: Sequence[Page], width: float, height: float) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        for place, column in enumerate(columns):
            column.draw(pen, x + place * (width + GUTTER), top)

    return Row(height, draw)


def _categories(shop: Shop, style: Style) -> list[Block]:
    prices = {key: shop.currency.number(ware.cost) for key, ware in shop.wares.items()}
    widest = max(map(_PRICE.width, prices.values()), default=0) + 3 * blocks.PADDING
    fields = [Field(width=88), Field(), Field(width=41, align="right"), Field("", widest, "right")]
    lines: dict[str, list[list[Cell]]] = {}
    for key, ware in shop.wares.items():
        burden = shop.burden(ware) if ware.grams or not shop.weighs else ""
        lines.setdefault(ware.category, []).append(
            [ware.name, (ware.facts, fonts.SMALL), (burden, fonts.SMALL), (prices[key], _PRICE)]
        )
    return [
        blocks.table(style, category, fields, cells, aside=shop.currency.many, font=_TEXT)
        for category, cells in lines.items()
    ]
