"""Values that the GM fixes before the rest of a character is generated."""

from collections.abc import Mapping

from core import edits
from core.errors import MusterError
from core.games.gi.evaluation import evaluate
from core.games.gi.model import HIGHEST_LEVEL, GICharacter, score_key
from core.games.gi.rules import HIGHEST_SCORE, LOWEST_SCORE, Rules
from core.model import revise
from core.pins import REASON, number_from, one_of, unknown_pin


def pin(character: GICharacter, rules: Rules, pins: Mapping[str, str]) -> GICharacter:
    for key, text in pins.items():
        if key in rules.scores:
            score = number_from(key, text, LOWEST_SCORE, HIGHEST_SCORE)
            character = edits.adjust(character, score_key(key), score, REASON, fixed=True)
        elif key == "class":
            chosen = one_of(key, text, rules.classes)
            character = revise(
                character, character_class=chosen, pins={**character.pins, key: chosen}
            )
        elif key == "level":
            level = number_from(key, text, 1, HIGHEST_LEVEL)
            character = revise(
                character,
                start_level=min(level, rules.top_level),
                pins={**character.pins, key: str(level)},
            )
            if level > rules.top_level:
                character = edits.adjust(character, key, level, REASON, fixed=True)
        else:
            raise unknown_pin("G.I.", key, [*rules.scores, "class", "level"])
    if errors := evaluate(character, rules).findings.errors():
        raise MusterError(f"these cannot go together: {errors[0].fault}")
    return character
