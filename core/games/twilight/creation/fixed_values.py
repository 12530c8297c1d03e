"""Values that the GM fixes before the rest of a character is generated."""

from collections.abc import Mapping

from core.games.twilight.model import TwilightCharacter, attribute_key
from core.games.twilight.rules import TOP, Rules
from core.base.model import revise
from core.engine.fixed_values import number_from, one_of, pin_choice, pin_number, unknown_pin


def pin(character: TwilightCharacter, rules: Rules, pins: Mapping[str, str]) -> TwilightCharacter:
    character = revise(character, sex=character.pins.get("sex", character.sex))
    for key, text in pins.items():
        if key in rules.attributes:
            score = number_from(key, text, 1, TOP)
            character = pin_number(character, attribute_key(key), score)
        elif key == "nationality":
            character = pin_choice(character, key, one_of(key, text, rules.nationalities))
        else:
            raise unknown_pin("Twilight: 2000", key, [*rules.attributes, "nationality"])
    return character
