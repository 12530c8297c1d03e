"""Changes to a Twilight: 2000 character. Each returns a new character."""

from collections.abc import Iterable, Mapping

from core.base.errors import MusterError
from core.base.model import LONGEST_LABEL, revise, without
from core.base.words import capitalised, one_line
from core.character import edits
from core.character.model import Item
from core.games.twilight.creation.equipment import free_issue
from core.games.twilight.creation.life import live_life
from core.games.twilight.creation.term import Lived
from core.games.twilight.model import (
    ATTRIBUTE_DICE,
    D12,
    MOST_TERMS,
    Contact,
    Term,
    TwilightCharacter,
    new_term_id,
    term_id_of,
)
from core.games.twilight.rules import Rules, language_id, language_of


def assign(character: TwilightCharacter, attribute: str, place: int) -> TwilightCharacter:
    """Give an attribute one of the kept rolls. Whoever had that takes this one's old roll."""
    old = character.assigned.get(attribute)
    assigned = {key: old if held == place else held for key, held in character.assigned.items()}
    kept = {key: held for key, held in assigned.items() if held is not None}
    return revise(character, assigned={**kept, attribute: place})


def fresh_set(character: TwilightCharacter) -> TwilightCharacter:
    """Move on to a new set of attribute rolls. Those with real dice then type theirs."""
    typed = character.rolls[character.set_address].typed
    character = revise(character, attribute_set=character.attribute_set + 1)
    address = character.set_address
    if typed or address in character.rolls:
        return character
    return edits.roll(character, address, ATTRIBUTE_DICE)


def toggle_background(character: TwilightCharacter, rules: Rules, skill: str) -> TwilightCharacter:
    """Drop a pick, or make it in place of its other half or another language."""
    if skill in character.background:
        return revise(character, background=[s for s in character.background if s != skill])
    others = [s for s in character.background if rules.family(s) != rules.family(skill)]
    return revise(character, background=[*others, skill])


def language_skill(name: str, known: Iterable[str]) -> str:
    """The skill id for a typed name, spelt as the character already has it if so."""
    name = one_line(name)
    if not name or len(name) > LONGEST_LABEL:
        raise MusterError(f"Type the language's name, in at most {LONGEST_LABEL} letters.")
    same = (key for key in known if language_of(key).casefold() == name.casefold())
    return next(same, language_id(capitalised(name)))


def lived_term(character: TwilightCharacter, rules: Rules, term_id: int) -> Lived:
    # Later terms have no bearing on it.
    place = [term.id for term in character.terms].index(term_id)
    return live_life(revise(character, terms=character.terms[: place + 1]), rules).terms[-1]


def insert_term(
    character: TwilightCharacter, place: int, *, war: bool = False
) -> TwilightCharacter:
    if len(character.terms) >= MOST_TERMS:
        raise MusterError(f"A life can have at most {MOST_TERMS} terms.")
    term = Term(id=new_term_id(character.terms), war=war)
    terms = [*character.terms[:place], term, *character.terms[place:]]
    return revise(character, terms=terms)


def remove_term(character: TwilightCharacter, term_id: int) -> TwilightCharacter:
    return revise(
        character,
        terms=[term for term in character.terms if term.id != term_id],
        rolls={key: roll for key, roll in character.rolls.items() if term_id_of(key) != term_id},
        waivers={key: why for key, why in character.waivers.items() if term_id_of(key) != term_id},
    )


def change_term(character: TwilightCharacter, term_id: int, **changes: object) -> TwilightCharacter:
    terms = [revise(term, **changes) if term.id == term_id else term for term in character.terms]
    return revise(character, terms=terms)


def choose_career(
    character: TwilightCharacter, rules: Rules, term_id: int, career_id: str
) -> TwilightCharacter:
    """Change one term's career. Of its own points, it keeps those that the new career allows."""
    if any(term.id == term_id and term.career == career_id for term in character.terms):
        return character
    character = change_term(character, term_id, career=career_id)
    lived = lived_term(character, rules, term_id)
    points, left = {}, lived.budget.total
    for skill_id, spent in lived.term.points.items():
        if lived.offers(skill_id) and left:
            points[skill_id] = min(spent, left)
            left -= points[skill_id]
    return change_term(character, term_id, points=points)


def added(points: Mapping[str, int], key: str, by: int) -> dict[str, int]:
    total = points.get(key, 0) + by
    return {**points, key: total} if total > 0 else without(points, key)


def add_points(
    character: TwilightCharacter, term: Term, skill_id: str, by: int
) -> TwilightCharacter:
    return change_term(character, term.id, points=added(term.points, skill_id, by))


def add_activity(character: TwilightCharacter, term: Term, key: str, by: int) -> TwilightCharacter:
    return change_term(character, term.id, activities=added(term.activities, key, by))


def roll_term(character: TwilightCharacter, rules: Rules, term_id: int) -> TwilightCharacter:
    """Make each of a term's rolls that is still missing."""
    for check in lived_term(character, rules, term_id).checks:
        if check.face is None:
            character = edits.roll(character, check.address, D12)
    return character


def set_contact(character: TwilightCharacter, place: int, **changes: object) -> TwilightCharacter:
    """Places count the terms' contacts first, then the others."""
    terms = character.terms if not character.by_hand else ()
    if place < len(terms):
        contact = revise(terms[place].contact, **changes)
        return change_term(character, terms[place].id, contact=contact)
    contacts = list(character.contacts)
    contacts[place - len(terms)] = revise(contacts[place - len(terms)], **changes)
    return revise(character, contacts=contacts)


def add_contact(character: TwilightCharacter) -> TwilightCharacter:
    return revise(character, contacts=(*character.contacts, Contact()))


def remove_contact(character: TwilightCharacter, index: int) -> TwilightCharacter:
    return revise(character, contacts=character.contacts[:index] + character.contacts[index + 1 :])


def draw_kit(character: TwilightCharacter, rules: Rules, weapon_id: str) -> TwilightCharacter:
    """Take the free issue with this personal weapon, in place of any drawn before."""
    stashed = {item.ware for item in character.gear if item.issued and item.stashed}
    issue = [
        Item(ware=ware, count=number, issued=True, stashed=ware in stashed)
        for ware, number in free_issue(rules, weapon_id).items()
    ]
    own = [item for item in character.gear if not item.issued]
    return revise(character, personal_weapon=weapon_id, gear=[*issue, *own])
