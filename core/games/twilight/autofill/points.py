"""Spends a term's skill points and secondary activities as a player would."""

import random
from collections.abc import Iterable, Mapping, Sequence

from core.base.choosing import pick
from core.base.model import revise
from core.games.twilight.autofill.casting import Casting
from core.games.twilight.creation.standing import Need, Standing, entry_needs, parse_needs
from core.games.twilight.creation.term import Lived
from core.games.twilight.entries import Career
from core.games.twilight.model import Term, TwilightCharacter, attribute_key, attribute_of
from core.games.twilight.rules import LANGUAGE, TOP, Rules, language_id, language_of

_ATTRIBUTE_APPEAL, _PAST_USUAL_APPEAL = 6, 0.02


def needs_of(rules: Rules, careers: Iterable[Career]) -> list[Need]:
    """The least skills and attributes that these careers ask for outright."""
    lines = (parse_needs(line) for career in careers for line in entry_needs(rules, career))
    return [needs[0] for needs in lines if len(needs) == 1 and needs[0].least]


class Spender:
    """Spends what is left of one term's skill points and secondary activities."""

    def __init__(
        self,
        character: TwilightCharacter,
        rules: Rules,
        lived: Lived,
        *,
        choices: random.Random,
        final: Standing | None = None,
        later: Sequence[Term] = (),
    ) -> None:
        """`final` is where the whole life ends, so that no point pushes `later` past the top."""
        final = final or lived.after
        self._character, self._rules, self._lived, self._choices = character, rules, lived, choices
        self._points, self._activities = dict(lived.term.points), dict(lived.term.activities)
        self._levels, self._raised, self._later = dict(final.skills), dict(final.raised), later
        casting = Casting(character, rules)
        self._aims, self._usual_top = casting.aims, casting.usual_top
        self._attributes = dict(lived.before.attributes)
        for term in (lived.term, *later):
            for activity, points in term.activities.items():
                if (attribute := attribute_of(activity)) in self._attributes:
                    self._attributes[attribute] += points
        self._languages = self._language_choices()

    def _language_choices(self) -> list[str]:
        learning = [k for k, level in self._levels.items() if language_of(k) and level < TOP]
        new = [language_id(name) for name in self._rules.habits.languages]
        new = [key for key in new if key not in self._levels]
        return learning or ([self._choices.choice(new[:3])] if new else [])

    @property
    def _points_left(self) -> int:
        return self._lived.budget.total - sum(self._points.values())

    @property
    def _activities_left(self) -> int:
        return self._lived.activity_budget - sum(self._activities.values())

    def _has_room(self, key: str) -> bool:
        if not (attribute := attribute_of(key)):
            return self._levels.get(key, 0) < TOP
        limit = self._rules.creation.activity_limits.get(attribute, TOP)
        fixed = (adjustment := self._character.adjustments.get(key)) and adjustment.fixed
        within = self._raised.get(attribute, 0) < limit
        return within and not fixed and self._attributes.get(attribute, TOP) < TOP

    def _take(self, spent: dict[str, int], key: str) -> None:
        spent[key] = spent.get(key, 0) + 1
        if attribute := attribute_of(key):
            self._raised[attribute] = self._raised.get(attribute, 0) + 1
            self._attributes[attribute] += 1
        else:
            self._levels[key] = self._levels.get(key, 0) + 1

    def repeat(self, term: Term) -> None:
        # Twice over, for the war term's double points.
        for key in [key for key, points in term.points.items() for _ in range(points)] * 2:
            if self._points_left > 0 and self._lived.offers(key) and self._has_room(key):
                self._take(self._points, key)
        for key in [key for key, points in term.activities.items() for _ in range(points)]:
            if self._activities_left > 0 and self._has_room(key):
                self._take(self._activities, key)

    def spend(self) -> Term:
        rules, career = self._rules, self._lived.career
        ahead = [each for term in self._later if (each := rules.careers.get(term.career or ""))]
        if career and career.school and career.habit.next and not (ahead or self._aims):
            ahead = [rules.careers[self._choices.choice(career.habit.next)]]
        for need in needs_of(rules, ahead):
            if need.names[0] not in rules.attributes and need.names[0] != LANGUAGE:
                self._work_towards(max(rules.expand(need.names), key=self._level_now), need.least)
        for skill_id, level in self._aims.items():
            self._work_towards(skill_id, level)
        offered = dict.fromkeys(rules.expand(self._lived.offered, self._languages))
        typical = {key: 1 / place for place, key in enumerate(offered, start=2)}
        self._spread(self._points, self._points_left, typical)
        pastimes = list(rules.expand(rules.creation.activities, self._languages))
        pastimes += map(attribute_key, rules.creation.activity_attributes)
        self._spread(self._activities, self._activities_left, dict.fromkeys(pastimes, 1))
        return revise(self._lived.term, points=self._points, activities=self._activities)

    def _spread(self, spent: dict[str, int], points: int, typical: Mapping[str, float]) -> None:
        if points <= 0:
            return
        weights = {key: self._appeal(key) * w for key, w in typical.items() if self._has_room(key)}
        for _ in range(points):
            if not weights:
                return
            key = pick(self._choices, weights)
            self._take(spent, key)
            if self._has_room(key):
                weights[key] = self._appeal(key) * typical[key]
            else:
                del weights[key]

    def _appeal(self, key: str) -> float:
        """People build on what they know, with less to gain near the top."""
        if attribute_of(key):
            return _ATTRIBUTE_APPEAL
        level = self._levels.get(key, 0)
        if level >= (self._aims[key] + 1 if key in self._aims else self._usual_top):
            return _PAST_USUAL_APPEAL
        return (4 if level else 1) * (TOP - level) / TOP

    def _level_now(self, skill_id: str) -> int:
        gains = (self._lived.given, self._points, self._activities)
        return self._lived.before.level(skill_id) + sum(each.get(skill_id, 0) for each in gains)

    def _work_towards(self, skill_id: str, level: int) -> None:
        rules = self._rules
        for _ in range(level - self._level_now(skill_id)):
            if not self._has_room(skill_id):
                return
            if self._points_left > 0 and self._lived.offers(skill_id):
                self._take(self._points, skill_id)
            elif self._activities_left > 0 and rules.family(skill_id) in rules.creation.activities:
                self._take(self._activities, skill_id)
