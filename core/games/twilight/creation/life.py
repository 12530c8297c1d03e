"""A life is a fold over its terms. A term that no longer holds is kept and flagged."""

from dataclasses import dataclass
from enum import Enum, auto

from core.base.explanations import Part, Value
from core.base.words import count
from core.engine.ledger import Ledger
from core.games.twilight.creation.standing import Standing
from core.games.twilight.creation.term import STEP, Lived, Living, Sources
from core.games.twilight.creation.youth import Youth
from core.games.twilight.model import (
    TERM_COUNT_ADDRESS,
    TERM_COUNT_DIE,
    Term,
    TwilightCharacter,
    attribute_key,
)
from core.games.twilight.rules import TOP, Rules

_LEAST_FIXED_TERMS = 4


class Next(Enum):
    """What the life needs after its last term."""

    TERM = auto()
    ROLL = auto()  # a roll that decides it is missing
    WAR_TERM = auto()
    WAR_TERM_OR_NOT = auto()
    DECLINED = auto()  # nothing, though the war term could still be served
    NOTHING = auto()


@dataclass(frozen=True)
class Life:
    terms: tuple[Lived, ...]
    standing: Standing
    sources: Sources
    # Whether the number of terms is rolled once, and that number when it has been.
    fixed: bool
    length: Value | None
    next: Next

    def skill_after(self, rules: Rules, lived: Lived, skill_id: str) -> Value:
        """A skill as it stood at the end of a term, with the terms that gave it."""
        parts: list[Part] = []
        for part in self.sources.skills.get(skill_id, ()):
            if sum(each.amount for each in parts) < lived.after.skills.get(skill_id, 0):
                parts.append(part)
        if (over := lived.after.skills.get(skill_id, 0) - TOP) > 0:
            parts.append(Part(f"Never above {TOP}", -over))
        return Value(rules.skill_name(skill_id), tuple(parts))


class Course:
    """The fold part-way through, so that whoever makes up a life lives each term only once."""

    def __init__(
        self, ledger: Ledger, character: TwilightCharacter, rules: Rules, youth: Youth
    ) -> None:
        self._ledger, self._character, self._rules = ledger, character, rules
        self.sources = Sources()
        self.standing = _at_seventeen(ledger, character, rules, youth, self.sources)
        self.terms: list[Lived] = []
        self.fixed = ledger.switches["term-count"] == "fixed" and not character.by_hand
        self.length: Value | None = None
        self._civilians_allowed = ledger.switches["last-term"] == "any"
        if self.fixed and (
            roll := ledger.roll(TERM_COUNT_ADDRESS, TERM_COUNT_DIE, "the number of terms", STEP)
        ):
            parts = (Part("d4", roll.faces[0]), Part("Plus", _LEAST_FIXED_TERMS))
            self.length = Value("Terms", parts)

    def approach(self, term: Term) -> Lived:
        """The next term, with nothing of it lived yet."""
        number, before = len(self.terms) + 1, self.standing
        final = term.war or (self.length is not None and number == self.length.total)
        career = self._rules.careers.get(term.career or "")
        return Lived(term, number, career, before, before.copy(), final, self._civilians_allowed)

    def begin(self, lived: Lived) -> Living:
        _check_place(self._ledger, lived, self.terms, self.fixed, self.length)
        rolls_for_war = not self.fixed and not lived.term.war and self.standing.war_after is None
        self.terms.append(lived)
        self.standing = lived.after
        living = Living(self._ledger, self._rules, self.sources, lived, rolls_for_war=rolls_for_war)
        living.begin()
        return living

    def what_next(self) -> Next:
        terms = self.terms
        if self.fixed:
            if self.length is None:
                return Next.ROLL
            return Next.TERM if len(terms) < self.length.total else Next.NOTHING
        if any(lived.term.war for lived in terms):
            return Next.NOTHING
        if not terms:
            return Next.TERM
        if self.standing.war_after is None:
            return Next.ROLL if self.standing.war_in_doubt else Next.TERM
        last = terms[-1].career
        if not (self._civilians_allowed or (last and (last.military or last.not_drafted))):
            return Next.WAR_TERM
        return Next.DECLINED if self._character.declines_war_term else Next.WAR_TERM_OR_NOT


def live_life(ledger: Ledger, character: TwilightCharacter, rules: Rules, youth: Youth) -> Life:
    course = Course(ledger, character, rules, youth)
    if character.by_hand:
        return Life((), course.standing, course.sources, False, None, Next.NOTHING)
    for term in character.terms:
        course.begin(course.approach(term)).end()
    coming, terms = course.what_next(), tuple(course.terms)
    _ask_for(ledger, coming, len(terms), course.length)
    return Life(terms, course.standing, course.sources, course.fixed, course.length, coming)


def _at_seventeen(
    ledger: Ledger, character: TwilightCharacter, rules: Rules, youth: Youth, sources: Sources
) -> Standing:
    standing = Standing(character.nationality, {})
    for attribute in rules.attributes:
        key, start = attribute_key(attribute), youth.starts.get(attribute)
        sources.attributes[attribute] = [start] if start else []
        # The GM's word holds through the whole life, so that careers open and close by it.
        if ledger.is_fixed(key):
            standing.attributes[attribute] = max(1, min(TOP, character.adjustments[key].amount))
        elif start:
            standing.attributes[attribute] = max(
                1, min(TOP, start.amount + ledger.added_by_gm(key))
            )
    gains = [(youth.native, Part("Native language", TOP))] if youth.native else []
    if not character.by_hand:
        picked = Part("Background", rules.creation.background_level)
        gains += [
            (key, picked) for key in dict.fromkeys(character.background) if rules.is_skill(key)
        ]
    for skill_id, part in gains:
        standing.skills[skill_id] = standing.skills.get(skill_id, 0) + part.amount
        sources.skills.setdefault(skill_id, []).append(part)
    return standing


def _check_place(
    ledger: Ledger, lived: Lived, earlier: list[Lived], fixed: bool, length: Value | None
) -> None:
    """Whether the life has room for this term where it stands."""
    term, before = lived.term, lived.before
    fault = fix = ""
    if fixed and term.war:
        fault, fix = "a fixed number of terms has no war term.", "Make it a peacetime term."
    elif length and lived.number > length.total:
        fault, fix = f"the roll gives only {length.total} terms.", "Remove a term."
    elif any(each.term.war for each in earlier) and not fixed:
        fault, fix = "it comes after the war term.", "Remove it."
    elif before.war_after is not None and not term.war:
        fault = f"war broke out after term {before.war_after}."
        fix = "Remove it, make it the war term, or reroll the war."
    elif term.war and before.war_after is None and not before.war_in_doubt:
        fault = "it is a war term, but war has not broken out."
        fix = "Insert a term before it, or make it a peacetime term."
    if fault:
        ledger.error(term.address("out-of-place"), STEP, f"Term {lived.number}: {fault}", fix)


def _ask_for(ledger: Ledger, coming: Next, lived: int, length: Value | None) -> None:
    another = "War has not come yet. Live another term." if lived else "Live the first term."
    messages = {
        Next.TERM: f"Live {count(length.total - lived, 'more term')}." if length else another,
        Next.WAR_TERM: "War has broken out, and you are drafted. Serve the war term.",
        Next.WAR_TERM_OR_NOT: "War has broken out. Serve the war term, or decline it.",
    }
    if coming in messages:
        ledger.missing("life-unfinished", STEP, messages[coming])
