"""Picks a term's career so that it follows from those before it."""

import random
from collections.abc import Iterable

from core.choosing import pick
from core.games.twilight.model import TwilightCharacter
from core.games.twilight.rules import Career, Rules
from core.games.twilight.standing import parse_needs
from core.games.twilight.term import Lived
from core.model import revise

# The chance of moving on to a related career, and of starting over in another.
_MOVE_ON, _START_OVER = 0.16, 0.1
_LAST_TERM_FOR_SCHOOL = 2


def pick_career(lived: Lived, rules: Rules, choices: random.Random) -> str:
    before = lived.before
    previous = rules.careers.get(before.previous or "")
    is_open = {key: c for key, c in rules.careers.items() if not lived.why_closed(rules, key)}
    # Nobody gives up a commission by chance, and the last term is spent in uniform.
    sensible = {
        key: career
        for key, career in is_open.items()
        if (career.officer or True not in before.steps) and (career.military or not lived.final)
    } or is_open

    def among(keys: Iterable[str | None]) -> list[str]:
        return [key for key in keys if key and key in sensible]

    if previous and lived.final:
        called_up = [previous.at_war.career] if previous.at_war else []
        if (
            likely := among([*called_up, *reversed(before.careers)])[:1]
            or among(previous.habit.draft)[:2]
        ):
            return choices.choice(likely)
    if previous:
        chance, onward = choices.random(), among(previous.habit.next)
        may_stay = not previous.school and before.previous in sensible
        if onward and (chance < _MOVE_ON or not may_stay):
            # A career that took years to qualify for is the likeliest use of them.
            return pick(choices, {key: 1 + 3 * len(sensible[key].needs) ** 2 for key in onward})
        settled = previous.military or "degree" in before.qualifications
        if may_stay and (settled or chance < 1 - _START_OVER):
            return before.previous or ""
    weights = {key: c.habit.weight for key, c in sensible.items() if _is_fresh_start(lived, key, c)}
    return pick(choices, weights or dict.fromkeys(sensible or rules.careers, 1))


def _is_fresh_start(lived: Lived, key: str, career: Career) -> bool:
    too_late = key in lived.before.careers or lived.number > _LAST_TERM_FOR_SCHOOL
    return career.habit.weight > 0 and not (career.school and too_late)


def plan_the_way(character: TwilightCharacter, rules: Rules) -> TwilightCharacter:
    """Give empty terms the schools, or the crime, that the careers planned after them call for."""
    careers = [term.career if term.career in rules.careers else None for term in character.terms]
    for place, key in enumerate(careers):
        if key and rules.careers[key].sentence and place and careers[place - 1] is None:
            careers[place - 1] = next(k for k, career in rules.careers.items() if career.caught_on)
        elif key:
            schools = _schools_for(rules, key, careers[:place])
            empty = [number for number in range(place) if careers[number] is None]
            # The last of the empty terms, so that they follow any school already planned.
            for number, school in zip(reversed(empty), reversed(schools), strict=False):
                careers[number] = school
    terms = [
        revise(t, career=key or t.career) for t, key in zip(character.terms, careers, strict=True)
    ]
    return revise(character, terms=terms)


def _schools_for(rules: Rules, career_id: str, before: list[str | None]) -> list[str]:
    """The further terms of school that a career needs, in order."""
    schools: list[str] = []
    for needs in map(parse_needs, rules.careers[career_id].needs):
        routes = [
            [key] * (career.grants.index(need.names[0]) + 1 - (before + schools).count(key))
            for need in needs
            if not need.least and not need.forbidden
            for key, career in rules.careers.items()
            if need.names[0] in career.grants
        ]
        if routes and (route := min(routes, key=len)):
            schools += _schools_for(rules, route[0], before + schools) + route
    return schools
