"""Values that the GM fixes before the rest of a character is generated."""

from collections.abc import Mapping

from core.base.model import revise
from core.engine.fixed_values import (
    clashing_values,
    fix_choice,
    fix_number,
    number_from,
    one_of,
)
from core.games.gi.creation.evaluation import evaluate
from core.games.gi.model import HIGHEST_LEVEL, GICharacter, score_key
from core.games.gi.rules import HIGHEST_SCORE, LOWEST_SCORE, Rules


def fix_values(character: GICharacter, rules: Rules, pins: Mapping[str, str]) -> GICharacter:
    for key, text in pins.items():
        if key in rules.scores:
            score = number_from(key, text, LOWEST_SCORE, HIGHEST_SCORE)
            character = fix_number(character, score_key(key), score)
        elif key == "class":
            character = fix_choice(
                character, key, one_of(key, text, rules.classes), "character_class"
            )
        elif key == "level":
            level = number_from(key, text, 1, HIGHEST_LEVEL)
            if level > rules.top_level:
                character = fix_number(revise(character, start_level=rules.top_level), key, level)
            else:
                character = fix_choice(character, key, level, "start_level")
        elif key == "nationality":
            chosen = one_of(key, text, rules.nationalities)
            character = revise(character, pins={**character.pins, key: chosen})
    if errors := evaluate(character, rules).findings.errors():
        raise clashing_values(errors[0].fault)
    return character
