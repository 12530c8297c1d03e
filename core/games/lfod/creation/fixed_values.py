"""Values that the GM fixes before the rest of a character is generated."""

from collections.abc import Mapping

from core.base.model import revise
from core.engine.fixed_values import clashing_values, fix_choice, fix_number, one_of
from core.games.lfod.creation.evaluation import evaluate
from core.games.lfod.model import LfodCharacter, aptitude_key
from core.games.lfod.rules import Rules


def fix_values(character: LfodCharacter, rules: Rules, pins: Mapping[str, str]) -> LfodCharacter:
    for key, text in pins.items():
        if key in rules.aptitudes:
            rank = rules.rank(one_of(key, text, rules.grades))
            character = fix_number(character, aptitude_key(key), rank)
        elif key == "template":
            character = fix_choice(character, key, one_of(key, text, rules.templates))
        elif key == "nationality":
            chosen = one_of(key, text, rules.nationalities)
            language = rules.nationalities[chosen].language
            character = revise(
                character, native_language=language, pins={**character.pins, key: chosen}
            )
    option = evaluate(character, rules).background.templates.get(character.template or "")
    if option and option.closed:
        raise clashing_values(f"{option.name} n{option.closed[1:]}")
    return character
