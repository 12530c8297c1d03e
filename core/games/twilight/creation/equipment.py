"""Pay, the issued kit, and weight against load."""

from core.base.explanations import Part, Value
from core.engine.kit import Kit
from core.engine.shop import GEAR_STEP
from core.games.twilight.creation.life import Life
from core.games.twilight.model import TwilightLedger
from core.games.twilight.rules import DOLLARS, Rules

_PERSONAL_WEAPON_SKILLS = ("pistol", "rifle")


def is_personal_weapon(rules: Rules, ware_id: str | None) -> bool:
    weapon = rules.weapons.get(ware_id or "")
    return weapon is not None and weapon.skill in _PERSONAL_WEAPON_SKILLS


def free_issue(rules: Rules, weapon_id: str | None) -> dict[str, int]:
    issue = {}
    if weapon_id and is_personal_weapon(rules, weapon_id):
        ammo = rules.shop.wares[weapon_id].ammo or ""
        issue = {weapon_id: 1, ammo: rules.creation.issued_magazines}
    return {**issue, **rules.creation.issued}


def evaluate_kit(ledger: TwilightLedger, life: Life, load: Value | None) -> tuple[Value, Kit, str]:
    """The money, the kit, and what its weight means."""
    character, rules, parts = ledger.character, ledger.rules, []
    for lived in life.terms:
        if career := lived.career:
            grade = "officer" if career.officer else "enlisted" if career.military else "civilian"
            parts.append(Part(f"Term {lived.number}, {career.name}", rules.creation.pay[grade]))
    money = ledger.value("money", "Money", parts, DOLLARS)
    if not (character.by_hand or is_personal_weapon(rules, character.personal_weapon)):
        ledger.check_choice(GEAR_STEP, "weapon", character.personal_weapon, {})
    limit = f"More than {load.text} encumbers you. " if load else ""
    note = f"{limit}Stashed gear weighs nothing."
    issue = free_issue(rules, character.personal_weapon)
    kit = Kit(ledger, rules.shop, money, load_note=note, free_issue=issue)
    if load is None:
        return money, kit, "Carried"
    if kit.load.total <= load.total * kit.load.unit.scale:
        return money, kit, f"Within your {load.text}"
    fault = f"You carry {kit.load.text}, and more than {load.text} encumbers you."
    ledger.warning("encumbered", GEAR_STEP, f"{fault} Stash something.")
    return money, kit, f"Encumbered: over {load.text}"
