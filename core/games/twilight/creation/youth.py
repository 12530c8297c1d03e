"""The character at seventeen: origin, attributes and background skills."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from core.base.explanations import Part, Value
from core.base.problems import Option
from core.base.words import count, listed, one_line
from core.engine.ledger import Ledger
from core.games.twilight.entries import Nationality
from core.games.twilight.model import (
    ATTRIBUTE_DICE,
    TwilightCharacter,
    attribute_address,
    attribute_key,
)
from core.games.twilight.rules import LANGUAGE, TOP, Rules, language_id, language_of

ORIGIN_STEP, ATTRIBUTES_STEP, BACKGROUND_STEP = "origin", "attributes", "background"


@dataclass(frozen=True)
class AttributeSet:
    """Seven rolls of 2d6-1, in the order rolled."""

    pairs: tuple[tuple[int, ...], ...]

    def explained(self, place: int) -> Value:
        total = sum(self.pairs[place])
        parts = [Part("2d6", total), Part("Always", -1)]
        parts += [Part(f"Never above {TOP}", TOP + 1 - total)] if total - 1 > TOP else []
        return Value("Score", tuple(parts))

    @cached_property
    def scores(self) -> list[int]:
        return [self.explained(place).total for place in range(len(self.pairs))]

    @cached_property
    def kept(self) -> list[int]:
        return sorted(self.scores, reverse=True)[:-1]

    def may_be_replaced(self, rules: Rules) -> bool:
        return sum(self.kept) <= rules.creation.fresh_set_up_to

    @property
    def dropped_place(self) -> int:
        return self.scores.index(min(self.scores))


def attribute_set(faces: tuple[int, ...]) -> AttributeSet:
    return AttributeSet(tuple(faces[place : place + 2] for place in range(0, len(faces), 2)))


@dataclass(frozen=True)
class Youth:
    nationality: Nationality | None
    nationalities: Mapping[str, Option]
    # The skill id; empty until there is a nationality or a language is named.
    native: str
    rolled: AttributeSet | None
    fresh_set_allowed: bool
    points_left: Value | None
    # What each attribute starts from. One that is not known yet is absent.
    starts: Mapping[str, Part]


def evaluate_youth(ledger: Ledger, character: TwilightCharacter, rules: Rules) -> Youth:
    options = {
        key: Option(key, each.name, f"Speaks {each.language}")
        for key, each in rules.nationalities.items()
    }
    if character.nationality is not None or not character.by_hand:
        ledger.check_choice(ORIGIN_STEP, "nationality", character.nationality, options)
    if character.sex is None:
        ledger.missing("no-sex", ORIGIN_STEP, "Choose a sex. It sets body weight.")
    nationality = rules.nationalities.get(character.nationality or "")
    language = one_line(character.native_language) or (nationality.language if nationality else "")
    native = language_id(language) if language else ""

    rolled, left, starts = None, None, {}
    if character.by_hand:
        _check_entered(ledger, rules)
    elif character.method == "allocated":
        starts = {
            key: Part("Allocated", character.allocated.get(key, 1)) for key in rules.attributes
        }
        left = _points_left(ledger, rules, starts)
    elif rolled := _rolled_set(ledger, character, rules):
        starts = _assigned(ledger, character, rules, rolled)
    fresh = rolled is not None and rolled.may_be_replaced(rules)
    if not character.by_hand:
        _check_background(ledger, character, rules, native)
    return Youth(nationality, options, native, rolled, fresh, left, starts)


def _check_entered(ledger: Ledger, rules: Rules) -> None:
    for key, attribute in rules.attributes.items():
        if not (ledger.is_entered(attribute_key(key)) or ledger.is_fixed(attribute_key(key))):
            message = f"Enter {attribute.name} from the paper sheet."
            ledger.missing(f"enter:{attribute_key(key)}", ATTRIBUTES_STEP, message)


def _points_left(ledger: Ledger, rules: Rules, starts: Mapping[str, Part]) -> Value:
    given = [Part("Everyone", rules.creation.attribute_points)]
    budget = ledger.value("attribute-points", "Attribute points", given, most=99)
    spending = (Part(rules.attributes[key].name, -part.amount) for key, part in starts.items())
    left = Value("Points left", (*budget.parts, *spending))
    if left.total < 0:
        fault = f"The attributes cost {count(-left.total, 'point')} too many."
        ledger.error("attributes-overspent", ATTRIBUTES_STEP, fault, "Lower one.", -left.total)
    elif left.total:
        ledger.warning(
            "points-left", ATTRIBUTES_STEP, f"{count(left.total, 'point')} left to spend."
        )
    short = rules.creation.least_con - starts["con"].amount
    if ledger.switches["least-con"] == "four" and short > 0:
        fault = f"This table wants Constitution of at least {rules.creation.least_con}."
        ledger.error("con-too-low", ATTRIBUTES_STEP, fault, "Raise it.", short)
    return left


def _rolled_set(ledger: Ledger, character: TwilightCharacter, rules: Rules) -> AttributeSet | None:
    for number in range(1, character.attribute_set):
        earlier = character.rolls.get(attribute_address(number))
        if earlier and ATTRIBUTE_DICE.can_show(earlier.faces):
            label = f"the attributes that were given up (set {number})"
            ledger.roll(attribute_address(number), ATTRIBUTE_DICE, label, ATTRIBUTES_STEP)
            if (total := sum(attribute_set(earlier.faces).kept)) > rules.creation.fresh_set_up_to:
                fault = f"A set of attributes totalling {total} was given up for a fresh one."
                ledger.error(f"fresh-set:{number}", ATTRIBUTES_STEP, fault, "Ask the GM.")
    address = attribute_address(character.attribute_set)
    roll = ledger.roll(address, ATTRIBUTE_DICE, "the attributes", ATTRIBUTES_STEP)
    return attribute_set(roll.faces) if roll else None


def _assigned(
    ledger: Ledger, character: TwilightCharacter, rules: Rules, rolled: AttributeSet
) -> dict[str, Part]:
    places = {key: character.assigned[key] for key in rules.attributes if key in character.assigned}
    if lacking := [each.name for key, each in rules.attributes.items() if key not in places]:
        ledger.missing("unassigned", ATTRIBUTES_STEP, f"Give a roll to {listed(lacking)}.")
    if len(set(places.values())) < len(places):
        fault = "One roll is given to two attributes."
        ledger.error("roll-used-twice", ATTRIBUTES_STEP, fault, "Give each its own.")
    return {key: Part("Rolled", rolled.kept[place]) for key, place in places.items()}


def background_closed(
    character: TwilightCharacter, rules: Rules, skill_id: str, native: str
) -> str:
    family = rules.family(skill_id)
    only_for = rules.creation.background_only_for.get(family)
    if family not in rules.creation.background_skills or not rules.is_skill(skill_id):
        return "Is not a background skill"
    if only_for and character.nationality not in (None, only_for):
        return f"Is only for {rules.nationalities[only_for].name}s"
    return "Is your native language" if skill_id == native else ""


def background_options(
    character: TwilightCharacter, rules: Rules, native: str
) -> dict[str, Option]:
    """By skill id, and `language` for whichever language is picked."""
    options = {}
    for key in rules.expand(rules.creation.background_skills, [LANGUAGE]):
        if key == LANGUAGE:
            picked = next(filter(language_of, character.background), None)
            closed = background_closed(character, rules, picked, native) if picked else ""
            name = rules.skill_name(picked) if picked else "A language…"
            options[key] = Option(key, name, "Any that you name", closed=closed)
        else:
            skill = rules.skills[key]
            blurb = rules.attributes[skill.attribute].name
            blurb += " · one of a pair" if skill.pair else ""
            closed = background_closed(character, rules, key, native)
            options[key] = Option(key, skill.name, blurb, closed=closed)
    return options


def _check_background(
    ledger: Ledger, character: TwilightCharacter, rules: Rules, native: str
) -> None:
    picks, wanted = character.background, rules.creation.background_picks
    for skill_id in dict.fromkeys(picks):
        if why := background_closed(character, rules, skill_id, native):
            fault = f"{rules.skill_name(skill_id)} {why[0].lower()}{why[1:]}."
            ledger.error(f"closed-background:{skill_id}", BACKGROUND_STEP, fault, "Pick another.")
    for family, number in Counter(map(rules.family, picks)).items():
        if number > 1:
            fault = f"{family.replace('-', ' ').title()} can be picked only once."
            ledger.error(f"background-twice:{family}", BACKGROUND_STEP, fault, "Drop one.", number)
    if (over := len(picks) - wanted) > 0:
        fault = f"Only {wanted} background skills may be picked."
        ledger.error("too-much-background", BACKGROUND_STEP, fault, f"Drop {over}.", over)
    elif over < 0:
        more = count(-over, "more background skill" if picks else "background skill")
        ledger.missing("no-background", BACKGROUND_STEP, f"Pick {more}.")
