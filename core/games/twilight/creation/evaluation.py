"""Everything that follows from a Twilight: 2000 character's rolls and choices."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from core.base.explanations import Part, Unit, Value
from core.base.words import count
from core.engine.evaluation import Evaluation, close_ledger
from core.engine.ledger import Ledger
from core.games.twilight.creation import derived
from core.games.twilight.creation.derived import Body
from core.games.twilight.creation.equipment import evaluate_kit
from core.games.twilight.creation.life import Life, live_life
from core.games.twilight.creation.youth import Youth, evaluate_youth
from core.games.twilight.entries import Career
from core.games.twilight.model import (
    MOST_RADS,
    RADS_ADDRESS,
    RADS_DICE,
    Contact,
    TwilightCharacter,
    attribute_key,
    skill_key,
)
from core.games.twilight.rules import TOP, Rules, language_of

FINISHING_STEP, CONTACTS_STEP = "finishing", "contacts"
# For a character copied from paper, in place of background and terms.
SERVICE_STEP, SKILLS_STEP = "service", "skills"
_BASE_RADS = 10


@dataclass(frozen=True)
class ContactLine:
    contact: Contact
    # All empty for a contact who comes from no term.
    source: str = ""
    kind: str = ""
    suggestion: str = ""


@dataclass(frozen=True)
class TwilightEvaluation(Evaluation):
    character: TwilightCharacter
    rules: Rules
    youth: Youth
    life: Life
    # Final. One that is not known yet has no parts.
    attributes: Mapping[str, Value]
    # Every skill, and the languages known, with what play has added.
    skills: Mapping[str, Value]
    age: Value
    # The last military career and the rank held in it; None for a civilian.
    branch: Career | None
    rank: Value | None
    rads: Value
    # None until Strength, Constitution and Agility are known.
    body: Body | None
    base_hit: Mapping[str, tuple[Value | None, ...]]
    unarmed_hit: Value
    money: Value

    @property
    def languages(self) -> list[str]:
        return [key for key in self.skills if language_of(key)]

    def built_skill(self, skill_id: str) -> Value:
        """As it was before play, which is what the wizard edits."""
        return self.findings.values[skill_key(skill_id)]

    @property
    def built_rads(self) -> Value:
        return self.findings.values["rads"]

    @property
    def contacts(self) -> list[ContactLine]:
        """One for each term, of its career's kind, and then those that the player added."""
        lines = []
        for lived in self.life.terms:
            kind, _, suggestion = (lived.career.contact if lived.career else "").partition(": ")
            if lived.career and lived.term.career in lived.before.careers:
                habits = self.rules.habits
                others = (
                    habits.military_contacts if lived.career.military else habits.civilian_contacts
                )
                suggestion = others[(self.character.seed + lived.term.id) % len(others)]
            source = f"{lived.number} · {lived.career.name if lived.career else 'No career yet'}"
            lines.append(ContactLine(lived.term.contact, source, kind, suggestion))
        return lines + [ContactLine(contact) for contact in self.character.contacts]

    @property
    def occupation(self) -> str:
        last = next((lived.career for lived in reversed(self.life.terms) if lived.career), None)
        career = last or self.branch
        if career:
            return self.rules.career_title(career)
        return "Civilian" if self.character.by_hand else ""

    def may_specialise(self, attribute: str) -> bool:
        return self.attributes[attribute].total >= self.rules.creation.specialise_from

    @property
    def unarmed(self) -> str:
        """As the rules write it: the roll to hit, then the damage."""
        return f"{self.unarmed_hit.text} / {self.body.unarmed_damage.text if self.body else '–'}"


def evaluate_life(character: TwilightCharacter, rules: Rules) -> tuple[Ledger, Youth, Life]:
    """The first part of `evaluate`, which is all that choosing a term needs."""
    ledger = Ledger(character, rules.switches)
    youth = evaluate_youth(ledger, character, rules)
    return ledger, youth, live_life(ledger, character, rules, youth)


def evaluate(character: TwilightCharacter, rules: Rules) -> TwilightEvaluation:
    ledger, youth, life = evaluate_life(character, rules)
    attributes = {
        key: ledger.value(
            attribute_key(key),
            each.name,
            life.sources.attributes[key],
            least=1,
            most=TOP,
            awaited=True,
        )
        for key, each in rules.attributes.items()
    }
    _check_specialisations(ledger, character, rules, attributes)
    skills = _skills(ledger, character, rules, life)
    served = [lived.career for lived in life.terms if lived.career and lived.career.military]
    if character.by_hand:
        served = _paper_service(ledger, character, rules)
    branch = served[-1] if served else None
    age, rank = _age(ledger, rules, life), _rank(ledger, rules, life, branch)
    rads = _rads(ledger, character.growth.rads)
    known = {key: value.total for key, value in attributes.items() if value.parts}
    body = None
    if known.keys() >= {"str", "con", "agl"}:
        body = derived.evaluate_body(
            ledger, rules, known, sex=character.sex, served=served, unarmed=skills["unarmed"].total
        )
    base_hit = derived.base_hit_numbers(ledger, rules, skills)
    unarmed_hit = derived.unarmed_hit(ledger, skills["unarmed"].total)
    money, kit, load_name = evaluate_kit(
        ledger, character, rules, life, body.load if body else None
    )

    physical = [body.initiative, body.load, body.weight, body.throw] if body else []
    key_values = tuple(filter(None, [age, *physical, rads, kit.load, kit.left]))
    trained = sorted((v for v in skills.values() if v.total), key=lambda value: -value.total)
    capacities = [body.hit_capacity[part] for part in ("head", "chest")] if body else []
    career = [age, rank, *physical[:2], *capacities, None if character.by_hand else money]
    evaluation = TwilightEvaluation(
        findings=close_ledger(ledger, rules),
        kit=kit,
        load_name=load_name,
        summaries={},
        headline="",
        key_values=key_values,
        strip=tuple(replace(value, short=key.upper()) for key, value in attributes.items()),
        so_far={"": tuple(filter(None, career)), "Skills": tuple(trained)},
        character=character,
        rules=rules,
        youth=youth,
        life=life,
        attributes=attributes,
        skills=skills,
        age=age,
        branch=branch,
        rank=rank,
        rads=rads,
        body=body,
        base_hit=base_hit,
        unarmed_hit=unarmed_hit,
        money=money,
    )
    return replace(evaluation, summaries=_summaries(evaluation), headline=_headline(evaluation))


