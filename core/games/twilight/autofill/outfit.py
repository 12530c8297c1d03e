"""Draws the issued kit, and buys what the character's role and skills call for."""

import random
from collections.abc import Sequence

from core.base.model import revise
from core.character.model import Item
from core.engine.ledger import Ledger
from core.engine.shopper import Shopper
from core.games.twilight.creation.equipment import evaluate_kit, free_issue, is_personal_weapon
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.entries import NpcRole
from core.games.twilight.model import TwilightCharacter

_SKILLED = 3
_SIDEARM_MAGAZINES, _HEAVY_LOADS, _IRREGULAR_MAGAZINES = 2, 3, 3


def outfit(now: TwilightEvaluation, choices: random.Random) -> TwilightCharacter:
    """A character who has chosen a personal weapon and has gear has been shopping already."""
    rules, character, kit = now.rules, now.character, now.kit
    role, shops = rules.roles.get(character.role), not character.gear
    chosen = is_personal_weapon(rules, character.personal_weapon)
    weapon = (character.personal_weapon or "") if chosen else _usual_weapon(now, role, choices)
    needs = _needs(now, role, weapon, choices) if shops else []
    if shops or not chosen:
        reserved = sum(rules.shop.wares[ware].grams for ware in needs)
        character = _draw_issue(now, weapon, reserved, irregular=bool(role and role.irregular))
        ledger, load = Ledger(character, rules), now.body.load if now.body else None
        kit = evaluate_kit(ledger, now.life, load)[1]
    shopper = Shopper(character, kit, _most_grams(now))
    for ware in needs:
        shopper.buy(ware)
    for wish in rules.habits.kit if shops and not (role and role.irregular) else ():
        # A role says what its skills call for.
        suits = wish.skill is None or (not role and now.skills[wish.skill].total >= _SKILLED)
        if suits and not shopper.owns(wish.ware):
            shopper.buy(wish.ware)
    shopper.stock_ammo(1)
    return shopper.character


def _most_grams(now: TwilightEvaluation) -> int:
    return now.body.load.total * now.kit.load.unit.scale if now.body else 0


def _needs(
    now: TwilightEvaluation, role: NpcRole | None, weapon: str, choices: random.Random
) -> list[str]:
    """What is bought first, and has room left for it in the load."""
    rules, nationality = now.rules, now.youth.nationality

    def with_ammo(ware: str, boxes: int) -> list[str]:
        return [ware, *filter(None, [rules.shop.wares[ware].ammo] * boxes)]

    heavy = _fielded(now, role.heavy, choices) if role and role.heavy else None
    needs = with_ammo(heavy, _HEAVY_LOADS) if heavy else []
    needs += role.kit if role else ()
    armed = now.skills["pistol"].total >= _SKILLED or (now.branch and now.branch.officer)
    if nationality and armed and rules.weapons[weapon].skill != "pistol":
        needs += with_ammo(nationality.weapons[-1], _SIDEARM_MAGAZINES)
    return needs


def _draw_issue(
    now: TwilightEvaluation, weapon: str, reserved: int, *, irregular: bool
) -> TwilightCharacter:
    """Add what is not drawn yet, stashing whatever would encumber."""
    rules, character = now.rules, now.character
    issue, ammo = free_issue(rules, weapon), rules.shop.wares[weapon].ammo
    if irregular:
        issue = {w: min(n, _IRREGULAR_MAGAZINES) for w, n in issue.items() if w in (weapon, ammo)}
    drawn = {item.ware for item in character.gear if item.issued}
    room, gear = _most_grams(now) - now.kit.load.total, list(character.gear)
    for ware, number in issue.items():
        if ware not in drawn:
            grams = rules.shop.wares[ware].grams
            spare = room if ware in (weapon, ammo) else room - reserved
            carried = number if grams * number <= max(0, spare) else 0
            if ware == ammo and not carried:
                carried = max(0, spare) // grams
            for count, stashed in ((carried, False), (number - carried, True)):
                if count:
                    gear.append(Item(ware=ware, count=count, issued=True, stashed=stashed))
            room -= grams * carried
    return revise(character, personal_weapon=weapon, gear=gear)


def _fielded(now: TwilightEvaluation, weapons: Sequence[str], choices: random.Random) -> str:
    """One of these: of the nationality's own if it has any, and for the best skill."""
    nationality = now.youth.nationality
    own = (*nationality.weapons, *nationality.arsenal) if nationality else ()
    weapons = [each for each in weapons if each in own] or weapons
    levels = {each: now.skills[now.rules.weapons[each].skill].total for each in weapons}
    return choices.choice([each for each in weapons if levels[each] == max(levels.values())])


def _usual_weapon(now: TwilightEvaluation, role: NpcRole | None, choices: random.Random) -> str:
    character, rules = now.character, now.rules
    for item in character.gear:
        if item.issued and is_personal_weapon(rules, item.ware):
            return item.ware or ""
    if role and (suited := [each for each in role.weapons if is_personal_weapon(rules, each)]):
        return _fielded(now, suited, choices)
    nationality = now.youth.nationality or next(iter(rules.nationalities.values()))
    last_career = character.terms[-1].career if character.terms else None
    special = rules.habits.weapons.get(last_career or "")
    # The seed stands for the luck of the armoury: one in four gets the second choice.
    usual = special or nationality.weapons[: 1 + (character.seed % 4 == 0)][-1]
    fallbacks = (each for each in (usual, *rules.weapons) if is_personal_weapon(rules, each))
    return next(fallbacks, usual)
