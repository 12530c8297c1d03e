"""The character at seventeen: origin, attributes and background skills."""

from collections import Counter
from collections.abc import Mapping

from core.base.explanations import Part, Value
from core.base.problems import Option
from core.base.words import count, listed, one_line
from core.games.twilight.model import (
    ATTRIBUTE_DICE,
    TwilightLedger,
    attribute_address,
    attribute_key,
)
from core.games.twilight.rules import LANGUAGE, TOP, Rules, language_id, language_of

ORIGIN_STEP, ATTRIBUTES_STEP, BACKGROUND_STEP = "origin", "attributes", "background"


class AttributeSet:
    """Seven rolls of 2d6-1, in the order rolled."""

    def __init__(self, faces: tuple[int, ...]) -> None:
        self.pairs = [faces[place : place + 2] for place in range(0, len(faces), 2)]
        scores = [self.explained(place).total for place in range(len(self.pairs))]
        self.kept = sorted(scores, reverse=True)[:-1]
        self.dropped_place = scores.index(min(scores))

    def explained(self, place: int) -> Value:
        total = sum(self.pairs[place])
        parts = [Part("2d6", total), Part("Always", -1)]
        parts += [Part(f"Never above {TOP}", TOP + 1 - total)] if total - 1 > TOP else []
        return Value("Score", tuple(parts))

    def may_be_replaced(self, rules: Rules) -> bool:
        return sum(self.kept) <= rules.creation.fresh_set_up_to


class Youth:
    def __init__(self, ledger: TwilightLedger) -> None:
        self._character, self._rules = character, rules = ledger.character, ledger.rules
        self.nationalities = {
            key: Option(key, each.name, f"Speaks {each.language}")
            for key, each in rules.nationalities.items()
        }
        if (chosen := character.nationality) is not None or not character.by_hand:
            ledger.check_choice(ORIGIN_STEP, "nationality", chosen, self.nationalities)
        if character.sex is None:
            ledger.missing("no-sex", ORIGIN_STEP, "Choose a sex. It sets body weight.")
        self.nationality = rules.nationalities.get(chosen or "")
        usual = self.nationality.language if self.nationality else ""
        language = one_line(character.native_language) or usual
        # The skill id; empty until there is a nationality or a language is named.
        self.native = language_id(language) if language else ""

        self.rolled: AttributeSet | None = None
        self.points_left: Value | None = None
        # What each attribute starts from. One that is not known yet is absent.
        self.starts: dict[str, Part] = {}
        if character.by_hand:
            _check_entered(ledger)
        elif character.method == "allocated":
            for key in rules.attributes:
                self.starts[key] = Part("Allocated", character.allocated.get(key, 1))
            self.points_left = _points_left(ledger, self.starts)
        elif rolled := _rolled_set(ledger):
            self.rolled, self.starts = rolled, _assigned(ledger, rolled)
        self.fresh_set_allowed = self.rolled is not None and self.rolled.may_be_replaced(rules)
        if not character.by_hand:
            _check_background(ledger, self)

    def background_closed(self, skill_id: str) -> str:
        rules, family = self._rules, self._rules.family(skill_id)
        only_for = rules.creation.background_only_for.get(family)
        if family not in rules.creation.background_skills or not rules.is_skill(skill_id):
            return "Is not a background skill"
        if only_for and self._character.nationality not in (None, only_for):
            return f"Is only for {rules.nationalities[only_for].name}s"
        return "Is your native language" if skill_id == self.native else ""

    def background_options(self) -> dict[str, Option]:
        """By skill id, and `language` for whichever language is picked."""
        rules, options = self._rules, {}
        for key in rules.expand(rules.creation.background_skills, [LANGUAGE]):
            if key == LANGUAGE:
                picked = next(filter(language_of, self._character.background), None)
                closed = self.background_closed(picked) if picked else ""
                name = rules.skill_name(picked) if picked else "A language…"
                options[key] = Option(key, name, "Any that you name", closed=closed)
            else:
                skill = rules.skills[key]
                blurb = rules.attributes[skill.attribute].name
                blurb += " · one of a pair" if skill.pair else ""
                options[key] = Option(key, skill.name, blurb, closed=self.background_closed(key))
        return options


def _check_entered(ledger: TwilightLedger) -> None:
    for key, attribute in ledger.rules.attributes.items():
        if not (ledger.is_entered(attribute_key(key)) or ledger.is_fixed(attribute_key(key))):
            ledger.not_entered(attribute_key(key), attribute.name, ATTRIBUTES_STEP)


def _points_left(ledger: TwilightLedger, starts: Mapping[str, Part]) -> Value:
    rules, given = ledger.rules, [Part("Everyone", ledger.rules.creation.attribute_points)]
    budget = ledger.value("attribute-points", "Attribute points", given, most=99)
    spending = (Part(rules.attributes[key].name, -part.amount) for key, part in starts.items())
    left = Value("Points left", (*budget.parts, *spending))
    if left.total < 0:
        fault = f"The attributes cost {count(-left.total, 'point')} too many."
        ledger.error("attributes-overspent", ATTRIBUTES_STEP, fault, "Lower one.", -left.total)
    elif left.total:
        message = f"{count(left.total, 'point')} left to spend."
        ledger.warning("points-left", ATTRIBUTES_STEP, message)
    short = rules.creation.least_con - starts["con"].amount
    if ledger.switches["least-con"] == "four" and short > 0:
        fault = f"This table wants Constitution of at least {rules.creation.least_con}."
        ledger.error("con-too-low", ATTRIBUTES_STEP, fault, "Raise it.", short)
    return left


def _rolled_set(ledger: TwilightLedger) -> AttributeSet | None:
    character, rules = ledger.character, ledger.rules
    for number in range(1, character.attribute_set):
        earlier = character.rolls.get(attribute_address(number))
        if earlier and ATTRIBUTE_DICE.can_show(earlier.faces):
            label = f"the attributes that were given up (set {number})"
            ledger.roll(attribute_address(number), ATTRIBUTE_DICE, label, ATTRIBUTES_STEP)
            if (total := sum(AttributeSet(earlier.faces).kept)) > rules.creation.fresh_set_up_to:
                fault = f"A set of attributes totalling {total} was given up for a fresh one."
                ledger.error(f"fresh-set:{number}", ATTRIBUTES_STEP, fault, "Ask the GM.")
    address = character.set_address
    roll = ledger.roll(address, ATTRIBUTE_DICE, "the attributes", ATTRIBUTES_STEP)
    return AttributeSet(roll.faces) if roll else None


def _assigned(ledger: TwilightLedger, rolled: AttributeSet) -> dict[str, Part]:
    assigned, attributes = ledger.character.assigned, ledger.rules.attributes
    places = {key: assigned[key] for key in attributes if key in assigned}
    if lacking := [each.name for key, each in attributes.items() if key not in places]:
        ledger.missing("unassigned", ATTRIBUTES_STEP, f"Give a roll to {listed(lacking)}.")
    if len(set(places.values())) < len(places):
        fault = "One roll is given to two attributes."
        ledger.error("roll-used-twice", ATTRIBUTES_STEP, fault, "Give each its own.")
    return {key: Part("Rolled", rolled.kept[place]) for key, place in places.items()}


def _check_background(ledger: TwilightLedger, youth: Youth) -> None:
    rules, picks = ledger.rules, ledger.character.background
    wanted = rules.creation.background_picks
    for skill_id in dict.fromkeys(picks):
        if why := youth.background_closed(skill_id):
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
