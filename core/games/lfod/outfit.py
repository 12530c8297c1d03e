"""Spends a character's remaining credits as a sensible player would."""

import random
from collections.abc import Mapping

from core import edits
from core.choosing import pick
from core.games.lfod.equipment import is_weapon
from core.games.lfod.evaluation import LfodEvaluation
from core.games.lfod.model import LfodCharacter

_QUALIFIED = 3
# Credits kept back from the main weapon for ammunition and the bare essentials.
_RESERVE = 3
# With this much left beside a long gun, a sidearm does not crowd out the field gear.
_SIDEARM_FROM = 24
_MOST_SPARES = 20


class _Shopper:
    def __init__(self, now: LfodEvaluation) -> None:
        self.character = now.character
        self.wares = now.kit.shop.wares
        self.left = now.kit.left.total if now.kit.left else 0
        self.room = now.rules.creation.combat_load_up_to_grams - now.kit.load.total

    def owns(self, ware_id: str) -> int:
        return sum(item.count for item in self.character.gear if item.ware == ware_id)

    def buy(self, ware_id: str, *, stashed: bool = False) -> None:
        """Buys nothing unaffordable, and stashes what would make the load heavy."""
        ware = self.wares[ware_id]
        if ware.cost <= self.left:
            stashed = stashed or ware.grams > self.room
            self.character = edits.buy(self.character, ware_id, stashed=stashed)
            self.left -= ware.cost
            self.room -= 0 if stashed else ware.grams

    def buy_one_of(self, weights: Mapping[str, int], choices: random.Random) -> None:
        within = {k: w for k, w in weights.items() if self.wares[k].cost <= self.left - _RESERVE}
        if within:
            self.buy(pick(choices, within))

    def stock_ammo(self, levels: int) -> None:
        for item in self.character.gear:
            ware = self.wares.get(item.ware or "")
            if ware and ware.ammo and self.owns(ware.ammo) < levels:
                self.buy(ware.ammo)


def outfit(now: LfodEvaluation, choices: random.Random) -> LfodCharacter:
    rules, habits, skills = now.rules, now.rules.habits, now.training.skills
    shopper = _Shopper(now)
    if not any(is_weapon(line) for line in now.kit.lines):
        liked = dict(habits.templates[now.character.template or ""].weapons)
        if skills["sniping"].dice >= _QUALIFIED:
            shopper.buy_one_of({k: 1 for k, w in rules.weapons.items() if w.sniping}, choices)
        if shopper.character is now.character:
            shopper.buy_one_of(liked, choices)
        has_pistol = any(
            shopper.owns(k) for k, w in rules.weapons.items() if w.category == "Pistols"
        )
        if shopper.left >= _SIDEARM_FROM and not has_pistol:
            shopper.buy_one_of(habits.sidearms, choices)
    shopper.stock_ammo(1)
    for wish in habits.kit:
        skilled = wish.skill is None or skills[wish.skill].dice >= _QUALIFIED
        useful = skilled and (wish.after is None or shopper.owns(wish.after))
        if useful and not shopper.owns(wish.ware):
            shopper.buy(wish.ware, stashed=wish.stashed)
    for levels in (2, 3):
        shopper.stock_ammo(levels)
    for _ in range(_MOST_SPARES - shopper.owns(habits.spare)):
        shopper.buy(habits.spare, stashed=True)
    return shopper.character
