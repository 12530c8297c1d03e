"""Makes the missing choices and rolls of one term, so that the life reads as a career."""

import random
from collections.abc import Sequence

from core import edits
from core.dice import chooser
from core.games.twilight import edits as life_edits
from core.games.twilight.checks import Check
from core.games.twilight.evaluation import evaluate_life
from core.games.twilight.fill_career import pick_career
from core.games.twilight.fill_points import Spender
from core.games.twilight.life import Next
from core.games.twilight.model import (
    D12,
    MOST_TERMS,
    Term,
    TwilightCharacter,
)
from core.games.twilight.rules import Rules

_MOST_REROLLS = 150


def fill_term(
    character: TwilightCharacter, rules: Rules, term_id: int, choices: random.Random
) -> TwilightCharacter:
    lived = life_edits.lived_term(character, rules, term_id)
    later = character.terms[lived.number :]
    if lived.career is None:
        character = life_edits.change_term(
            character, term_id, career=pick_career(lived, rules, choices)
        )
        lived = life_edits.lived_term(character, rules, term_id)
    if lived.points_left > 0 or lived.activities_left > 0:
        character = Spender(character, rules, lived, choices).spend(later)
        lived = life_edits.lived_term(character, rules, term_id)
    for check in lived.checks:
        if check.face is None:
            character = _roll(character, check, _outcome_needed(check, rules, character, later))
    return character


def same_again(character: TwilightCharacter, rules: Rules) -> TwilightCharacter:
    """Another term like the last: its career, and its points and activities where they still fit.

    Its rolls are made too, unless the last term's were typed from real dice.
    """
    _, _, life = evaluate_life(character, rules)
    last, term_id = life.terms[-1], life_edits.new_term_id(character)
    character = life_edits.insert_term(character, last.number, war=life.next is not Next.TERM)
    character = life_edits.change_term(character, term_id, career=last.term.career)
    lived = life_edits.lived_term(character, rules, term_id)
    spender = Spender(character, rules, lived, chooser(character.seed, "again", term_id))
    spender.repeat(last.term)
    character = spender.spend(())
    real_dice = any(character.rolls[c.address].typed for c in last.checks if c.face is not None)
    return character if real_dice else life_edits.roll_term(character, rules, term_id)


def why_not_again(character: TwilightCharacter, rules: Rules, coming: Next) -> str:
    """Why the last term cannot be repeated now; nothing if it can."""
    last = character.terms[-1] if character.terms else None
    stuck = coming in (Next.ROLL, Next.NOTHING) or len(character.terms) >= MOST_TERMS
    if last is None or last.career not in rules.careers or stuck:
        return "Finish the last term first"
    term_id = life_edits.new_term_id(character)
    longer = life_edits.insert_term(character, len(character.terms), war=coming is not Next.TERM)
    return life_edits.lived_term(longer, rules, term_id).why_closed(rules, last.career or "")


def _outcome_needed(
    check: Check, rules: Rules, character: TwilightCharacter, later: Sequence[Term]
) -> bool | None:
    """How a roll has to fall for the player's later terms to stand; None if either way will do."""
    if not later:
        return None
    if check.kind == "war":
        return later[0].war
    following = rules.careers.get(later[0].career or "")
    if check.kind == "caught" and following and not later[0].war:
        return following.sentence
    if check.kind == "promotion":
        leading = set(rules.creation.promotion_skills)
        taught = set(following.skills) if following else leading
        return (
            True
            if following and following.military and later[0].points.keys() & leading - taught
            else None
        )
    return False if check.kind.startswith("aging") and character.specialisations else None


def _roll(character: TwilightCharacter, check: Check, needed: bool | None) -> TwilightCharacter:
    """Roll, and reroll our own roll (counted on the sheet) until it falls as needed."""
    possible = needed is not None and check.chance != (0 if needed else 1)
    for _ in range(_MOST_REROLLS):
        character = edits.roll(character, check.address, D12)
        if not possible or check.hits(character.rolls[check.address].faces[0]) == needed:
            break
    return character
