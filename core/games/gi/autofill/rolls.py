"""Makes a character's missing rolls, and rerolls those (counted) until they suit its choices."""

import random
from collections.abc import Iterable, Mapping
from math import inf

from core.base.choosing import ranked
from core.base.model import revise
from core.character.edits import roll_until
from core.character.model import Roll
from core.engine.ledger import Ledger
from core.games.gi.creation.edits import all_rolls, unrolled
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.creation.scores import Scores
from core.games.gi.model import HEALTH_ROLL, MONEY, GICharacter, score_key
from core.games.gi.rules import HIGHEST_SCORE, LOWEST_SCORE, Rules

_MOST_REROLLS = 400
# The least and the most that a roll should show, by its address.
_Bounds = Mapping[str, tuple[int, int]]


def make_rolls(character: GICharacter, rules: Rules, choices: random.Random) -> GIEvaluation:
    """A role's class is chosen first, so that the rolls can be made to suit it."""
    ours = unrolled(character, rules)
    character = _with_role_class(character, rules, choices)
    bounds = _bounds(character, rules)
    now = GIEvaluation(_roll(character, rules, ours, bounds), rules)
    for _ in range(_MOST_REROLLS):
        if not (again := [key for key in _too_low(now) if key in ours]):
            break
        # What legality needs outweighs a quality's ceiling.
        floors = {key: (least, _MOST_REROLLS) for key, (least, _) in bounds.items()}
        now = GIEvaluation(_roll(now.character, rules, again, floors), rules)
    return now


def _with_role_class(character: GICharacter, rules: Rules, choices: random.Random) -> GICharacter:
    role = rules.roles.get(character.role)
    if role is None or character.character_class in rules.classes:
        return character
    suited = ranked(choices, {key: weight for key, weight in role.classes.items() if weight > 0})
    if character.rolls or character.adjustments:
        scores = Scores(Ledger(character, rules))
        order = [*suited, *rules.classes]
        suited = [key for key in order if not scores.lacking(rules.classes[key].needs)]
    return revise(character, character_class=suited[0]) if suited else character


def _bounds(character: GICharacter, rules: Rules) -> _Bounds:
    bounds: dict[str, tuple[int, int]] = {}
    if quality := rules.qualities.get(character.quality):
        bounds[HEALTH_ROLL] = min(quality.health_roll), max(quality.health_roll)
        bounds[score_key("strength")] = min(quality.strength), max(quality.strength)
    chosen = rules.classes.get(character.character_class or "")
    if role := rules.roles.get(character.role):
        least, most = bounds.get(score_key("strength"), (LOWEST_SCORE, HIGHEST_SCORE))
        bounds[score_key("strength")] = min(least, role.strongest), min(most, role.strongest)
    needs = [need for asker in (role, chosen) if asker for need in asker.needs.items()]
    nationality = rules.nationalities.get(character.pins.get("nationality", ""))
    if nationality and nationality.language:
        allowed = enumerate(rules.languages_by_iq, LOWEST_SCORE)
        needs.append(("iq", next((iq for iq, languages in allowed if languages), LOWEST_SCORE)))
    for score, needed in needs:
        least, most = bounds.get(score_key(score), (LOWEST_SCORE, HIGHEST_SCORE))
        bounds[score_key(score)] = max(least, needed), max(most, needed)
    return bounds


def _roll(
    character: GICharacter, rules: Rules, addresses: Iterable[str], bounds: _Bounds
) -> GICharacter:
    """As rolling each again and again would, but with one revision of the character."""
    dice, last = all_rolls(rules), _MOST_REROLLS + 1

    def roll(key: str) -> Roll:
        least, most = bounds.get(key, (0, inf))
        return roll_until(character, key, dice[key], lambda f: least <= sum(f) <= most, most=last)

    return revise(character, rolls={**character.rolls, **{key: roll(key) for key in addresses}})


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
