"""Everything that follows from a Techno-Death character's choices."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.evaluation import Evaluation, close_ledger
from core.explain import Part, Value
from core.games.techno.dots import BACKGROUNDS_STEP, DOTS_STEP, Allotment, evaluate_dots
from core.games.techno.model import TechnoCharacter
from core.games.techno.rules import DOLLARS, Hardware, Rules
from core.ledger import Ledger
from core.shop import GEAR_STEP, Kit, Owned, tally_kit
from core.words import count, one_line

CONCEPT_STEP = "concept"
SELF = {"concept": "Concept", "truth": "Truth", "face": "Face"}


@dataclass(frozen=True)
class TechnoEvaluation(Evaluation):
    character: TechnoCharacter
    rules: Rules
    dots: Allotment
    # By background, a name or nothing for each person that its dots bring.
    people: Mapping[str, tuple[str, ...]]
    health: Value
    essence: Value
    money: Value

    @property
    def money_in_hand(self) -> str:
        """Nothing for a character copied from paper without it."""
        known = self.kit.left or (self.money if "money" in self.character.entered else None)
        return f"{known.text} left" if known else ""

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
    kit = tally_kit(ledger, rules.shop, money)
    essence = _essence(ledger, rules, kit)
    levels = len(rules.health) - 1
    health = ledger.value("health", "Health", [Part("Everyone", levels)], most=levels)

    budgets, backgrounds = dots.budgets, [b for b in dots.backgrounds.values() if b.dots]
    key_values = tuple(filter(None, [health, essence, kit.left, budgets.free if budgets else None]))
    skill_dots = sum(line.dots for line in dots.skills.values())
    return TechnoEvaluation(
        findings=close_ledger(ledger, rules.switches),
        kit=kit,
        load_name="Essence left",
        summaries={
            CONCEPT_STEP: one_line(character.concept),
            DOTS_STEP: f"{skill_dots} in skills" if skill_dots else "",
            BACKGROUNDS_STEP: ", ".join(b.value.label for b in backgrounds)
            or "None" * bool(skill_dots),
            GEAR_STEP: f"{kit.left.text} left"
            if kit.left
            else count(len(kit.lines), "item") * bool(kit.lines),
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
        money=money,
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
        for line in kit.lines
        if (cost := essence_cost(line))
    ]
    note = "At 0 the character passes to the GM."
    essence = ledger.value("essence", "Essence", parts, least=-(10**9), most=999, note=note)
    if essence.total <= 0:
        fault = "No essence is left, so the character would pass to the GM."
        ledger.error("no-essence", GEAR_STEP, fault, "Take out some cyberware.", -essence.total)
    return essence
