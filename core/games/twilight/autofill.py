"""Lives out the rest of a life around the rolls and choices that it already has."""

import random

from core import edits
from core.dice import chooser
from core.games.twilight import edits as life_edits
from core.games.twilight.evaluation import evaluate, evaluate_life
from core.games.twilight.fill_career import plan_the_way
from core.games.twilight.fill_term import fill_term
from core.games.twilight.fill_youth import fill_attributes, fill_background, fill_origin
from core.games.twilight.life import Next
from core.games.twilight.model import (
    MOST_TERMS,
    RADS_ADDRESS,
    RADS_DICE,
    TERM_COUNT_ADDRESS,
    TERM_COUNT_DIE,
    TwilightCharacter,
    attribute_key,
)
from core.games.twilight.outfit import outfit
from core.games.twilight.rules import Rules
from core.model import revise
from core.problems import Severity

_ATTEMPTS = 12
_MOST_REROLLS = 60
_TAKES_WAR_TERM = 0.7
# What stands in for numbers that a paper sheet did not give.
_PAPER_ATTRIBUTE, _PAPER_AGE, _PAPER_RADS = 6, 29, 23


def finish(character: TwilightCharacter, rules: Rules) -> TwilightCharacter:
    if character.by_hand:
        usual = dict.fromkeys(map(attribute_key, rules.attributes), _PAPER_ATTRIBUTE)
        entered = {**usual, "age": _PAPER_AGE, "rads": _PAPER_RADS, **character.entered}
        branch = rules.careers.get(character.branch or "")
        character = revise(
            character,
            entered=entered,
            branch=character.branch if branch and branch.military else None,
        )
        return fill_origin(character, rules, chooser(character.seed, "finish"))

    # A choice made for an early term can close a later one that the player chose, so try again.
    attempts = []
    for attempt in range(_ATTEMPTS):
        choices = chooser(character.seed, "finish", attempt)
        now = evaluate(_live_out(character, rules, choices, attempt), rules)
        attempts.append((len(now.findings.errors()), now))
        if not attempts[-1][0]:
            break
    return outfit(min(attempts, key=lambda each: each[0])[1])


def _live_out(
    character: TwilightCharacter, rules: Rules, choices: random.Random, attempt: int
) -> TwilightCharacter:
    fresh = not character.terms
    character = fill_origin(plan_the_way(character, rules), rules, choices)
    character = fill_attributes(character, rules, choices, spare_rerolls=attempt)
    character = _roll_length(fill_background(character, rules, choices), rules)
    for term in character.terms:
        character = fill_term(character, rules, term.id, choices)
    while len(character.terms) < MOST_TERMS:
        coming = evaluate_life(character, rules)[2].next
        if coming is Next.WAR_TERM_OR_NOT and not _volunteers(character, rules, choices):
            character = revise(character, declines_war_term=True)
        elif coming in (Next.NOTHING, Next.DECLINED, Next.ROLL):
            break
        else:
            term_id, place = life_edits.new_term_id(character), len(character.terms)
            character = life_edits.insert_term(character, place, war=coming is not Next.TERM)
            character = fill_term(character, rules, term_id, choices)
    if edits.needs_roll(character, RADS_ADDRESS, RADS_DICE):
        character = edits.roll(character, RADS_ADDRESS, RADS_DICE)
    return _specialise(character, rules, choices) if fresh else character


def _volunteers(character: TwilightCharacter, rules: Rules, choices: random.Random) -> bool:
    """Those out of uniform always go, so that every life Muster makes ends in service."""
    last = rules.careers[character.terms[-1].career or ""]
    return not last.military or choices.random() < _TAKES_WAR_TERM


def _roll_length(character: TwilightCharacter, rules: Rules) -> TwilightCharacter:
    """Roll the number of terms, rerolling only for a face that suits the terms lived better."""
    life = evaluate_life(character, rules)[2]
    if not life.fixed or life.length is not None:
        return character

    def errors(face: int) -> int:
        ledger = evaluate_life(edits.type_roll(character, TERM_COUNT_ADDRESS, (face,)), rules)[0]
        return sum(problem.severity is Severity.ERROR for problem in ledger.problems)

    by_face = {face: errors(face) for face in range(1, TERM_COUNT_DIE.sides + 1)}
    for _ in range(_MOST_REROLLS):
        character = edits.roll(character, TERM_COUNT_ADDRESS, TERM_COUNT_DIE)
        if by_face[character.rolls[TERM_COUNT_ADDRESS].faces[0]] == min(by_face.values()):
            break
    return character


def _specialise(
    character: TwilightCharacter, rules: Rules, choices: random.Random
) -> TwilightCharacter:
    now = evaluate(character, rules)
    picked = {
        key: choices.choice(attribute.specialisations)
        for key, attribute in rules.attributes.items()
        if now.may_specialise(key)
    }
    return revise(character, specialisations={**picked, **character.specialisations})
