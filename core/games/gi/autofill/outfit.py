"""Arms and equips a character, within its money and what it can carry at full speed."""

import random
from collections import Counter
from collections.abc import Mapping

from core.base.choosing import pick
from core.base.model import revise
from core.character.model import CustomItem, Item
from core.engine.shopper import Shopper
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.model import GICharacter
from core.games.gi.rules import GIRole

# Cents kept back from the main weapon for ammunition and small things.
_RESERVE = 3000
_IN_A_POCKET = 3


def outfit(now: GIEvaluation, character: GICharacter, choices: random.Random) -> GICharacter:
    """`character` is that of `now`, with its class and proficiencies chosen."""
    outfitter = _Outfitter(now, character, choices)
    role = now.rules.roles.get(character.role)
    if role is None:
        outfitter.equip_by_habit()
    elif character.gear:
        outfitter.shopper.stock_ammo(1)
    else:
        return outfitter.equip_for(role)
    return outfitter.shopper.character


class _Outfitter:
    def __init__(self, now: GIEvaluation, character: GICharacter, choices: random.Random) -> None:
        self._now, self._character, self._choices = now, character, choices
        self._rules, self._wares = now.rules, now.rules.shop.wares
        # Only a whole kilogram over the allowance slows anyone.
        grams = (now.scores.allowance.total + 1) * now.kit.load.unit.scale - 1
        self.shopper = Shopper(character, now.kit, grams)
        self._usual_weapons = now.rules.habits.classes[character.character_class or ""].weapons
        self._issued: Counter[str] = Counter()
        # The wares in the order in which they were got, so that the main weapon leads the sheet.
        self._order: list[str | None] = []

    def _light_enough(self, weapons: Mapping[str, int]) -> dict[str, int]:
        """With its ammunition, which is always carried."""

        def grams(key: str) -> int:
            ammo = self._wares.get(self._wares[key].ammo or "")
            return self._wares[key].grams + (ammo.grams if ammo else 0)

        known = {key: w for key, w in weapons.items() if key in self._wares and w > 0}
        return {key: w for key, w in known.items() if grams(key) <= self.shopper.room}

    def _buy_if_room(self, key: str) -> None:
        ware, held = self._wares.get(key), self.shopper.owns(key) or self._issued[key]
        if ware and not held and ware.grams <= self.shopper.room:
            self.shopper.buy(key)

    def _favourite(self) -> dict[str, int]:
        special = self._now.training.special_weapon
        return {special: 1} if special and special in self._rules.weapons else {}

    def equip_by_habit(self) -> None:
        character, habits, shopper = self._character, self._rules.habits, self.shopper
        if not self._now.attacks:
            liked = map(self._light_enough, (self._usual_weapons, habits.hand_weapons))
            lists = (self._favourite(), *liked)
            any(shopper.buy_one_of(weights, self._choices, _RESERVE) for weights in lists)
        shopper.stock_ammo(1)
        for wish in habits.kit if not character.gear else ():
            if wish.proficiency in (None, *character.proficiencies):
                self._buy_if_room(wish.ware)

    def equip_for(self, role: GIRole) -> GICharacter:
        shopper = self.shopper
        if weapon := self._main_weapon(role):
            self._provide(weapon, role, _RESERVE)
        for key in role.kit:
            self._provide(key, role)
        props = []
        for prop in role.props:
            paid = prop.cents <= shopper.left
            shopper.left -= prop.cents if paid else 0
            shopper.room -= prop.grams
            props.append(Item(custom=CustomItem(**dict(prop)), issued=not paid))
        pocket = self._choices.sample(role.pocket, min(_IN_A_POCKET, len(role.pocket)))
        held, wishes = self._character.proficiencies, self._rules.habits.kit
        tools = [wish.ware for wish in wishes if wish.proficiency in held]
        for key in (*tools, *role.extras, *pocket):
            self._buy_if_room(key)
        shopper.stock_ammo(1)
        issued = [Item(ware=key, count=n, issued=True) for key, n in self._issued.items()]
        gear, order = [*issued, *props, *shopper.character.gear], [*self._order, None]
        gear.sort(key=lambda item: order.index(item.ware) if item.ware in order else len(order))
        return revise(self._character, gear=gear)

    def _main_weapon(self, role: GIRole) -> str | None:
        weapons = self._favourite() or {key: w for key, w in role.weapons.items() if w > 0}
        if role.issued and not weapons:
            # As when house rules have taken the role's own weapon away.
            weapons = dict(self._usual_weapons)
        if not role.issued:
            most = self.shopper.left - _RESERVE
            weapons = {key: w for key, w in weapons.items() if self._wares[key].cost <= most}
        # A role keeps its weapon even if the GM has made it too weak to run with one.
        weapons = self._light_enough(weapons) or weapons
        nationality = self._rules.nationalities.get(self._character.pins.get("nationality", ""))
        if nationality:
            weapons = {key: w for key, w in weapons.items() if key in nationality.arms} or weapons
        return pick(self._choices, weapons) if any(weapons.values()) else None

    def _provide(self, key: str, role: GIRole, reserve: int = 0) -> None:
        """Bought if the money allows, and otherwise issued, with ammunition either way."""
        shopper, ware = self.shopper, self._wares[key]
        if ware.cost <= shopper.left - reserve:
            shopper.buy(key, needed=True)
        elif role.issued:
            self._issued[key] += 1
            shopper.room -= ware.grams
        else:
            return
        self._order.append(key)
        if ware.ammo and ware.ammo not in self._order:
            self._provide(ware.ammo, role)
