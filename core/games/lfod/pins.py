"""Values that the GM fixes before the rest of a character is generated."""

from collections.abc import Iterable, Mapping

from core import edits
from core.errors import MusterError
from core.games.lfod.evaluation import evaluate
from core.games.lfod.model import LfodCharacter, aptitude_key
from core.games.lfod.rules import Rules
from core.model import revise
from core.words import listed, slug

REASON = "pinned by the GM"


def pin(character: LfodCharacter, rules: Rules, pins: Mapping[str, str]) -> LfodCharacter:
    for key, text in pins.items():
        if key in rules.aptitudes:
            rank = rules.rank(_one_of(key, text, rules.grades))
            character = edits.adjust(character, aptitude_key(key), rank, REASON, fixed=True)
        elif key == "template":
            template = _one_of(key, text, rules.templates)
            character = revise(character, template=template, pins={**character.pins, key: template})
        else:
            keys = listed([*rules.aptitudes, "template", "sex"])
            raise MusterError(f"Live Free or Die has no “{key}” to set; it has {keys}")
    option = evaluate(character, rules).background.templates.get(character.template or "")
    if option and option.closed:
        raise MusterError(f"these cannot go together: {option.name} n{option.closed[1:]}")
    return character


def _one_of(key: str, text: str, ids: Iterable[str]) -> str:
    if slug(text) not in ids:
        raise MusterError(f"{key} cannot be “{text}”; use {listed(ids, 'or')}")
    return slug(text)
