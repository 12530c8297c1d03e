"""Changes to a G.I. character. Each returns a new character."""

from collections.abc import Iterable

from core.base.dice import Dice
from core.base.model import revise, without
from core.base.words import new_name
from core.character import edits
from core.games.gi.model import (
    HEALTH_DICE,
    HEALTH_ROLL,
    MONEY,
    MONEY_DIE,
    SCORE_DICE,
    GICharacter,
    score_key,
)
from core.games.gi.rules import Rules


def all_rolls(rules: Rules) -> dict[str, Dice]:
    scores = dict.fromkeys(map(score_key, rules.scores), SCORE_DICE)
    return {**scores, HEALTH_ROLL: HEALTH_DICE, MONEY: MONEY_DIE}


def unrolled(character: GICharacter, rules: Rules) -> list[str]:
    return [key for key, dice in all_rolls(rules).items() if edits.needs_roll(character, key, dice)]


def roll(character: GICharacter, rules: Rules, addresses: Iterable[str]) -> GICharacter:
    for address in addresses:
        character = edits.roll(character, address, all_rolls(rules)[address])
    return character


def roll_afresh(character: GICharacter, rules: Rules) -> GICharacter:
    return roll(character, rules, map(score_key, rules.scores))


def set_level(character: GICharacter, level: int) -> GICharacter:
    return revise(edits.choose(character, "start_level", level, pin="level"), experience=None)


def set_experience(character: GICharacter, experience: int | None) -> GICharacter:
    return edits.choose(character, "experience", experience, pin="level")


def toggle_proficiency(character: GICharacter, key: str) -> GICharacter:
    held = character.proficiencies
    toggled = [each for each in held if each != key] if key in held else [*held, key]
    return revise(character, proficiencies=toggled)


def add_language(character: GICharacter, name: str) -> GICharacter:
    name = new_name(name, ("English", *character.languages))
    return revise(character, languages=(*character.languages, name))


def remove_language(character: GICharacter, name: str) -> GICharacter:
    return revise(character, languages=[each for each in character.languages if each != name])


def set_move(character: GICharacter, move: str, times: int) -> GICharacter:
    routine = {**without(character.usual_round, move), **({move: times} if times else {})}
    if character.growth.experience or character.growth.routine is not None:
        return edits.with_growth(character, routine=routine)
    return revise(character, routine=routine)
