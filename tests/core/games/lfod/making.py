from core.base.model import revise
from core.character import edits
from core.registry import GAMES

GAME = GAMES["lfod"]
APTITUDES = ("brawn", "brains", "prowess", "presence", "guts")
FACES = {"I": 1, "A": 3, "S": 6}


def make(grades="SSSSS", template="active-military", chapter=None, gear=(), **choices):
    """A character whose aptitudes, Brawn to Guts, are Inferior, Average or Superior."""
    character = GAME.new(seed=1)
    for aptitude, grade in zip(APTITUDES, grades, strict=False):
        character = edits.type_roll(character, f"aptitude:{aptitude}", (FACES.get(grade, grade),))
    for ware in gear:
        character = edits.buy(character, ware)
    switches = {"chapter": chapter} if chapter else {}
    choices = {"attitude": "patriot", "temperament": "normal", "name": "Test", **choices}
    return revise(character, template=template, switches=switches, **choices)


def values(character):
    return GAME.report_values(GAME.evaluate(character))


def errors(character):
    return [problem.code for problem in GAME.evaluate(character).findings.errors()]
