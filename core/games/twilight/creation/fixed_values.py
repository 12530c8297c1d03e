"""Values that the GM fixes before the rest of a character is generated."""

from collections.abc import Mapping

from core.base.model import revise
from core.engine.fixed_values import fix_choice, fix_number, number_from, one_of
from core.games.twilight.model import TwilightCharacter, attribute_key
from core.games.twilight.rules import TOP, Rules


def fix_values(
    character: TwilightCharacter, rules: Rules, pins: Mapping[str, str]
) -> TwilightCharacter:
    character = revise(character, sex=character.pins.get("sex", character.sex))
    for key, text in pins.items():
        if key in rules.attributes:
            score = number_from(key, text, 1, TOP)
            character = fix_number(character, attribute_key(key), score)
        elif key == "nationality":
            character = fix_choice(character, key, one_of(key, text, rules.nationalities))
    return character
