"""Spends a character's remaining credits as a sensible player would."""

import random

from core.engine.shopper import Shopper
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.model import LfodCharacter

_QUALIFIED = 3
# Credits kept back from the main weapon for ammunition and the bare essentials.
_RESERVE = 3
# With this much left beside a long gun, a sidearm does not crowd out the field gear.
_SIDEARM_FROM = 24
_MOST_SPARES = 20


def outfit(now: LfodEvaluation, choices: random.Random) -> LfodCharacter:
    rules, habits, skills = now.rules, now.rules.habits, now.training.skills
    role = rules.roles.get(now.character.role)
    shopper = Shopper(now.character, now.kit, rules.creation.combat_load_up_to_grams)
    wanted = role.kit if role and not now.character.gear else ()
    tools = [ware for ware in wanted if ware in rules.shop.wares]
    if not now.attacks:
        _arm(shopper, now, choices, sum(rules.shop.wares[ware].cost for ware in tools))
    shopper.stock_ammo(1)
    for ware in tools:
        shopper.buy(ware)
    if role and not role.fighter:
        return shopper.character
    shopper.stock_ammo(2 if role else 1)
    for wish in habits.kit:
        # A role leaves another's tools to that other.
        line = skills.get(wish.skill or "") if not role or wish.skill in role.skills else None
        skilled = wish.skill is None or (line is not None and line.dice >= _QUALIFIED)
        useful = skilled and (wish.after is None or shopper.owns(wish.after))
        if useful and not shopper.owns(wish.ware):
            shopper.buy(wish.ware, stashed=wish.stashed)
    for levels in (2, 3):
        shopper.stock_ammo(levels)
    if habits.spare:
        for _ in range(_MOST_SPARES - shopper.owns(habits.spare)):
            shopper.buy(habits.spare, stashed=True)
    return shopper.character


def _arm(
    shopper: Shopper[LfodCharacter], now: LfodEvaluation, choices: random.Random, kept: int
) -> None:
    """`kept` is the credits to leave for the role's tools."""
    rules, role = now.rules, now.rules.roles.get(now.character.role)
    snipes = now.training.skills["sniping"].dice >= _QUALIFIED
    wishes = (
        (role.weapons if role else {}, 1),
        ({key: 1 for key, weapon in rules.weapons.items() if weapon.sniping and snipes}, _RESERVE),
        (rules.habits.of_template(now.character.template).weapons, _RESERVE),
    )
    for weights, reserve in wishes:
        if shopper.buy_one_of(weights, choices, kept + reserve):
            break
    has_pistol = any(shopper.owns(k) for k, w in rules.weapons.items() if w.category == "Pistols")
    if shopper.left - kept >= _SIDEARM_FROM and not has_pistol:
        shopper.buy_one_of(rules.habits.sidearms, choices, _RESERVE)
