from core.base.model import revise
from core.character import edits
from core.registry import GAMES

GAME, RULES = GAMES["gi"], GAMES["gi"].rules


def make(character_class="commando", *, money=16, wares=(), **choices):
    """13 in every score not given, and a Health roll of 20."""
    character = GAME.new(seed=1)
    for key in RULES.scores:
        score = choices.pop(key, 13)
        character = edits.type_roll(character, f"score:{key}", (score // 2, score - score // 2))
    character = edits.type_roll(
        edits.type_roll(character, "health-roll", (4,) * 5), "money", (money,)
    )
    for ware in wares:
        character = edits.buy(character, ware)
    return revise(character, character_class=character_class, **choices)


def values(character):
    return GAME.report_values(GAME.evaluate(character))


def codes(character, severity="error"):
    return [p.code for p in GAME.evaluate(character).findings.problems if p.severity == severity]
