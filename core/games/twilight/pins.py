"""Values that the GM fixes before the rest of a character is generated."""

from collections.abc import Mapping

from core import edits
from core.games.twilight.model import TwilightCharacter, attribute_key
from core.games.twilight.rules import TOP, Rules
from core.model import revise
from core.pins import REASON, number_from, one_of, unknown_pin


def pin(character: TwilightCharacter, rules: Rules, pins: Mapping[str, str]) -> TwilightCharacter:
    character = revise(character, sex=character.pins.get("sex", character.sex))
    for key, text in pins.items():
        if key in rules.attributes:
            score = number_from(key, text, 1, TOP)
            character = edits.adjust(character, attribute_key(key), score, REASON, fixed=True)
        elif key == "nationality":
            chosen = one_of(key, text, rules.nationalities)
            character = revise(character, nationality=chosen, pins={**character.pins, key: chosen})
        else:
            raise unknown_pin("Twilight: 2000", key, [*rules.attributes, "nationality"])
    return character
