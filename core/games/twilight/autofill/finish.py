"""Lives out the rest of a life around the rolls and choices that it already has."""

import random

from core.base.dice import chooser
from core.base.model import revise
from core.character import edits
from core.engine.ledger import Ledger
from core.games.twilight.autofill.career import plan_the_way
from core.games.twilight.autofill.life import MOST_REROLLS, Biographer
from core.games.twilight.autofill.outfit import outfit
from core.games.twilight.autofill.youth import fill_attributes, fill_background, fill_origin
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.creation.life import live_life
from core.games.twilight.creation.term import has_fixed_length
from core.games.twilight.model import (
    RADS_ADDRESS,
    RADS_DICE,
    TERM_COUNT_ADDRESS,
    TERM_COUNT_DIE,
    TwilightCharacter,
    attribute_key,
)
from core.games.twilight.rules import Rules

_ATTEMPTS = 12
_LAST_TERM = "last-term"
# What stands in for numbers that a paper sheet did not give.
_PAPER_ATTRIBUTE, _PAPER_AGE, _PAPER_RADS = 6, 29, 23


def finish(character: TwilightCharacter, rules: Rules) -> TwilightCharacter:
    if character.by_hand:
        usual = dict.fromkeys(map(attribute_key, rules.attributes), _PAPER_ATTRIBUTE)
        entered = {**usual, "age": _PAPER_AGE, "rads": _PAPER_RADS, **character.entered}
        career = rules.careers.get(character.branch or "")
        branch = character.branch if career and career.military else None
        character = revise(character, entered=entered, branch=branch)
        return fill_origin(character, rules, chooser(character.seed, "finish"))

    role = rules.roles.get(character.role)
    if role and role.civilian and _LAST_TERM not in character.switches:
        # A GM who asks for a civilian is the referee allowing one.
        character = edits.set_switch(character, _LAST_TERM, "any")
    # A choice made for an early term can close a later one that the player chose, so try again.
    attempts = []
    for attempt in range(_ATTEMPTS):
        choices = chooser(character.seed, "finish", attempt)
        now = TwilightEvaluation(_live_out(character, rules, choices, attempt), rules)
        attempts.append((len(now.findings.errors()), now))
        if not attempts[-1][0]:
            break
    now = min(attempts, key=lambda each: each[0])[1]
    finished = outfit(now, choices)
    return finished if character.terms else _specialise(finished, now, choices)


def _live_out(
    character: TwilightCharacter, rules: Rules, choices: random.Random, attempt: int
) -> TwilightCharacter:
    character = fill_origin(plan_the_way(character, rules), rules, choices)
    character = fill_attributes(character, rules, choices, spare_rerolls=attempt)
    character = _roll_length(fill_background(character, rules, choices), rules)
    if edits.needs_roll(character, RADS_ADDRESS, RADS_DICE):
        character = edits.roll(character, RADS_ADDRESS, RADS_DICE)
    return Biographer(character, rules, choices).live_out()


def _roll_length(character: TwilightCharacter, rules: Rules) -> TwilightCharacter:
    """Roll the number of terms, rerolling only for a face that suits the terms or the quality."""
    address, die = TERM_COUNT_ADDRESS, TERM_COUNT_DIE
    roll = character.rolls.get(address)
    if not has_fixed_length(Ledger(character, rules)) or (roll and die.can_show(roll.faces)):
        return character
    quality = rules.qualities.get(character.quality)

    def faults(face: int) -> tuple[int, int]:
        errors = live_life(edits.type_roll(character, address, (face,)), rules).errors
        return errors, abs(face - quality.d4) if quality else 0

    by_face = {(face,): faults(face) for face in range(1, die.sides + 1)}
    best = [faces for faces, found in by_face.items() if found == min(by_face.values())]
    roll = edits.roll_until(character, address, die, lambda f: f in best, most=MOST_REROLLS)
    return revise(character, rolls={**character.rolls, address: roll})


def _specialise(
    character: TwilightCharacter, now: TwilightEvaluation, choices: random.Random
) -> TwilightCharacter:
    picked = {
        key: choices.choice(attribute.specialisations)
        for key, attribute in now.rules.attributes.items()
        if now.may_specialise(key)
    }
    return revise(character, specialisations={**picked, **character.specialisations})
