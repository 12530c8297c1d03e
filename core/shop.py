"""What can be bought, and what a character's gear costs and weighs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.character import MOST_OF_AN_ITEM, Character, CustomItem, Item, Thing
from core.explain import KILOGRAMS, Part, Unit, Value
from core.ledger import BY_HAND, Ledger
from core.model import LONGEST_LABEL, Frozen, revise
from core.words import listed, one_line, whole_number

GEAR_STEP = "gear"
CUSTOM_CATEGORY = "Custom"
ORDERS = {
    "listed": "As listed",
    "name": "By name",
    "cheapest": "Cheapest first",
    "dearest": "Dearest first",
    "lightest": "Lightest first",
}


class Ware(Frozen):
    name: str
    category: str
    cost: int
    grams: int = 0
    blurb: str = ""
    # Its blurb says what it holds, and so is printed with it.
    bundle: bool = False
    # Other words that a search finds it by.
    also: str = ""
    # The id of the ware that this weapon fires.
    ammo: str | None = None
    # Which of its figures are Muster's, where the game's text has none.
    ours: tuple[str, ...] = ()

    @property
    def facts(self) -> str:
        """One short line for the shop's list."""
        return self.blurb

    def toll(self, count: int) -> str:
        """What this many cost besides money, in a game that weighs nothing."""
        return ""

    @property
    def details(self) -> list[str]:
        return [self.blurb]


