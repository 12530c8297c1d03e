"""A life is a fold over its terms. A term that no longer holds is kept and flagged."""

from dataclasses import dataclass
from enum import Enum, auto

from core.explain import Part, Value
from core.games.twilight.model import (
    TERM_COUNT_ADDRESS,
    TERM_COUNT_DIE,
    TwilightCharacter,
    attribute_key,
)
from core.games.twilight.rules import TOP, Rules
from core.games.twilight.standing import Standing
from core.games.twilight.term import STEP, Lived, Living, Sources
from core.games.twilight.youth import Youth
from core.ledger import Ledger
from core.words import count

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


def live_life(ledger: Ledger, character: TwilightCharacter, rules: Rules, youth: Youth) -> Life:
    sources = Sources()
    standing = _at_seventeen(ledger, character, rules, youth, sources)
    if character.by_hand:
        return Life((), standing, sources, False, None, Next.NOTHING)

    fixed, length = ledger.switches["term-count"] == "fixed", None
    civilians_allowed = ledger.switches["last-term"] == "any"
    if fixed and (
        roll := ledger.roll(TERM_COUNT_ADDRESS, TERM_COUNT_DIE, "the number of terms", STEP)
    ):
        length = Value("Terms", (Part("d4", roll.faces[0]), Part("Plus", _LEAST_FIXED_TERMS)))
    terms: list[Lived] = []
    for number, term in enumerate(character.terms, start=1):
        final = term.war or (length is not None and number == length.total)
        career = rules.careers.get(term.career or "")
        lived = Lived(term, number, career, standing, standing.copy(), final, civilians_allowed)
        _check_place(ledger, lived, terms, fixed, length)
        rolls_for_war = not fixed and not term.war and standing.war_after is None
        Living(ledger, rules, sources, lived).live(rolls_for_war=rolls_for_war)
        terms.append(lived)
        standing = lived.after
    coming = _what_next(character, terms, fixed, length, civilians_allowed)
    _ask_for(ledger, coming, len(terms), length)
    return Life(tuple(terms), standing, sources, fixed, length, coming)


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


def _what_next(
    character: TwilightCharacter,
    terms: list[Lived],
    fixed: bool,
    length: Value | None,
    civilians_allowed: bool,
) -> Next:
    if fixed:
        if length is None:
            return Next.ROLL
        return Next.TERM if len(terms) < length.total else Next.NOTHING
    if any(lived.term.war for lived in terms):
        return Next.NOTHING
    if not terms:
        return Next.TERM
    last = terms[-1]
    if last.after.war_after is None:
        return Next.ROLL if last.after.war_in_doubt else Next.TERM
    if not (
        civilians_allowed or (last.career and (last.career.military or last.career.not_drafted))
    ):
        return Next.WAR_TERM
    return Next.DECLINED if character.declines_war_term else Next.WAR_TERM_OR_NOT


def _ask_for(ledger: Ledger, coming: Next, lived: int, length: Value | None) -> None:
    another = "War has not come yet. Live another term." if lived else "Live the first term."
    messages = {
        Next.TERM: f"Live {count(length.total - lived, 'more term')}." if length else another,
        Next.WAR_TERM: "War has broken out, and you are drafted. Serve the war term.",
        Next.WAR_TERM_OR_NOT: "War has broken out. Serve the war term, or decline it.",
    }
    if coming in messages:
        ledger.missing("life-unfinished", STEP, messages[coming])
