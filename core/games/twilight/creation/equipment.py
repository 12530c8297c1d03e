"""Pay, the issued kit, and weight against load."""

from core.base.explanations import Part, Value
from core.base.problems import Option
from core.engine.kit import Kit, Owned, tally_kit
from core.engine.ledger import Ledger
from core.engine.shop import GEAR_STEP
from core.games.twilight.creation.life import Life
from core.games.twilight.entries import Weapon
from core.games.twilight.model import TwilightCharacter
from core.games.twilight.rules import DOLLARS, Rules

_PERSONAL_WEAPON_SKILLS = ("pistol", "rifle")


def is_personal_weapon(rules: Rules, ware_id: str | None) -> bool:
    weapon = rules.weapons.get(ware_id or "")
    return weapon is not None and weapon.skill in _PERSONAL_WEAPON_SKILLS


def personal_weapons(rules: Rules) -> dict[str, Option]:
    return {
        key: Option(key, weapon.name, weapon.facts)
        for key, weapon in rules.weapons.items()
        if is_personal_weapon(rules, key)
    }


def free_issue(rules: Rules, weapon_id: str | None) -> dict[str, int]:
    issue = {}
    if weapon_id and is_personal_weapon(rules, weapon_id):
        issue = {
            weapon_id: 1,
            rules.shop.wares[weapon_id].ammo or "": rules.creation.issued_magazines,
        }
    return {**issue, **rules.creation.issued}


def is_weapon(line: Owned) -> bool:
    return isinstance(line.ware, Weapon) or line.is_custom_weapon


def evaluate_kit(
    ledger: Ledger, character: TwilightCharacter, rules: Rules, life: Life, load: Value | None
) -> tuple[Value, Kit, str]:
    """The money, the kit, and what its weight means."""
    parts = []
    for lived in life.terms:
        if career := lived.career:
            grade = "officer" if career.officer else "enlisted" if career.military else "civilian"
            parts.append(Part(f"Term {lived.number}, {career.name}", rules.creation.pay[grade]))
    money = ledger.value("money", "Money", parts, DOLLARS)
    if not (character.by_hand or is_personal_weapon(rules, character.personal_weapon)):
        ledger.check_choice(GEAR_STEP, "weapon", character.personal_weapon, {})
    note = f"More than {load.text} encumbers you. " if load else ""
    issue = free_issue(rules, character.personal_weapon)
    kit = tally_kit(ledger, rules.shop, money, f"{note}Stashed gear weighs nothing.", issue)
    if load is None:
        return money, kit, "Carried"
    if kit.load.total <= load.total * kit.load.unit.scale:
        return money, kit, f"Within your {load.text}"
    message = (
        f"You carry {kit.load.text}, and more than {load.text} encumbers you. Stash something."
    )
    ledger.warning("encumbered", GEAR_STEP, message)
    return money, kit, f"Encumbered: over {load.text}"
