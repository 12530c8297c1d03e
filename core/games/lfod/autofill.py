"""Completes a character around the rolls and choices that it already has."""

import random
from collections.abc import Mapping

from core import edits
from core.choosing import pick, ranked
from core.dice import chooser
from core.games.lfod import edits as lfod_edits
from core.games.lfod.aptitudes import unmet
from core.games.lfod.evaluation import LfodEvaluation, evaluate
from core.games.lfod.model import LfodCharacter, aptitude_key
from core.games.lfod.outfit import outfit
from core.games.lfod.rules import Rules
from core.games.lfod.skills import COOLNESS, UNTRAINED, DiceLine
from core.model import revise
from core.problems import Option

# A GM's adjustment can put a grade out of any roll's reach, so rerolling has to end somewhere.
_MOST_REROLLS = 60
_COOLNESS_WEIGHT = 3


def finish(character: LfodCharacter, rules: Rules) -> LfodCharacter:
    choices = chooser(character.seed, "finish")
    if character.by_hand:
        free = [key for key in rules.aptitudes if aptitude_key(key) not in character.entered]
        for key in free:
            character = edits.enter(character, aptitude_key(key), rules.rank("average"))
    else:
        free = lfod_edits.unrolled(character, rules)
        character = lfod_edits.roll_aptitudes(character, free)

    # Dice spent or gear bought before a template was chosen may suit only some templates.
    attempts = []
    for template_id in _templates_to_try(character, rules, choices):
        attempt = _complete(revise(character, template=template_id), rules, free, choices)
        errors = len(evaluate(attempt, rules).findings.errors())
        if not errors:
            return attempt
        attempts.append((errors, attempt))
    return min(attempts, key=lambda each: each[0])[1]


def _templates_to_try(character: LfodCharacter, rules: Rules, choices: random.Random) -> list[str]:
    if character.template and character.template in rules.templates:
        return [character.template]
    options = evaluate(character, rules).background.templates
    weights = {key: habits.weight for key, habits in rules.habits.templates.items()}
    return sorted(ranked(choices, weights), key=lambda key: bool(options[key].closed))


def _complete(
    character: LfodCharacter, rules: Rules, free: list[str], choices: random.Random
) -> LfodCharacter:
    now = _meet_needs(evaluate(character, rules), free)
    character, background, habits = now.character, now.background, rules.habits
    if background.attitude is None:
        attitude = _pick_open(choices, habits.attitudes, background.attitudes)
        character = revise(character, attitude=attitude)
    if background.temperament is None:
        temperament = _pick_open(choices, habits.temperaments, background.temperaments)
        # Crazy would waste a die already put on Coolness.
        wasteful = character.coolness_spent and rules.temperaments[temperament].fearless
        character = revise(character, temperament="normal" if wasteful else temperament)
    if character.by_hand:
        return character
    now = evaluate(_name_trades(character, now, choices), rules)
    while now.training.left and now.training.left.total > 0 and (line := _next_die(now, choices)):
        now = evaluate(lfod_edits.spend(now.character, line.id, line.spent + 1), rules)
    return outfit(now, choices)


def _meet_needs(now: LfodEvaluation, free: list[str]) -> LfodEvaluation:
    """Reroll, and count the rerolls of, our own rolls where the player's choices need better."""
    rules = now.rules
    for _ in range(_MOST_REROLLS):
        failed: dict[str, str] = {}
        for chosen in (now.background.template, now.background.temperament):
            failed |= unmet(rules, now.aptitudes, chosen.needs if chosen else {})
        if not (keys := [key for key in failed if key in free]):
            break
        character = now.character
        if character.by_hand:
            for key in keys:
                character = edits.enter(character, aptitude_key(key), rules.rank(failed[key]))
        else:
            character = lfod_edits.roll_aptitudes(character, keys)
        now = evaluate(character, rules)
    return now


def _pick_open(
    choices: random.Random, weights: Mapping[str, int], options: Mapping[str, Option]
) -> str:
    is_open = [key for key, option in options.items() if not option.closed]
    liked = {key: weight for key, weight in weights.items() if key in is_open}
    # House rules may leave none of the usual ones open.
    return pick(choices, liked or dict.fromkeys(is_open or options, 1))


def _name_trades(
    character: LfodCharacter, now: LfodEvaluation, choices: random.Random
) -> LfodCharacter:
    template, places = now.background.template, now.training.trades
    if template and places and not any(name for _, name in places) and not character.trade_split:
        character = revise(character, trade_split=choices.randrange(len(template.trades)))
    ideas = list(now.rules.habits.templates[character.template or ""].trades)
    choices.shuffle(ideas)
    ideas += now.rules.named_skills["hobby"].suggestions
    for place, (_, name) in enumerate(places):
        taken = {each.strip().casefold() for each in (*character.trades, *character.hobbies)}
        if not name and (idea := next((i for i in ideas if i.casefold() not in taken), None)):
            character = lfod_edits.name_trade(character, place, idea)
    return character


def _next_die(now: LfodEvaluation, choices: random.Random) -> DiceLine | None:
    training, habits = now.training, now.rules.habits
    skills = training.skills
    room = {key: line for key, line in skills.items() if line.given + line.spent < line.reach}
    if skills["sniping"].dice >= skills["small-arms"].dice:
        room.pop("sniping", None)
    # What the player's own choices call for comes first.
    called_for = {
        "small-arms": skills["sniping"].dice > skills["small-arms"].dice,
        "preparedness": now.kit.left is not None and now.kit.left.total < 0,
        "vehicle": bool(training.vehicles) and skills["vehicle"].dice == UNTRAINED,
    }
    for key, needed in called_for.items():
        if needed and key in room:
            return room[key]

    room.pop(f"language:{now.character.native_language}", None)
    liked = {**habits.skills, **habits.templates[now.character.template or ""].skills}
    if training.coolness and training.coolness.dice < training.coolness.reach:
        room[COOLNESS] = training.coolness
        liked[COOLNESS] = _COOLNESS_WEIGHT

    def weight(line: DiceLine) -> float:
        # Players favour their good aptitudes, and finish what they start.
        pool = now.pool(line)
        talent = pool.grade.go_faces - 1 if pool else 1
        return liked.get(line.id, 1) * talent * (3 if line.spent else 1)

    return room[pick(choices, {key: weight(line) for key, line in room.items()})] if room else None
