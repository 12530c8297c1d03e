"""Goes shopping for "Finish for me", within a budget and a load."""

import random
from collections import Counter
from collections.abc import Mapping
from typing import Generic

from core.base.choosing import pick
from core.base.model import revise
from core.character.edits import C
from core.character.model import MOST_OF_AN_ITEM, Item
from core.engine.kit import Kit


class Shopper(Generic[C]):
    def __init__(self, character: C, kit: Kit, most_grams: int) -> None:
        self.left = kit.left.total if kit.left else 0
        self.room = most_grams - kit.load.total
        self._before, self._wares = character, kit.shop.wares
        # By ware and whether it is stashed. Revising the character for each would be slow.
        self._basket: Counter[tuple[str, bool]] = Counter()
        self._owned: Counter[str] = Counter()
        for item in character.gear:
            self._owned[item.ware or ""] += item.count

    @property
    def character(self) -> C:
        """With all that has been bought."""
        basket, gear = Counter(self._basket), list(self._before.gear)
        for place, item in enumerate(gear):
            more = basket[item.ware or "", item.stashed]
            if more and not item.issued and item.count + more <= MOST_OF_AN_ITEM:
                gear[place] = revise(item, count=item.count + more)
                del basket[item.ware or "", item.stashed]
        gear += [Item(ware=ware, count=n, stashed=stashed) for (ware, stashed), n in basket.items()]
        return revise(self._before, gear=gear) if self._basket else self._before

    def owns(self, ware_id: str) -> int:
        return self._owned[ware_id]

    def buy(self, ware_id: str, *, stashed: bool = False, needed: bool = False) -> bool:
        """Buys nothing unaffordable, and stashes what there is no room for unless it is needed."""
        # A house-rule pack may have taken the ware off the shelves.
        ware = self._wares.get(ware_id)
        if ware is None or ware.cost > self.left:
            return False
        stashed = stashed or (ware.grams > max(0, self.room) and not needed)
        self._basket[ware_id, stashed] += 1
        self._owned[ware_id] += 1
        self.left -= ware.cost
        self.room -= 0 if stashed else ware.grams
        return True

    def buy_one_of(self, weights: Mapping[str, int], choices: random.Random, reserve: int) -> bool:
        most, wares = self.left - reserve, self._wares
        within = {
            k: w for k, w in weights.items() if w > 0 and k in wares and wares[k].cost <= most
        }
        return bool(within) and self.buy(pick(choices, within))

    def stock_ammo(self, boxes: int) -> None:
        """One more for each weapon that has fewer than this. The first box is always carried."""
        for ware_id in list(self._owned):
            ware = self._wares.get(ware_id)
            if ware and ware.ammo and self.owns(ware.ammo) < boxes:
                self.buy(ware.ammo, needed=not self.owns(ware.ammo))
