"""A life is a fold over its terms. A term that no longer holds is kept and flagged."""

from enum import Enum, auto

from core.base.explanations import Part, Value
from core.base.problems import Severity
from core.base.words import count
from core.engine.ledger import Ledger
from core.games.twilight.creation.standing import Standing
from core.games.twilight.creation.term import STEP, Lived, Living, Sources, has_fixed_length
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


class Life:
    """The fold so far, so that whoever makes up a life lives each term only once."""

    def __init__(self, character: TwilightCharacter, rules: Rules) -> None:
        self._character, self._rules = character, rules
        self.ledger = ledger = Ledger(character, rules)
        self.youth, self.sources = Youth(ledger), Sources()
        self.standing = self._at_seventeen()
        self.terms: list[Lived] = []
        # Whether the number of terms is rolled once, and that number when it has been.
        self.fixed = has_fixed_length(ledger)
        self.length: Value | None = None
        self._civilians_allowed = ledger.switches["last-term"] == "any"
        if self.fixed and (
            roll := ledger.roll(TERM_COUNT_ADDRESS, TERM_COUNT_DIE, "the number of terms", STEP)
        ):
            parts = (Part("d4", roll.faces[0]), Part("Plus", _LEAST_FIXED_TERMS))
            self.length = Value("Terms", parts)

    def _at_seventeen(self) -> Standing:
        character, rules, ledger, youth = self._character, self._rules, self.ledger, self.youth
        standing = Standing(character.nationality, {})
        for attribute in rules.attributes:
            key, start = attribute_key(attribute), youth.starts.get(attribute)
            self.sources.attributes[attribute] = [start] if start else []
            # The GM's word holds through the whole life, so that careers open and close by it.
            if ledger.is_fixed(key):
                standing.attributes[attribute] = max(1, min(TOP, character.adjustments[key].amount))
            elif start:
                adjusted = start.amount + ledger.added_by_gm(key)
                standing.attributes[attribute] = max(1, min(TOP, adjusted))
        gains = [(youth.native, Part("Native language", TOP))] if youth.native else []
        if not character.by_hand:
            picked = Part("Background", rules.creation.background_level)
            gains += [(k, picked) for k in dict.fromkeys(character.background) if rules.is_skill(k)]
        for skill_id, part in gains:
            standing.skills[skill_id] = standing.skills.get(skill_id, 0) + part.amount
            self.sources.skills.setdefault(skill_id, []).append(part)
        return standing

    def approach(self, term: Term) -> Lived:
        """The next term, with nothing of it lived yet."""
        last = self.length is not None and len(self.terms) + 1 == self.length.total
        final, civilians = term.war or last, self._civilians_allowed
        return Lived(term, self.standing, self._rules, final=final, civilians_allowed=civilians)

    def begin(self, lived: Lived) -> Living:
        _check_place(self, lived)
        self.terms.append(lived)
        self.standing = lived.after
        return Living(self.ledger, self.sources, lived)

    @property
    def next(self) -> Next:
        terms = self.terms
        if self.fixed:
            if self.length is None:
                return Next.ROLL
            return Next.TERM if len(terms) < self.length.total else Next.NOTHING
        if self._character.by_hand or any(lived.term.war for lived in terms):
            return Next.NOTHING
        if not terms:
            return Next.TERM
        if self.standing.war_after is None:
            return Next.ROLL if self.standing.war_in_doubt else Next.TERM
        last = terms[-1].career
        if not (self._civilians_allowed or (last and (last.military or last.not_drafted))):
            return Next.WAR_TERM
        return Next.DECLINED if self._character.declines_war_term else Next.WAR_TERM_OR_NOT

    @property
    def errors(self) -> int:
        return sum(problem.severity is Severity.ERROR for problem in self.ledger.problems)

    def skill_after(self, lived: Lived, skill_id: str) -> Value:
        """A skill as it stood at the end of a term, with the terms that gave it."""
        parts: list[Part] = []
        for part in self.sources.skills.get(skill_id, ()):
            if sum(each.amount for each in parts) < lived.after.skills.get(skill_id, 0):
                parts.append(part)
        if (over := lived.after.skills.get(skill_id, 0) - TOP) > 0:
            parts.append(Part(f"Never above {TOP}", -over))
        return Value(self._rules.skill_name(skill_id), tuple(parts))


def live_life(character: TwilightCharacter, rules: Rules) -> Life:
    """The first part of the evaluation, which is all that choosing a term needs."""
    life = Life(character, rules)
    for term in character.terms if not character.by_hand else ():
        life.begin(life.approach(term)).end()
    lived, length = len(life.terms), life.length
    another = "War has not come yet. Live another term." if lived else "Live the first term."
    messages = {
        Next.TERM: f"Live {count(length.total - lived, 'more term')}." if length else another,
        Next.WAR_TERM: "War has broken out, and you are drafted. Serve the war term.",
        Next.WAR_TERM_OR_NOT: "War has broken out. Serve the war term, or decline it.",
    }
    if message := messages.get(life.next):
        life.ledger.missing("life-unfinished", STEP, message)
    return life


def _check_place(life: Life, lived: Lived) -> None:
    """Whether the life has room for this term where it stands."""
    term, before, fixed, length = lived.term, lived.before, life.fixed, life.length
    fault = fix = ""
    if fixed and term.war:
        fault, fix = "a fixed number of terms has no war term.", "Make it a peacetime term."
    elif length and lived.number > length.total:
        fault, fix = f"the roll gives only {length.total} terms.", "Remove a term."
    elif any(each.term.war for each in life.terms) and not fixed:
        fault, fix = "it comes after the war term.", "Remove it."
    elif before.war_after is not None and not term.war:
        fault = f"war broke out after term {before.war_after}."
        fix = "Remove it, make it the war term, or reroll the war."
    elif term.war and before.war_after is None and not before.war_in_doubt:
        fault = "it is a war term, but war has not broken out."
        fix = "Insert a term before it, or make it a peacetime term."
    if fault:
        life.ledger.error(term.address("out-of-place"), STEP, f"Term {lived.number}: {fault}", fix)
