"""The numbers that follow from final attributes and skills."""

from collections.abc import Mapping

from core.base.explanations import METRES, PLAIN, Part, Unit, Value
from core.games.twilight.entries import Career
from core.games.twilight.model import TwilightLedger

KG = Unit("kg", "kg")
AIMED_SKILLS = ("pistol", "rifle", "heavy-weapons", "thrown-weapon")
EASIEST_ROLL, _DIE = 2, 12
_BONUS_D4_FROM = 8
_EXTREME_FROM = 2
_ON_A_D12 = "Roll this or more on a d12."
# The most that a GM's adjustment can bring a body's number to.
_MOST = 9999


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


def _to_hit(ledger: TwilightLedger, key: str, label: str, part: Part) -> Value:
    parts = [Part("Base", _DIE), part]
    return ledger.value(key, label, parts, least=EASIEST_ROLL, most=_DIE, note=_ON_A_D12)


def base_hit_numbers(
    ledger: TwilightLedger, skills: Mapping[str, Value]
) -> dict[str, tuple[Value | None, ...]]:
    """For each aimed skill, the roll needed at each range band; None where it cannot reach."""
    numbers = {}
    for skill_id in AIMED_SKILLS:
        skill = skills[skill_id]
        numbers[skill_id] = tuple(
            _to_hit(ledger, f"base-hit:{skill_id}:{band}", f"{skill.label}, {band} range", part)
            if (part := counted_at(skill.total, band))
            else None
            for band in ledger.rules.range_bands
        )
    return numbers


def unarmed_hit(ledger: TwilightLedger, level: int) -> Value:
    return _to_hit(ledger, "unarmed-hit", "Unarmed, to hit", Part(f"Skill {level}", -level))


class Body:
    def __init__(
        self, ledger: TwilightLedger, scores: Mapping[str, int], served: list[Career], unarmed: int
    ) -> None:
        def times(factor: int, attribute: str) -> Part:
            held = scores[attribute]
            return Part(f"{attribute.upper()} {held} × {abs(factor)}", factor * held)

        def value(key: str, label: str, parts: list[Part], unit: Unit, note: str = "") -> Value:
            return ledger.value(key, label, parts, unit, most=_MOST, note=note)

        rules, strength, constitution = ledger.rules, scores["str"], scores["con"]
        if ledger.switches["hit-capacity"] == "standard":
            limb = [times(2, "con"), times(2, "str")]
            formulas = {
                "head": [times(2, "con")],
                "chest": [times(3, "con"), times(3, "str")],
                **dict.fromkeys(("abdomen", "arm", "leg"), limb),
            }
        else:
            halves = 5 * strength + 3 * constitution
            blend = [Part(f"STR {strength} × 2.5 + CON {constitution} × 1.5", (halves + 1) // 2)]
            formulas = {
                "head": [Part("Base", 10), Part("CON", constitution)],
                "chest": [times(4, "con"), times(2, "str")],
                **dict.fromkeys(("abdomen", "arm"), blend),
                "leg": [times(3, "con"), Part("STR", strength)],
            }
        # None until a sex is chosen.
        self.weight: Value | None = None
        if sex := ledger.character.sex:
            base = Part(sex.capitalize(), rules.creation.body_weight[sex])
            self.weight = value("weight", "Weight", [base, times(4, "str"), times(-4, "agl")], KG)
        self.initiative = _initiative(ledger, scores["agl"], served)
        self.novice = ledger.switches["novice"] == "on"
        note = rules.text("creation.novice_capacity" if self.novice else "creation.capacity")
        self.hit_capacity = {
            part: value(f"hit-capacity:{part}", f"Hit capacity, {part}", parts, PLAIN, note)
            for part, parts in formulas.items()
        }
        parts = [times(3, "str"), times(3, "con")]
        self.load = value("load-limit", "Load", parts, KG, rules.text("creation.load"))
        parts = [times(4, "str")]
        self.throw = value("throw", "Throw range", parts, METRES, rules.text("creation.throw"))
        blow = Part(f"STR {strength} × skill {unarmed} ÷ 10", (strength * unarmed + 5) // 10)
        bonus = "+ 1d4" if has_bonus_d4(unarmed) else ""
        self.unarmed_damage = value("unarmed-damage", "Unarmed damage", [blow], Unit(bonus, bonus))

    def lost_at(self, part: str) -> int:
        """The capacity at which a part is lost: 0, or minus all of it for a novice."""
        return -self.hit_capacity[part].total if self.novice else 0


def _initiative(ledger: TwilightLedger, agility: int, served: list[Career]) -> Value:
    best = max(served, key=lambda career: career.initiative, default=None)
    parts = [Part(best.name, best.initiative) if best else Part("Civilian", 1)]
    if modifier := ledger.rules.creation.initiative_modifiers[agility - 1]:
        parts.append(Part(f"AGL {agility}", modifier))
    note = ledger.rules.text("creation.initiative")
    return ledger.value("initiative", "Initiative", parts, least=1, most=_MOST, note=note)
