"""Rolls a black market from the text's tables, and stocks it from the catalogue."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from core.base.dice import Dice, chooser, derive_seed
from core.engine.names import USUAL_NAMES, Namer, suggest_name
from core.engine.shop import Ware
from core.games.gi.market.tables import Guard, Personality, Row, Scenario, Store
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


@dataclass(frozen=True)
class Stall:
    store: Store
    keeper: str
    sex: str
    personality: Personality
    guard: Guard
    # The type of its security system, if it has one.
    system: int | None
    # Per cent.
    shoplifting: int
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class Market:
    seed: str
    place: str
    scenario: Scenario
    stalls: tuple[Stall, ...]


def look_up(table: Sequence[R], roll: int) -> R | None:
    return next((row for row in table if roll <= row.to), None)


def _roll_on(table: Sequence[R], seed: int, address: str, die: Dice = _D100) -> R:
    """A roll past the last row is made again."""
    rows = (look_up(table, sum(die.faces(seed, address, again))) for again in count())
    return next(row for row in rows if row)


def roll_market(rules: Rules, seed: str) -> Market:
    tables, dice, namer = rules.market, derive_seed("market", seed), Namer()
    scenario = _roll_on(tables.scenarios, dice, "scenario")
    shops = range(_roll_on(tables.shops, dice, "shops").number)
    stalls = tuple(_roll_stall(rules, derive_seed(dice, n), scenario, namer) for n in shops)
    return Market(seed, chooser(dice, "place").choice(tables.places), scenario, stalls)


def _roll_stall(rules: Rules, seed: int, scenario: Scenario, namer: Namer) -> Stall:
    tables, choices = rules.market, chooser(seed)
    store = _roll_on(tables.stores, seed, "store")
    sex = _roll_on(tables.sexes, seed, "sex", _D4).name
    personality = _roll_on(tables.personalities, seed, "personality")
    guard = tables.guards[choices.choice(scenario.guards) - 1]
    system, chance = None, guard.chance
    if scenario.secure and choices.randrange(tables.secured) == 0:
        system = choices.randint(1, len(tables.systems))
        chance = min(chance, tables.systems[system - 1])
    keeper = namer.name(lambda: suggest_name(USUAL_NAMES, choices, sex.lower()))
    offers = _stock(rules, store, personality, choices)
    return Stall(store, keeper, sex, personality, guard, system, chance, offers)


def _stock(
    rules: Rules, store: Store, personality: Personality, choices: random.Random
) -> tuple[Offer, ...]:
    tables = rules.market
    suited = [
        ware
        for key, ware in rules.shop.wares.items()
        if (key in store.wares or ware.category in store.shelves) and key not in tables.never_sold
    ]
    lines = min(len(suited), choices.randint(min(tables.lines), max(tables.lines)))
    return tuple(
        Offer(
            ware,
            1 if ware.cost >= tables.dear else choices.randint(1, _MOST_IN_STOCK),
            ware.cost - ware.cost * personality.bargain // 100,
        )
        for ware in sorted(choices.sample(suited, lines), key=lambda ware: -ware.cost)
    )
