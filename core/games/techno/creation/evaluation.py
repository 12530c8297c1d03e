"""Everything that follows from a Techno-Death character's choices."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from core.base.explanations import Part, Value
from core.base.words import count, one_line
from core.engine.evaluation import Evaluation, close_ledger
from core.engine.kit import Kit, Owned, tally_kit
from core.engine.ledger import Ledger
from core.engine.shop import GEAR_STEP
from core.games.techno.creation.dots import (
    BACKGROUNDS_STEP,
    DOTS_STEP,
    Allotment,
    Line,
    evaluate_dots,
)
from core.games.techno.model import TechnoCharacter
from core.games.techno.rules import DOLLARS, Hardware, HealthLevel, Rules

CONCEPT_STEP = "concept"
SELF = {"concept": "Concept", "truth": "Truth", "face": "Face"}
# The passing states that patches start and end, with what each means.
STATES = {
    "sedated": "out for 10 minutes",
    "boosted": "as the GM says",
    "poisoned": "needs Detox",
    "diseased": "needs Cure Disease",
}


@dataclass(frozen=True)
class TechnoEvaluation(Evaluation):
    character: TechnoCharacter
    rules: Rules
    dots: Allotment
    # By background, a name or nothing for each person that its dots bring.
    people: Mapping[str, tuple[str, ...]]
    # When unhurt.
    health: Value
    essence: Value
    # What cyberware leaves, before anything lost to coming near death.
    essence_before_losses: int
    money: Value
    # Earned in play and not yet spent.
    experience: Value

    @property
    def level(self) -> int:
        """The health level now."""
        return max(0, self.health.total - self.character.condition.harm)

    @property
    def health_text(self) -> str:
        return (f"{self.level} of " if self.level < self.health.total else "") + self.health.text

    @property
    def state(self) -> HealthLevel:
        return self.rules.health[str(self.level)]

    @property
    def injuries(self) -> list[str]:
        table = self.rules.injuries
        return [table[key].name for key in self.character.condition.injuries if key in table]

    @property
    def troubles(self) -> list[str]:
        """All that is amiss, besides the health level."""
        condition = self.character.condition
        states = [state for state in STATES if getattr(condition, state)]
        found = [*self.injuries, *(["needs a doctor"] if condition.needs_doctor else []), *states]
        return [each.lower() for each in found]

    @property
    def experience_lines(self) -> list[str]:
        """What was earned before play and in it, each with the dots that it bought."""
        character, lines = self.character, self.dots.buyable

        def line(earned: str, bought: list[tuple[Line, int]]) -> str:
            names = ", ".join(f"{each.value.label} +{dots}" for each, dots in bought if dots)
            return earned + (f": {names}" if names else "")

        past = line(f"{character.past_experience} before play", [(e, e.seasoned) for e in lines])
        earned = f"{character.growth.experience:,} in play, {self.experience.text} left"
        since = line(earned, [(e, e.grown) for e in lines])
        return ([past] if character.past_experience else []) + (
            [since] if character.growth.experience else []
        )

    def spent(self, skill: Line) -> int:
        """Its dots that retests have taken tonight."""
        return min(skill.dots, self.character.condition.spent.get(skill.id, 0))

    @cached_property
    def at_hand(self) -> list[Hardware]:
        """Each kind of ware that is carried or implanted."""
        carried = {line.key: line.ware for line in self.kit.lines if not line.item.stashed}
        return [ware for ware in carried.values() if isinstance(ware, Hardware)]

    @property
    def money_in_hand(self) -> str:
        """Nothing for a character copied from paper without it."""
        known = self.kit.left or "money" in self.character.entered or self.character.play.money
        return f"{self.kit.money.text} left" if known else ""

    @property
    def burden(self) -> Value:
        return self.essence


def essence_cost(line: Owned) -> int:
    return line.ware.essence if isinstance(line.ware, Hardware) else line.whole_stat("essence")


def evaluate(character: TechnoCharacter, rules: Rules) -> TechnoEvaluation:
    ledger = Ledger(character, rules.switches)
    for field, name in SELF.items():
        if not getattr(character, field).strip() and not character.by_hand:
            ledger.missing(f"no-{field}", CONCEPT_STEP, f"Give the character a {name}.")
    dots = evaluate_dots(ledger, character, rules)
    people = _people(ledger, character, rules, dots)
    money = _money(ledger, rules, dots)
    counted = ledger.switches["ammunition"] == "counted"
    kit = tally_kit(ledger, rules.shop if counted else rules.shop_with_free_ammunition, money)
    wired = _rewired(_essence(ledger, rules, kit), kit)
    essence = _drained(wired, character)
    levels = len(rules.health) - 1
    health = ledger.value("health", "Health", [Part("Everyone", levels)], most=levels)

    # A player's character starts with none, so a GM who checks one is told.
    if character.past_experience and not (character.by_hand or character.npc):
        ledger.grants.append(f"{character.past_experience} experience before play")

    budgets, backgrounds = dots.budgets, [b for b in dots.backgrounds.values() if b.dots]
    key_values = tuple(filter(None, [health, essence, kit.left, budgets.free if budgets else None]))
    skill_dots = sum(line.built for line in dots.skills.values())
    return TechnoEvaluation(
        findings=close_ledger(ledger, rules),
        kit=kit,
        load_name="Essence left",
        summaries={
            CONCEPT_STEP: one_line(character.concept),
            DOTS_STEP: f"{skill_dots} in skills" if skill_dots else "",
            BACKGROUNDS_STEP: ", ".join(b.value.label for b in backgrounds)
            or ("None" if skill_dots else ""),
            GEAR_STEP: f"{kit.left.text} left"
            if kit.left
            else (count(len(kit.built), "item") if kit.built else ""),
        },
        headline=one_line(character.concept) or "No concept yet",
        key_values=key_values,
        strip=(),
        so_far={
            "": key_values,
            "Heads": tuple(line.value for line in dots.heads.values()),
            "Skills": tuple(line.value for line in dots.skills.values() if line.dots),
            "Backgrounds": tuple(line.value for line in backgrounds),
        },
        character=character,
        rules=rules,
        dots=dots,
        people=people,
        health=health,
        essence=essence,
        essence_before_losses=wired.total,
        money=money,
        experience=_experience(character, rules, dots),
    )


def _people(
    ledger: Ledger, character: TechnoCharacter, rules: Rules, dots: Allotment
) -> dict[str, tuple[str, ...]]:
    people = {}
    for key, background in rules.backgrounds.items():
        if number := background.people * dots.backgrounds[key].dots:
            people[key] = (*character.people.get(key, ()), *[""] * number)[:number]
            if (unnamed := sum(not name.strip() for name in people[key])) and not character.by_hand:
                message = f"{background.name}: {unnamed} still to name."
                ledger.warning(f"unnamed:{key}", BACKGROUNDS_STEP, message)
    return people


def _money(ledger: Ledger, rules: Rules, dots: Allotment) -> Value:
    parts = [Part("Everyone", rules.creation.dollars)]
    for key, background in rules.backgrounds.items():
        if background.dollars and (held := dots.backgrounds[key].dots):
            parts.append(
                Part(f"{background.name}, {count(held, 'dot')}", background.dollars[:held][-1])
            )
    return ledger.value("money", "Money", parts, DOLLARS)


def _essence(ledger: Ledger, rules: Rules, kit: Kit) -> Value:
    parts = [Part("Everyone", rules.creation.essence)]
    parts += [
        Part(line.label, -cost * line.item.count)
        for line in kit.built
        if (cost := essence_cost(line))
    ]
    note = "At 0 the character passes to the GM."
    essence = ledger.value("essence", "Essence", parts, least=-(10**9), most=999, note=note)
    if essence.total <= 0:
        fault = "No essence is left, so the character would pass to the GM."
        ledger.error("no-essence", GEAR_STEP, fault, "Take out some cyberware.", -essence.total)
    return essence


def _rewired(essence: Value, kit: Kit) -> Value:
    """Kept out of the ledger, so that nothing lost in play can make the build illegal."""
    tolls: Counter[str] = Counter()
    for sign, lines in ((-1, kit.lines), (1, kit.built)):
        for line in lines:
            tolls[line.ware.name] += sign * essence_cost(line) * line.item.count
    parts = [
        Part(f"{name}, {'fitted' if toll < 0 else 'taken out'} in play", toll)
        for name, toll in tolls.items()
        if toll
    ]
    return replace(essence, parts=(*essence.parts, *parts))


def _drained(essence: Value, character: TechnoCharacter) -> Value:
    lost = min(character.growth.essence_lost, max(0, essence.total))
    return replace(
        essence, parts=(*essence.parts, *([Part("Lost in play", -lost)] if lost else []))
    )


def _experience(character: TechnoCharacter, rules: Rules, dots: Allotment) -> Value:
    prices = rules.creation.prices
    spent = [
        Part(f"{line.value.label} +{line.grown}", -line.grown * prices.of(line.kind))
        for line in (*dots.heads.values(), *dots.skills.values())
        if line.grown
    ]
    note = f"A skill's dot costs {prices.skill}, and a head's {prices.head}."
    earned = Part("Earned in play", character.growth.experience)
    return Value("Experience", (earned, *spent), note=note)
