"""Spends a character's remaining credits as a sensible player would."""

import random

from core.games.lfod.equipment import is_weapon
from core.games.lfod.evaluation import LfodEvaluation
from core.games.lfod.model import LfodCharacter
from core.shopper import Shopper

_QUALIFIED = 3
# Credits kept back from the main weapon for ammunition and the bare essentials.
_RESERVE = 3
# With this much left beside a long gun, a sidearm does not crowd out the field gear.
_SIDEARM_FROM = 24
_MOST_SPARES = 20


def outfit(now: LfodEvaluation, choices: random.Random) -> LfodCharacter:
    rules, habits, skills = now.rules, now.rules.habits, now.training.skills
    shopper = Shopper(now.character, now.kit, rules.creation.combat_load_up_to_grams)
    if not any(is_weapon(line) for line in now.kit.lines):
        liked = dict(habits.templates[now.character.template or ""].weapons)
        if skills["sniping"].dice >= _QUALIFIED:
            shopper.buy_one_of(
                {k: 1 for k, w in rules.weapons.items() if w.sniping}, choices, _RESERVE
            )
        if shopper.character is now.character:
            shopper.buy_one_of(liked, choices, _RESERVE)
        has_pistol = any(
            shopper.owns(k) for k, w in rules.weapons.items() if w.category == "Pistols"
        )
        if shopper.left >= _SIDEARM_FROM and not has_pistol:
            shopper.buy_one_of(habits.sidearms, choices, _RESERVE)
    shopper.stock_ammo(1)
    for wish in habits.kit:
        skilled = wish.skill is None or skills[wish.skill].dice >= _QUALIFIED
        useful = skilled and (wish.after is None or shopper.owns(wish.after))
        if useful and not shopper.owns(wish.ware):
            shopper.buy(wish.ware, stashed=wish.stashed)
    for levels in (2, 3):
        shopper.stock_ammo(levels)
    if habits.spare:
        for _ in range(_MOST_SPARES - shopper.owns(habits.spare)):
            shopper.buy(habits.spare, stashed=True)
    return shopper.character
