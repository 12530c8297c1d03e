"""Draws the issued kit, and buys what the character's skills call for."""

from core.character import Item
from core.games.twilight.equipment import free_issue, personal_weapons
from core.games.twilight.evaluation import TwilightEvaluation, evaluate
from core.games.twilight.model import TwilightCharacter
from core.model import revise
from core.shopper import Shopper

_SKILLED = 3
_SIDEARM_MAGAZINES = 2


def outfit(now: TwilightEvaluation) -> TwilightCharacter:
    """A character who has chosen a personal weapon and has gear has been shopping already."""
    rules, character = now.rules, now.character
    chosen = character.personal_weapon in personal_weapons(rules)
    if not (chosen and character.gear):
        now = evaluate(_draw_issue(now, chosen), rules)
    shopper = Shopper(now.character, now.kit, _most_grams(now))
    if not character.gear:
        sidearm = now.youth.nationality.weapons[-1] if now.youth.nationality else ""
        armed = now.skills["pistol"].total >= _SKILLED or (now.branch and now.branch.officer)
        if sidearm and armed and not shopper.owns(sidearm):
            shopper.buy(sidearm)
        for _ in range(_SIDEARM_MAGAZINES):
            shopper.stock_ammo(_SIDEARM_MAGAZINES)
        for wish in rules.habits.kit:
            skilled = wish.skill is None or now.skills[wish.skill].total >= _SKILLED
            if skilled and not shopper.owns(wish.ware):
                shopper.buy(wish.ware)
    shopper.stock_ammo(1)
    return shopper.character


def _most_grams(now: TwilightEvaluation) -> int:
    return now.body.load.total * now.kit.load.unit.scale if now.body else 0


def _draw_issue(now: TwilightEvaluation, chosen: bool) -> TwilightCharacter:
    """Add what is not drawn yet, stashing whatever would encumber."""
    rules, character = now.rules, now.character
    weapon = character.personal_weapon if chosen else _usual_weapon(now)
    drawn = {item.ware for item in character.gear if item.issued}
    room, gear = _most_grams(now) - now.kit.load.total, list(character.gear)
    for ware, number in free_issue(rules, weapon).items():
        if ware not in drawn:
            grams = rules.shop.wares[ware].grams * number
            gear.append(Item(ware=ware, count=number, issued=True, stashed=grams > room))
            room -= grams if grams <= room else 0
    return revise(character, personal_weapon=weapon, gear=gear)


def _usual_weapon(now: TwilightEvaluation) -> str:
    character, weapons = now.character, personal_weapons(now.rules)
    for item in character.gear:
        if item.issued and item.ware in weapons:
            return item.ware or ""
    nationality = now.youth.nationality or next(iter(now.rules.nationalities.values()))
    special = (
        now.rules.habits.weapons.get(character.terms[-1].career or "") if character.terms else None
    )
    # The seed stands for the luck of the armoury: one in four gets the second choice.
    return special or nationality.weapons[: 1 + (character.seed % 4 == 0)][-1]
