"""Goes shopping for "Finish for me", within a budget and a load."""

import random
from collections.abc import Mapping
from typing import Generic

from core import edits
from core.choosing import pick
from core.edits import C
from core.shop import Kit


class Shopper(Generic[C]):
    def __init__(self, character: C, kit: Kit, most_grams: int) -> None:
        self.character = character
        self.left = kit.left.total if kit.left else 0
        self.room = most_grams - kit.load.total
        self._wares = kit.shop.wares

    def owns(self, ware_id: str) -> int:
        return sum(item.count for item in self.character.gear if item.ware == ware_id)

    def buy(self, ware_id: str, *, stashed: bool = False) -> None:
        """Buys nothing unaffordable, and stashes what there is no room to carry."""
        ware = self._wares[ware_id]
        if ware.cost <= self.left:
            stashed = stashed or ware.grams > self.room
            self.character = edits.buy(self.character, ware_id, stashed=stashed)
            self.left -= ware.cost
            self.room -= 0 if stashed else ware.grams

    def buy_one_of(self, weights: Mapping[str, int], choices: random.Random, reserve: int) -> None:
        within = {k: w for k, w in weights.items() if self._wares[k].cost <= self.left - reserve}
        if within:
            self.buy(pick(choices, within))

    def stock_ammo(self, packs: int) -> None:
        """One more for each weapon that has fewer than this."""
        for item in self.character.gear:
            ware = self._wares.get(item.ware or "")
            if ware and ware.ammo and self.owns(ware.ammo) < packs:
                self.buy(ware.ammo)
