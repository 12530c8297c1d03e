"""Changes to a Techno-Death character. Each returns a new character."""

from core.base.errors import MusterError
from core.base.model import build, revise, without
from core.base.words import new_name
from core.games.techno.creation.dots import Line
from core.games.techno.model import HEAD, OwnSkill, TechnoCharacter
from core.games.techno.rules import TOP, Rules


def place(character: TechnoCharacter, kind: str, key: str, dots: int) -> TechnoCharacter:
    field = f"{kind}s"
    placed = {**without(getattr(character, field), key), **({key: dots} if dots else {})}
    pins = without(character.pins, key) if kind == HEAD else character.pins
    return revise(character, **{field: placed}, pins=pins)


def set_dots(character: TechnoCharacter, line: Line, dots: int) -> TechnoCharacter:
    """Bring a line to this many dots, counting any that the GM gave, and none bought in play."""
    return place(character, line.kind, line.id, max(0, min(TOP, line.placed + dots - line.built)))


def clear_dots(character: TechnoCharacter) -> TechnoCharacter:
    pins = without(character.pins, *character.heads)
    return revise(character, heads={}, skills={}, backgrounds={}, pins=pins)


def add_skill(character: TechnoCharacter, rules: Rules, head: str, name: str) -> TechnoCharacter:
    skill = build(OwnSkill, {"name": new_name(name, ()), "head": head})
    if skill.id in (*rules.skills, *(each.id for each in character.own_skills)):
        raise MusterError(f"There is already a skill called {skill.name}.")
    return revise(character, own_skills=(*character.own_skills, skill))


def remove_skill(character: TechnoCharacter, skill_id: str) -> TechnoCharacter:
    return revise(
        character,
        own_skills=[each for each in character.own_skills if each.id != skill_id],
        skills=without(character.skills, skill_id),
        adjustments=without(character.adjustments, f"skill:{skill_id}"),
    )


def name_person(
    character: TechnoCharacter, background: str, place: int, name: str
) -> TechnoCharacter:
    names = list(character.people.get(background, ()))
    names += [""] * (place + 1 - len(names))
    names[place] = name
    return revise(character, people={**character.people, background: names})
