from types import SimpleNamespace

from core.base.model import revise
from core.character import edits
from core.games.twilight.model import Term
from core.registry import GAMES

GAME, RULES = GAMES["twilight"], GAMES["twilight"].rules


def term(career, points=None, activities=None, *, war_term=False, **faces):
    """Rolls are given as promotion=, caught=, war=, agl=, str=, con=. Others are uneventful."""
    return SimpleNamespace(
        fields={
            "career": career,
            "points": points or {},
            "activities": activities or {},
            "war": war_term,
        },
        faces={"promotion": 1, "caught": 12, "war": 12, "agl": 1, "str": 1, "con": 1, **faces},
    )


def make(*terms, switches=None, rolls=None, choices=None, **attributes):
    """An American man with 6 in every attribute not given, whatever that costs."""
    character = revise(
        GAME.new(seed=1),
        **{
            "id": "0" * 16,
            "name": "Test",
            "nationality": "american",
            "sex": "male",
            "method": "allocated",
            "allocated": {**dict.fromkeys(RULES.attributes, 6), **attributes},
            "adjustments": {"attribute-points": {"amount": 30, "reason": "test"}},
            "background": ["fishing", "farming", "tracking", "motorcycle"],
            "switches": switches or {},
            **(choices or {}),
        },
    )
    lived = [term(each) if isinstance(each, str) else each for each in terms]
    character = revise(character, terms=[Term(id=n, **t.fields) for n, t in enumerate(lived, 1)])
    for number, each in enumerate(lived, 1):
        for kind, face in each.faces.items():
            what = f"aging:{kind}" if kind in RULES.attributes else kind
            character = edits.type_roll(character, f"term:{number}:{what}", (face,))
    for address, faces in (rolls or {}).items():
        character = edits.type_roll(character, address, faces)
    return character


def values(character):
    return GAME.report_values(GAME.evaluate(character))


def errors(character):
    return [problem.code for problem in GAME.evaluate(character).findings.errors()]


def life(character):
    return GAME.evaluate(character).life


def closed(career, *terms, **details):
    """Why the career cannot follow these terms."""
    return life(make(*terms, career, **details)).terms[-1].closed


def on_paper(skills=None, **details):
    attributes = {key: details.pop(key, 6) for key in RULES.attributes}
    entered = {f"attribute:{key}": score for key, score in attributes.items()}
    entered |= {f"skill:{key}": level for key, level in (skills or {}).items()}
    entered |= {"age": 30, "rads": 20, **details.pop("entered", {})}
    return revise(GAME.new(by_hand=True), **{"sex": "male", "entered": entered, **details})
