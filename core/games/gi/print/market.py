"""The black market on paper: a price list for the players, and a key for the GM."""

from core.base.words import count, one_line
from core.games.gi.market.rolling import Market, Offer, Stall
from core.games.gi.rules import DOLLARS
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field
from core.sheet.cards import joined, rules_block, two_columns
from core.sheet.fonts import Font
from core.sheet.handouts import BOTH, GM, PLAYERS
from core.sheet.layout import Band, Block, Row, Style
from core.sheet.pen import Pen

_PLACE, _MOOD = Font(12.5, bold=True), Font(10.5, grey=fonts.GREY)
_SIGN, _NUMBER = Font(11.5, bold=True), Font(15, bold=True)
_FACTS = Font(7.5, grey=fonts.GREY)
_SIGN_HEIGHT = 30
_LONGEST_SEED = 40
# A stall has little room, and the MiG's statistics would fill one by themselves.
_MOST_FACTS = 3
_RUNNING = {
    "Shoplifting": "Roll d100: the shop's figure or less gets away with it. Change the figure to "
    "suit what the thief does.",
    "Bargaining": "Prices are the catalogue's, and yours to change. Let the players haggle down to "
    "the lowest shown; if they push further, the keeper turns to threats.",
    "Talk": "A keeper talks on 2d12 below the character's Personality, and tells the truth on a "
    "second such roll.",
}


def market_bands(market: Market, reader: str, style: Style) -> list[Band]:
    players = _players_pages(market, style) if reader != GM else []
    gm = _gm_pages(market, style) if reader != PLAYERS else []
    # A growing band takes the rest of its page, so the GM's pages never share one with these.
    turn = [blocks.whole(style, grows=True)]
    return [*players, *(turn if reader == BOTH else []), *gm]


def _players_pages(market: Market, style: Style) -> list[Band]:
    scene = [
        *blocks.paragraphs(style, market.place, _PLACE),
        *blocks.paragraphs(style, market.scenario.mood, _MOOD),
        Row(3),
    ]
    half = style.part(1 / 2) if len(market.stalls) > 1 else style
    stalls = [_stall(half, n, stall) for n, stall in enumerate(market.stalls, start=1)]
    return [blocks.whole(style, Block(scene)), *_in_pairs(style, stalls)]


def _in_pairs(style: Style, stalls: list[Block]) -> list[Band]:
    if len(stalls) == 1:
        return [blocks.whole(style, *stalls)]
    pairs = range(0, len(stalls), 2)
    return [two_columns(style, stalls[n : n + 1], stalls[n + 1 : n + 2]) for n in pairs]


def _sign(style: Style, number: int, name: str, under: str) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        room = style.width - _SIGN_HEIGHT - 12
        pen.shade(x, top, style.width, _SIGN_HEIGHT)
        pen.box(x, top, _SIGN_HEIGHT, _SIGN_HEIGHT)
        pen.text(x + _SIGN_HEIGHT / 2, top + 20.5, str(number), _NUMBER, "centre")
        pen.text(x + _SIGN_HEIGHT + 8, top + 13.5, _SIGN.shortened(name, room), _SIGN)
        pen.text(x + _SIGN_HEIGHT + 8, top + 24.5, fonts.BODY.shortened(under, room), fonts.BODY)

    return Row(_SIGN_HEIGHT + 2, draw)


def _facts(offer: Offer) -> str:
    first = offer.ware.facts.split(" · ")[:_MOST_FACTS]
    return "; ".join(" · ".join(first).split("; ")[:_MOST_FACTS])


def _stall(style: Style, number: int, stall: Stall) -> Block:
    fields = [
        Field(),
        Field(width=style.width * 0.34),
        Field(width=17),
        Field(width=46, align="right"),
    ]
    lines: list[list[Cell]] = [
        [
            o.ware.name,
            (_facts(o), _FACTS),
            (f"×{o.in_stock}", _FACTS),
            (DOLLARS.text(o.ware.cost), fonts.BOLD),
        ]
        for o in stall.offers
    ]
    if stall.store.to_order:
        lines.insert(0, [stall.store.to_order, ("To order", _FACTS), "", ("Ask", fonts.BOLD)])
    rows = [
        row for cells in lines or [["Sold out"]] for row in blocks.table_row(style, fields, cells)
    ]
    sign = _sign(style, number, stall.store.name, f"Ask for {stall.keeper}")
    return Block(blocks.together([sign, *rows, Row(4)]))


def _gm_pages(market: Market, style: Style) -> list[Band]:
    seed = one_line(market.seed)
    seed = seed[:_LONGEST_SEED] + ("…" if len(seed) > _LONGEST_SEED else "")
    scene = [
        *blocks.paragraphs(style, f"For the GM only. Conditions: {market.scenario.name}", _PLACE),
        *blocks.paragraphs(style, f"{market.place}. {market.scenario.mood}", _MOOD),
        Row(3),
    ]
    fields = [
        Field("", 14),
        Field("Shop", 112),
        Field("Keeper"),
        Field("Personality", 70),
        Field("Guard", 170),
        Field("Shoplifting", 46, "right"),
    ]
    lines = [_secrets(n, stall) for n, stall in enumerate(market.stalls, start=1)]
    aside = f"{count(len(lines), 'shop')} · seed {seed}"
    half = style.part(1 / 2) if len(market.stalls) > 1 else style
    prices = [_bargains(half, n, stall) for n, stall in enumerate(market.stalls, start=1)]
    return [
        blocks.whole(style, Block(scene)),
        blocks.whole(style, blocks.table(style, "Shops", fields, lines, aside=aside)),
        blocks.whole(style, rules_block(style, "Running it", _RUNNING)),
        *_in_pairs(style, prices),
    ]


def _secrets(number: int, stall: Stall) -> list[Cell]:
    system = f"type {stall.system} security" if stall.system else ""
    return [
        (str(number), fonts.BOLD),
        (stall.store.name, fonts.BOLD),
        f"{stall.keeper}, {stall.sex.lower()}",
        stall.personality.name,
        joined([stall.guard.name, stall.guard.look.lower(), system], ", "),
        (f"{stall.shoplifting}%", fonts.BOLD),
    ]


def _bargains(style: Style, number: int, stall: Stall) -> Block:
    tight, bargain = Style(style.width, 11), stall.personality.bargain
    fields = [Field(), Field(width=20), *[Field(width=50, align="right")] * 2]
    lines: list[list[Cell]] = [
        [
            o.ware.name,
            f"×{o.in_stock}",
            DOLLARS.text(o.ware.cost),
            (DOLLARS.text(o.lowest), Font(8, bold=True)),
        ]
        for o in stall.offers
    ]
    if stall.store.to_order:
        lines.insert(0, [stall.store.to_order, "", "", "Name it"])
    aside = f"lowest: {bargain}% off" if bargain else "will not haggle"
    table = blocks.table(
        tight, f"{number} {stall.store.name}", fields, lines, aside=aside, font=Font(8)
    )
    return Block(blocks.together(table.rows))
