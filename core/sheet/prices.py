"""A game's shop as a price list, in two columns to a page."""

from collections.abc import Iterable, Sequence

from core.engine.shop import Shop, Ware
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field
from core.sheet.fonts import Font
from core.sheet.layout import GUTTER, Band, Block, Page, Row, Style, paginate
from core.sheet.pen import Pen

_TEXT, _PRICE = Font(8), Font(8, bold=True)
_FACTS = Font(7, grey=fonts.GREY)
_PITCH = 11.4


def price_bands(shop: Shop, style: Style, height: float) -> list[Band]:
    """A band for each page, none taller than `height`."""
    half = Style(style.part(1 / 2).width, _PITCH)
    bands = [blocks.whole(half, block) for block in _categories(shop, half)]
    columns = paginate(bands, height, 0)
    if len(columns) <= 2:
        columns = _evened(bands, columns, height)
    return [
        blocks.whole(style, Block([_side_by_side(columns[n : n + 2], half.width, height)]))
        for n in range(0, len(columns), 2)
    ]


def _evened(bands: Sequence[Band], columns: list[Page], height: float) -> list[Page]:
    """In the two shortest columns that will hold them."""
    even = max(sum(column.used for column in columns) / 2, 4 * _PITCH)
    while even < height:
        if len(evened := paginate(bands, even, 0)) <= 2:
            return evened
        even += _PITCH
    return columns


def _side_by_side(columns: Sequence[Page], width: float, height: float) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        for place, column in enumerate(columns):
            column.draw(pen, x + place * (width + GUTTER), top)

    return Row(height, draw)


def _categories(shop: Shop, style: Style) -> list[Block]:
    wares: dict[str, list[Ware]] = {}
    for ware in shop.wares.values():
        wares.setdefault(ware.category, []).append(ware)
    return [_category(shop, style, name, listed) for name, listed in wares.items()]


def _category(shop: Shop, style: Style, name: str, wares: list[Ware]) -> Block:
    def widest(font: Font, texts: Iterable[str]) -> float:
        return min(max(map(font.width, texts)) + 3 * blocks.PADDING, style.width * 0.38)

    burdens = [shop.burden(ware) if ware.grams or not shop.weighs else "" for ware in wares]
    prices = [shop.currency.number(ware.cost) for ware in wares]
    fields = [
        Field(width=widest(_TEXT, (ware.name for ware in wares))),
        Field(),
        Field(width=widest(_FACTS, burdens), align="right"),
        Field(width=widest(_PRICE, prices), align="right"),
    ]
    lines: list[list[Cell]] = [
        [ware.name, (ware.facts, _FACTS), (burden, _FACTS), (price, _PRICE)]
        for ware, burden, price in zip(wares, burdens, prices, strict=True)
    ]
    title = fonts.HEADING.shortened(name.upper(), style.width * 0.6)
    return blocks.table(style, title, fields, lines, aside=shop.currency.many, font=_TEXT)
