"""Completes a G.I. character around the rolls and choices that it already has."""

import random

from core.choosing import ranked
from core.dice import chooser
from core.games.gi import edits as gi_edits
from core.games.gi.equipment import weapon_key
from core.games.gi.evaluation import GIEvaluation, evaluate
from core.games.gi.model import MONEY, GICharacter, score_key
from core.games.gi.rules import Rules
from core.model import revise
from core.shopper import Shopper
from core.words import same_name

_MOST_REROLLS = 400
# What stands in for numbers that a paper sheet did not give.
_PAPER_SCORE, _PAPER_HEALTH = 13, 20
# Cents kept back from the main weapon for ammunition and small things.
_RESERVE = 3000


def finish(character: GICharacter, rules: Rules) -> GICharacter:
    choices = chooser(character.seed, "finish")
    if character.by_hand:
        usual = {
            **dict.fromkeys(map(score_key, rules.scores), _PAPER_SCORE),
            "health": _PAPER_HEALTH,
        }
        now = evaluate(revise(character, entered={**usual, **character.entered}), rules)
    else:
        now = _roll(character, rules)
    if now.career.chosen is None and now.career.none_fits:
        # Whether to give up these rolls or ask the GM is the player's decision.
        return now.character
    if now.career.chosen is None:
        order = ranked(choices, {key: each.weight for key, each in rules.habits.classes.items()})
        best = min(order, key=lambda key: len(now.scores.lacking(rules.classes[key].needs)))
        now = evaluate(revise(now.character, character_class=best), rules)
    if not character.by_hand:
        now = evaluate(_train(now, choices), rules)
        now = evaluate(_outfit(now, choices), rules)
    if now.training.names_weapon and now.character.special_weapon is None:
        best = weapon_key(now.attacks[0].line) if now.attacks else next(iter(rules.weapons))
        return revise(now.character, special_weapon=best[:100])
    return now.character


def _roll(character: GICharacter, rules: Rules) -> GIEvaluation:
    """Make the missing rolls, and reroll our own (counted) where choices need better."""
    ours = gi_edits.unrolled(character, rules)
    now = evaluate(gi_edits.roll(character, rules, ours), rules)
    for _ in range(_MOST_REROLLS):
        if not (again := [key for key in _too_low(now) if key in ours]):
            break
        now = evaluate(gi_edits.roll(now.character, rules, again), rules)
    return now


def _too_low(now: GIEvaluation) -> list[str]:
    needs = [each.needs for each in now.training.held.values()]
    if now.career.chosen:
        needs.append(now.career.chosen.needs)
    low = [key for each in needs for key in now.scores.lacking(each)]
    if now.career.none_fits:
        low += ["strength", "iq"]
    if len(now.character.languages) > now.scores.languages.total:
        low.append("iq")
    overspent = now.kit.left is not None and now.kit.left.total < 0
    return [*map(score_key, dict.fromkeys(low)), *([MONEY] if overspent else [])]


def _train(now: GIEvaluation, choices: random.Random) -> GICharacter:
    character, rules, training = now.character, now.rules, now.training
    liked = rules.habits.classes[character.character_class or ""].proficiencies
    sound = {
        key: liked.get(key, 1)
        for key, option in training.options.items()
        if not (option.closed or option.caution or key in character.proficiencies)
    }
    wanted = (training.picks.total if training.picks else 0) - len(set(character.proficiencies))
    picked = ranked(choices, sound)[: max(0, wanted)]
    spoken = character.languages
    others = [n for n in rules.habits.languages if not any(same_name(n, s) for s in spoken)]
    learnt = choices.sample(
        others, max(0, min(len(others), now.scores.languages.total - len(spoken)))
    )
    return revise(
        character, proficiencies=[*character.proficiencies, *picked], languages=[*spoken, *learnt]
    )


def _outfit(now: GIEvaluation, choices: random.Random) -> GICharacter:
    character, habits = now.character, now.rules.habits
    shopper = Shopper(character, now.kit, now.scores.allowance.total * now.kit.load.unit.scale)
    if not now.attacks:
        special = character.special_weapon if now.training.names_weapon else None
        liked = habits.classes[character.character_class or ""].weapons
        favourite = {special: 1} if special and special in now.rules.weapons else {}
        for weights in (favourite, liked, habits.hand_weapons):
            if shopper.buy_one_of(weights, choices, _RESERVE):
                break
    shopper.stock_ammo(1)
    for wish in habits.kit if not character.gear else ():
        if wish.proficiency in (None, *character.proficiencies) and not shopper.owns(wish.ware):
            shopper.buy(wish.ware)
    return shopper.character