def _check_specialisations(
    ledger: Ledger, character: TwilightCharacter, rules: Rules, attributes: Mapping[str, Value]
) -> None:
    least = rules.creation.specialise_from
    for key, value in attributes.items():
        if character.specialisations.get(key, "").strip() and value.parts and value.total < least:
            fault = f"A specialisation needs {value.label} {least}, and it ends at {value.total}."
            ledger.error(f"specialisation:{key}", FINISHING_STEP, fault, "Clear it.")


def _skills(
    ledger: Ledger, character: TwilightCharacter, rules: Rules, life: Life
) -> dict[str, Value]:
    entered = [key.removeprefix("skill:") for key in character.entered if character.by_hand]
    gained = character.growth.skills
    languages = sorted(set(filter(language_of, (*life.sources.skills, *entered, *gained))))
    skills = {
        key: ledger.value(
            skill_key(key), rules.skill_name(key), life.sources.skills.get(key, ()), most=TOP
        )
        for key in (*rules.skills, *languages)
    }
    for key in gained.keys() & skills.keys():
        label = "Raised in play" if gained[key] > 0 else "Lowered in play"
        skills[key] = _grown(skills[key], Part(label, gained[key]), TOP)
    return skills


def _grown(built: Value, change: Part, most: int) -> Value:
    """Added after the ledger's work, so that it counts on top of a copied or fixed number too."""
    amount = max(-built.total, min(most - built.total, change.amount))
    return replace(built, parts=(*built.parts, Part(change.label, amount))) if amount else built


def _paper_service(ledger: Ledger, character: TwilightCharacter, rules: Rules) -> list[Career]:
    career = rules.careers.get(character.branch or "")
    if character.branch is not None and not (career and career.military):
        message = f"These rules have no branch “{character.branch}”. Choose another."
        ledger.missing("unknown-branch", SERVICE_STEP, message)
    return [career] if career and career.military else []


def _age(ledger: Ledger, rules: Rules, life: Life) -> Value:
    creation, terms = rules.creation, len(life.terms)
    parts = [Part("At the start", creation.first_age)]
    if terms:
        label = f"{count(terms, 'term')} of {creation.years_a_term} years"
        parts.append(Part(label, terms * creation.years_a_term))
    if ledger.character.by_hand and not ledger.is_entered("age"):
        ledger.missing("enter:age", SERVICE_STEP, "Enter the age from the paper sheet.")
        parts = []
    return ledger.value("age", "Age", parts, most=999, awaited=True)


def _rank(ledger: Ledger, rules: Rules, life: Life, branch: Career | None) -> Value | None:
    if branch is None:
        return None
    ladder = rules.ladder(branch)
    parts = life.sources.ranks.get(branch.officer, [Part("Lowest rank", 1)])
    return ledger.value("rank", "Rank", parts, Unit(grades=ladder), least=1, most=len(ladder))


def _rads(ledger: Ledger, gained: int) -> Value:
    parts = []
    if ledger.character.by_hand:
        if not ledger.is_entered("rads"):
            ledger.missing("enter:rads", SERVICE_STEP, "Enter the rads from the paper sheet.")
    elif not ledger.is_fixed("rads") and (
        roll := ledger.roll(RADS_ADDRESS, RADS_DICE, "the rads", FINISHING_STEP)
    ):
        parts = [Part(str(RADS_DICE), sum(roll.faces)), Part("Everyone", _BASE_RADS)]
    note = "Radiation taken so far."
    built = ledger.value("rads", "Rads", parts, most=MOST_RADS, note=note, awaited=True)
    return _grown(built, Part("In play", gained), MOST_RADS)


def _headline(now: TwilightEvaluation) -> str:
    nationality = now.youth.nationality.name if now.youth.nationality else ""
    parts = [nationality, now.occupation, now.rank.text if now.rank else ""]
    return " · ".join(filter(None, parts)) or "No career yet"


def _summaries(now: TwilightEvaluation) -> dict[str, str]:
    character, kit, terms = now.character, now.kit, now.life.terms
    origin = [now.youth.nationality.name if now.youth.nationality else "", character.sex or ""]
    known = all(value.parts for value in now.attributes.values())
    contacts = len(now.contacts)
    trained = sum(bool(value.total) for value in now.skills.values())
    return {
        "origin": ", ".join(filter(None, origin)),
        "attributes": " ".join(v.text for v in now.attributes.values()) if known else "",
        "background": count(len(character.background), "skill") if character.background else "",
        "terms": f"{count(len(terms), 'term')}, age {now.age.text}" if terms else "",
        SERVICE_STEP: now.rank.text if now.rank else now.occupation,
        SKILLS_STEP: count(trained, "skill") if trained else "",
        FINISHING_STEP: f"{now.built_rads.text} rads" if now.built_rads.parts else "",
        CONTACTS_STEP: count(contacts, "contact") if contacts else "",
        "gear": f"{kit.load.text} carried" if kit.built else "",
    }
