"""What a character owns, and what it costs and weighs."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.base.explanations import KILOGRAMS, Part, Value
from core.base.model import LONGEST_LABEL, revise
from core.base.words import listed, one_line, whole_number
from core.character.model import MOST_OF_AN_ITEM, Character, Item, Thing
from core.engine.ledger import BY_HAND, Ledger
from core.engine.shop import CUSTOM_CATEGORY, GEAR_STEP, Shop, Ware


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
        return self.label + (" (stashed)" if self.item.stashed else "")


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

    def ware_to_buy(self, item: Item) -> str | None:
        """What one more of a free issue is bought as, unless the GM can issue that too."""
        return item.ware if item.issued and not self.shop.gm_issues else None

    def carried(self, ware_id: str) -> int:
        items = (line.item for line in self.lines)
        return sum(item.count for item in items if item.ware == ware_id and not item.stashed)


def number_of(gear: Sequence[Item], thing: Thing, *, stashed: bool) -> int:
    return sum(item.count for item in gear if item.is_same(thing) and item.stashed == stashed)


def gear_in_play(character: Character) -> Sequence[Item]:
    """The gear that the character was built with, after all that has been gained and lost."""
    gear = dict(enumerate(character.gear))
    places: defaultdict[object, list[int]] = defaultdict(list)
    for place, item in gear.items():
        places[item.identity].append(place)
    ends = itertools.count(len(gear))
    for change in character.play.gear:
        own = places[change.identity]
        alike = [gear[place] for place in own]
        issued = any(item.issued for item in alike)
        carried, put_by = (number_of(alike, change, stashed=each) for each in (False, True))
        # If the build has since lost or moved what play took, it comes from the other place.
        total = carried + put_by + change.carried + change.stashed
        wanted = max(0, min(carried + change.carried, total))
        for stashed, more in ((False, wanted - carried), (True, total - wanted - put_by)):
            for place in own[::-1]:
                item = gear[place]
                if more and item.stashed == stashed:
                    count = max(0, min(MOST_OF_AN_ITEM, item.count + more))
                    more -= count - item.count
                    if count:
                        gear[place] = revise(item, count=count)
                    else:
                        del gear[place]
                        own.remove(place)
            if more > 0:
                one = Item(ware=change.ware, custom=change.custom, stashed=stashed, issued=issued)
                own.append(next(ends))
                gear[own[-1]] = revise(one, count=min(more, MOST_OF_AN_ITEM))
    return list(gear.values())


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
        money = in_hand(budget.parts if copied else ())
        return Kit(shop, lines, built, spent, load, money, budget=None, left=None)

    if not shop.gm_issues:
        _check_issue(ledger, built, free_issue or {})
    elif issued := [line.label for line in built if line.item.issued]:
        ledger.grants.append(f"Issued by the GM: {listed(issued)}")
    left = Value(
        f"{budget.label} left", (*budget.parts, Part("Spent on gear", -spent.total)), shop.currency
    )
    _check_spending(ledger, built, budget, left)
    money = in_hand([Part("Left from creation", max(0, left.total))])
    if money.total < 0:
        short = f"{shop.currency.text(-money.total)} of this has since been spent in play."
        ledger.warning("spent-in-play", GEAR_STEP, f"{short} Buy on the Play tab instead.")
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