@dataclass(frozen=True)
class Shop:
    wares: Mapping[str, Ware]
    currency: Unit
    cents_per_coin: int
    # Labels of the statistics that make a custom item a weapon, by key.
    custom_stats: Mapping[str, str]
    # Those of them that must be whole numbers.
    whole_stats: tuple[str, ...]
    # Whether gear has weight in this game, and whether a GM may hand out anything free.
    weighs: bool = True
    gm_issues: bool = False

    def burden(self, ware: Ware, count: int = 1) -> str:
        return KILOGRAMS.text(ware.grams * count) if self.weighs else ware.toll(count)

    def arrange(self, ids: list[str], order: str, most_cost: int | None = None) -> list[str]:
        """Sorted by one of ORDERS, without what costs more than `most_cost`."""
        ids = [key for key in ids if most_cost is None or self.wares[key].cost <= most_cost]
        if order == "name":
            return sorted(ids, key=lambda key: self.wares[key].name.casefold())
        if order == "lightest":
            return sorted(ids, key=lambda key: self.wares[key].grams)
        if order in ("cheapest", "dearest"):
            return sorted(ids, key=lambda key: self.wares[key].cost, reverse=order == "dearest")
        return ids

    def price(self, cents: int) -> int:
        """A price in dollars and cents as the game's money, rounded up."""
        return -(-cents // self.cents_per_coin)

    def ware_for(self, item: Thing) -> Ware | None:
        return self._custom_ware(item.custom) if item.custom else self.wares.get(item.ware or "")

    def search(self, words: str, category: str = "") -> list[str]:
        """Ids of the wares in which each word begins a word, those matched by name first.

        Punctuation is passed over, so 'm16' finds the M-16; '9mm' does not find 7.62x39mm.
        """
        wanted = _words(words)
        shelf = {key: ware for key, ware in self.wares.items() if category in ("", ware.category)}
        if not wanted:
            return list(shelf)

        def matches(text: str) -> bool:
            found = _words(text) + _words(text.replace("-", " "))
            return all(any(word.startswith(each) for word in found) for each in wanted)

        hits = {
            key: ware
            for key, ware in shelf.items()
            if matches(" ".join([ware.name, ware.category, ware.facts, ware.blurb, ware.also]))
        }
        return sorted(hits, key=lambda key: not matches(hits[key].name))

    def _custom_ware(self, custom: CustomItem) -> Ware:
        return Ware(
            name=one_line(custom.name),
            category=CUSTOM_CATEGORY,
            cost=self.price(custom.cents),
            grams=custom.grams,
            blurb=one_line(custom.note),
            bundle=True,
        )


def _words(text: str) -> list[str]:
    plain = text.casefold().replace("×", "x").replace("armor", "armour")
    return [word for each in plain.split() if (word := "".join(filter(str.isalnum, each)))]


@dataclass(frozen=True)
class Owned:
    item: Item
    ware: Ware
    lacks_ammo: bool

    @property
    def key(self) -> str:
        """Names this kind of thing in play, wherever its line is."""
        return self.item.ware or self.ware.name[:LONGEST_LABEL]

    @property
    def is_custom_weapon(self) -> bool:
        return self.item.custom is not None and any(self.item.custom.stats.values())

    def whole_stat(self, key: str) -> int:
        """A custom item's statistic as a number; 0 if something else was typed."""
        text = self.item.custom.stats.get(key, "") if self.item.custom else ""
        return whole_number(text, 6) or 0

    def custom_note(self, *numeric: str) -> str:
        """A custom item's note, with any of these statistics that was not typed as a number."""
        stats = self.item.custom.stats if self.item.custom else {}
        typed = [
            f"{key} {stats[key]}" for key in numeric if stats.get(key) and not self.whole_stat(key)
        ]
        return "; ".join(filter(None, [self.ware.blurb, *typed]))

    @property
    def label(self) -> str:
        return self.ware.name + (f" ×{self.item.count}" if self.item.count > 1 else "")

    @property
    def full_label(self) -> str:
        return self.label + " (stashed)" * self.item.stashed


@dataclass(frozen=True)
class Kit:
    shop: Shop
    # What the character has now, and what it was built with, line for line as that is stored.
    lines: tuple[Owned, ...]
    built: tuple[Owned, ...]
    spent: Value
    load: Value
    # What is in hand now.
    money: Value
    # Both None for a character copied from paper, which has no budget.
    budget: Value | None
    left: Value | None

    def carried(self, ware_id: str) -> int:
        items = (line.item for line in self.lines)
        return sum(item.count for item in items if item.ware == ware_id and not item.stashed)


def gear_in_play(character: Character) -> Sequence[Item]:
    """The gear that the character was built with, after all that has been gained and lost."""
    gear = list(character.gear)
    for change in character.play.gear:
        issued = any(item.issued for item in gear if item.is_same(change))
        for stashed, more in ((False, change.carried), (True, change.stashed)):
            for place in reversed(range(len(gear))):
                item = gear[place]
                if more and item.is_same(change) and item.stashed == stashed:
                    count = max(0, min(MOST_OF_AN_ITEM, item.count + more))
                    more -= count - item.count
                    gear[place : place + 1] = [revise(item, count=count)] if count else []
            if more > 0:
                one = Item(ware=change.ware, custom=change.custom, stashed=stashed, issued=issued)
                gear.append(revise(one, count=min(more, MOST_OF_AN_ITEM)))
    return gear


def tally_kit(
    ledger: Ledger,
    shop: Shop,
    budget: Value,
    load_note: str = "",
    free_issue: Mapping[str, int] | None = None,
) -> Kit:
    """`free_issue` is how many of each ware the rules hand out. Only the build is checked."""
    character = ledger.character
    built = _own(shop, character.gear)
    lines = _own(shop, gear_in_play(character)) if character.play.gear else built
    for item in character.gear:
        if item.ware is not None and item.ware not in shop.wares:
            fault, fix = f"The shop has no “{item.ware}”.", "Remove it, or add it as a custom item."
            ledger.error(f"unknown-item:{item.ware}", GEAR_STEP, fault, fix)
    bought = [line for line in built if not line.item.issued]
    costs = tuple(Part(line.label, line.ware.cost * line.item.count) for line in bought)
    spent = Value("Spent", costs, shop.currency)
    carried = [line for line in lines if not line.item.stashed]
    weights = [Part(line.label, line.ware.grams * line.item.count) for line in carried]
    load = Value("Carried", (), KILOGRAMS)
    if shop.weighs:
        load = ledger.value("load", load.label, weights, KILOGRAMS, note=load_note)

    def in_hand(start: Sequence[Part]) -> Value:
        since = [Part("Gained and spent in play", character.play.money)]
        return Value("In hand", (*start, *(p for p in since if p.amount)), shop.currency)

    if character.by_hand:
        copied = any(part.label == BY_HAND for part in budget.parts)
        return Kit(shop, lines, built, spent, load, in_hand(budget.parts * copied), None, None)

    if not shop.gm_issues:
        _check_issue(ledger, built, free_issue or {})
    elif issued := [line.label for line in built if line.item.issued]:
        ledger.grants.append(f"Issued by the GM: {listed(issued)}")
    left = Value(
        f"{budget.label} left", (*budget.parts, Part("Spent on gear", -spent.total)), shop.currency
    )
    _check_spending(ledger, built, budget, left)
    money = in_hand([Part("Left from creation", max(0, left.total))])
    return Kit(shop, lines, built, spent, load, money, budget, left)


def _check_spending(ledger: Ledger, lines: tuple[Owned, ...], budget: Value, left: Value) -> None:
    if left.total < 0:
        message = f"The gear costs {left.unit.text(-left.total)} too much."
        ledger.error("overspent", GEAR_STEP, message, "Put something back.", -left.total)
    if not lines and budget.total:
        ledger.warning("no-gear", GEAR_STEP, f"No gear yet: you have {budget.text} to spend.")
    for line in {line.item.ware: line for line in lines if line.lacks_ammo}.values():
        ledger.warning(
            f"no-ammo:{line.item.ware}", GEAR_STEP, f"Buy ammunition for the {line.ware.name}."
        )


def _check_issue(ledger: Ledger, lines: tuple[Owned, ...], free_issue: Mapping[str, int]) -> None:
    drawn: Counter[tuple[str, str]] = Counter()
    for line in lines:
        if line.item.issued:
            drawn[line.item.ware or line.ware.name, line.ware.name] += line.item.count
    for (key, name), number in drawn.items():
        if (over := number - free_issue.get(key, 0)) > 0:
            fault = f"{name}: {over} more than is issued free."
            ledger.error(f"over-issued:{key}", GEAR_STEP, fault, "Put that back, or buy it.", over)


def _own(shop: Shop, items: Sequence[Item]) -> tuple[Owned, ...]:
    held = {item.ware for item in items}
    lines = []
    for item in items:
        ware = shop.ware_for(item)
        ware = ware or Ware(name=one_line(item.ware or ""), category=CUSTOM_CATEGORY, cost=0)
        lines.append(Owned(item, ware, ware.ammo is not None and ware.ammo not in held))
    return tuple(lines)
