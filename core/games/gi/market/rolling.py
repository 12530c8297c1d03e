"""Rolls a black market from the text's tables, and stocks it from the catalogue."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from core.base.dice import Dice, chooser, derive_seed
from core.engine.names import USUAL_NAMES, Namer, suggest_name
from core.engine.shop import Ware
from core.games.gi.market.tables import Row, Scenario, Store
from core.games.gi.rules import Rules

_D100, _D4 = Dice(1, 100), Dice(1, 4)
_MOST_IN_STOCK = 6

R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Offer:
    ware: Ware
    in_stock: int
    # The least that the keeper will take, in cents.
    lowest: int


class Stall:
    def __init__(self, rules: Rules, seed: int, scenario: Scenario, namer: Namer) -> None:
        tables, choices = rules.market, chooser(seed)
        self.store = _roll_on(tables.stores, seed, "store")
        self.sex = _roll_on(tables.sexes, seed, "sex", _D4).name
        self.personality = _roll_on(tables.personalities, seed, "personality")
        self.guard = tables.guards[choices.choice(scenario.guards) - 1]
        # The type of its security system, if it has one, and the per cent chance to shoplift.
        self.system: int | None = None
        self.shoplifting = self.guard.chance
        if scenario.secure and choices.randrange(tables.secured) == 0:
            self.system = choices.randint(1, len(tables.systems))
            self.shoplifting = min(self.guard.chance, tables.systems[self.system - 1])
        self.keeper = namer.name(lambda: suggest_name(USUAL_NAMES, choices, self.sex.lower()))
        self.offers = _stock(rules, self.store, self.personality.bargain, choices)


class Market:
    def __init__(self, rules: Rules, seed: str) -> None:
        tables, dice, namer = rules.market, derive_seed("market", seed), Namer()
        self.seed, self.place = seed, chooser(dice, "place").choice(tables.places)
        self.scenario = _roll_on(tables.scenarios, dice, "scenario")
        shops = range(_roll_on(tables.shops, dice, "shops").number)
        seeds = (derive_seed(dice, n) for n in shops)
        self.stalls = [Stall(rules, each, self.scenario, namer=namer) for each in seeds]


def look_up(table: Sequence[R], roll: int) -> R | None:
    return next((row for row in table if roll <= row.to), None)


def _roll_on(table: Sequence[R], seed: int, address: str, die: Dice = _D100) -> R:
    """A roll past the last row is made again."""
    rows = (look_up(table, sum(die.faces(seed, address, again))) for again in count())
    return next(row for row in rows if row)


def _stock(rules: Rules, store: Store, bargain: int, choices: random.Random) -> list[Offer]:
    tables = rules.market
    suited = [
        ware
        for key, ware in rules.shop.wares.items()
        if (key in store.wares or ware.category in store.shelves) and key not in tables.never_sold
    ]
    lines = min(len(suited), choices.randint(min(tables.lines), max(tables.lines)))
    offers = []
    for ware in sorted(choices.sample(suited, lines), key=lambda ware: -ware.cost):
        in_stock = 1 if ware.cost >= tables.dear else choices.randint(1, _MOST_IN_STOCK)
        offers.append(Offer(ware, in_stock, ware.cost - ware.cost * bargain // 100))
    return offers
