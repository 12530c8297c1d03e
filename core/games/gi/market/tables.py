"""The shape of resources/rules/gi/market.toml."""

from core.base.model import Frozen


class Row(Frozen):
    # The highest roll that gives this row.
    to: int


class ShopCount(Row):
    number: int


class Named(Row):
    name: str


class Personality(Named):
    bargain: int


class Scenario(Named):
    mood: str
    guards: tuple[int, ...]
    secure: bool = False


class Store(Named):
    shelves: tuple[str, ...] = ()
    wares: tuple[str, ...] = ()
    to_order: str = ""


class Guard(Frozen):
    name: str
    look: str
    chance: int


class MarketTables(Frozen):
    never_sold: tuple[str, ...]
    lines: tuple[int, ...]
    dear: int
    secured: int
    shops: tuple[ShopCount, ...]
    sexes: tuple[Named, ...]
    personalities: tuple[Personality, ...]
    scenarios: tuple[Scenario, ...]
    guards: tuple[Guard, ...]
    systems: tuple[int, ...]
    places: tuple[str, ...]
    stores: tuple[Store, ...]
