"""The numbers that follow from final attributes and skills."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.base.explanations import METRES, Part, Unit, Value
from core.engine.ledger import Ledger
from core.games.twilight.entries import Career
from core.games.twilight.rules import Rules

KG = Unit("kg", "kg")
AIMED_SKILLS = ("pistol", "rifle", "heavy-weapons", "thrown-weapon")
EASIEST_ROLL, _DIE = 2, 12
_BONUS_D4_FROM = 8
_EXTREME_FROM = 2
_ON_A_D12 = "Roll this or more on a d12."
# The most that a GM's adjustment can bring a body's number to.
_MOST = 9999


@dataclass(frozen=True)
class Body:
    initiative: Value
    hit_capacity: Mapping[str, Value]
    load: Value
    # None until a sex is chosen.
    weight: Value | None
    throw: Value
    unarmed_damage: Value
    novice: bool

    def lost_at(self, part: str) -> int:
        """The capacity at which a part is lost: 0, or minus all of it for a novice."""
        return -self.hit_capacity[part].total if self.novice else 0


def roll_needed(rating: int) -> int:
    return max(EASIEST_ROLL, _DIE - rating)


def has_bonus_d4(unarmed: int) -> bool:
    return unarmed >= _BONUS_D4_FROM


def needed_after(part: Part) -> Value:
    """The roll needed once a rating has been taken off."""
    parts = [Part("Base", _DIE), part]
    if (short := EASIEST_ROLL - _DIE - part.amount) > 0:
        parts.append(Part(f"Never below {EASIEST_ROLL}", short))
    return Value("Roll needed", tuple(parts), note=_ON_A_D12)


def counted_at(level: int, band: str) -> Part | None:
    """What a skill takes off the roll needed at a range band; None where it cannot reach."""
    match band:
        case "close":
            return Part(f"Twice skill {level}", -2 * level)
        case "medium":
            return Part(f"Skill {level}", -level)
        case "far":
            return Part(f"Half of skill {level}", -(level // 2))
    return Part(f"A quarter of skill {level}", -(level // 4)) if level >= _EXTREME_FROM else None


def _to_hit(ledger: Ledger, key: str, label: str, part: Part) -> Value:
    parts = [Part("Base", _DIE), part]
    return ledger.value(key, label, parts, least=EASIEST_ROLL, most=_DIE, note=_ON_A_D12)


def base_hit_numbers(
    ledger: Ledger, rules: Rules, skills: Mapping[str, Value]
) -> dict[str, tuple[Value | None, ...]]:
    """For each aimed skill, the roll needed at each range band; None where it cannot reach."""
    numbers = {}
    for skill_id in AIMED_SKILLS:
        skill = skills[skill_id]
        numbers[skill_id] = tuple(
            _to_hit(ledger, f"base-hit:{skill_id}:{band}", f"{skill.label}, {band} range", part)
            if (part := counted_at(skill.total, band))
            else None
            for band in rules.range_bands
        )
    return numbers


def unarmed_hit(ledger: Ledger, level: int) -> Value:
    return _to_hit(ledger, "unarmed-hit", "Unarmed, to hit", Part(f"Skill {level}", -level))


def evaluate_body(
    ledger: Ledger,
    rules: Rules,
    attributes: Mapping[str, int],
    *,
    sex: str | None,
    served: list[Career],
    unarmed: int,
) -> Body:
    def times(factor: int, attribute: str) -> Part:
        held = attributes[attribute]
        return Part(f"{attribute.upper()} {held} × {abs(factor)}", factor * held)

    def value(key: str, label: str, parts: list[Part], unit: Unit = KG, note: str = "") -> Value:
        return ledger.value(key, label, parts, unit, most=_MOST, note=note)

    strength = attributes["str"]
    if ledger.switches["hit-capacity"] == "standard":
        limb = [times(2, "con"), times(2, "str")]
        formulas = {
            "head": [times(2, "con")],
            "chest": [times(3, "con"), times(3, "str")],
            **dict.fromkeys(("abdomen", "arm", "leg"), limb),
        }
    else:
        halves = 5 * strength + 3 * attributes["con"]
        blend = [Part(f"STR {strength} × 2.5 + CON {attributes['con']} × 1.5", (halves + 1) // 2)]
        formulas = {
            "head": [Part("Base", 10), Part("CON", attributes["con"])],
            "chest": [times(4, "con"), times(2, "str")],
            "abdomen": blend,
            "arm": blend,
            "leg": [times(3, "con"), Part("STR", strength)],
        }
    novice = ledger.switches["novice"] == "on"
    lost = f"The damage it can take.{' A novice runs on to minus this.' if novice else ''}"
    weight = None
    if sex:
        base = Part(sex.capitalize(), rules.creation.body_weight[sex])
        weight = value("weight", "Weight", [base, times(4, "str"), times(-4, "agl")])
    blow = Part(f"STR {strength} × skill {unarmed} ÷ 10", (strength * unarmed + 5) // 10)
    bonus = "+ 1d4" if has_bonus_d4(unarmed) else ""
    return Body(
        initiative=_initiative(ledger, rules, attributes["agl"], served),
        hit_capacity={
            part: value(f"hit-capacity:{part}", f"Hit capacity, {part}", parts, Unit(), lost)
            for part, parts in formulas.items()
        },
        load=value(
            "load-limit",
            "Load",
            [times(3, "str"), times(3, "con")],
            note="What you can carry without being encumbered.",
        ),
        weight=weight,
        throw=value("throw", "Throw range", [times(4, "str")], METRES, "For a 1 kg object."),
        unarmed_damage=value("unarmed-damage", "Unarmed damage", [blow], Unit(bonus, bonus)),
        novice=novice,
    )


def _initiative(ledger: Ledger, rules: Rules, agility: int, served: list[Career]) -> Value:
    best = max(served, key=lambda career: career.initiative, default=None)
    parts = [Part(best.name, best.initiative) if best else Part("Civilian", 1)]
    if modifier := rules.creation.initiative_modifiers[agility - 1]:
        parts.append(Part(f"AGL {agility}", modifier))
    note = "The higher acts first."
    return ledger.value("initiative", "Initiative", parts, least=1, most=_MOST, note=note)
