"""Spends a term's skill points and secondary activities as a player would."""

import random
from collections.abc import Iterable, Sequence

from core.choosing import pick
from core.games.twilight import edits as life_edits
from core.games.twilight.evaluation import evaluate_life
from core.games.twilight.model import (
    Term,
    TwilightCharacter,
    attribute_key,
    attribute_of,
)
from core.games.twilight.rules import LANGUAGE, TOP, Career, Rules, language_id, language_of
from core.games.twilight.standing import Need, entry_needs, parse_needs
from core.games.twilight.term import Lived

_ATTRIBUTE_APPEAL = 6


def needs_of(rules: Rules, careers: Iterable[Career]) -> list[Need]:
    """The least skills and attributes that these careers ask for outright."""
    lines = (parse_needs(line) for career in careers for line in entry_needs(rules, career))
    return [needs[0] for needs in lines if len(needs) == 1 and needs[0].least]


class Spender:
    """Spends what is left of one term's skill points and secondary activities."""

    def __init__(
        self, character: TwilightCharacter, rules: Rules, lived: Lived, choices: random.Random
    ) -> None:
        self._character, self._rules, self._lived, self._choices = character, rules, lived, choices
        self._points, self._activities = dict(lived.term.points), dict(lived.term.activities)
        # Levels over the whole life, so that a point here never pushes a later term past the top.
        final = evaluate_life(character, rules)[2].standing
        self._levels, self._raised = dict(final.skills), dict(final.raised)
        self._attributes = dict(lived.before.attributes)
        for term in character.terms[lived.number - 1 :]:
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
            if (
                self._points_left > 0
                and self._lived.offers(self._rules, key)
                and self._has_room(key)
            ):
                self._take(self._points, key)
        for key in [key for key, points in term.activities.items() for _ in range(points)]:
            if self._activities_left > 0 and self._has_room(key):
                self._take(self._activities, key)

    def spend(self, later: Sequence[Term]) -> TwilightCharacter:
        rules, career = self._rules, self._lived.career
        aims = [rules.careers[t.career] for t in later if t.career and t.career in rules.careers]
        if career and career.school and career.habit.next and not aims:
            aims = [rules.careers[self._choices.choice(career.habit.next)]]
        for need in needs_of(rules, aims):
            self._work_towards(need)
        offered = list(rules.expand(self._lived.offered, self._languages))
        while self._points_left > 0 and (room := [key for key in offered if self._has_room(key)]):
            weights = {key: self._appeal(key) / (offered.index(key) + 2) for key in room}
            self._take(self._points, pick(self._choices, weights))
        pastimes = list(rules.expand(rules.creation.activities, self._languages))
        pastimes += map(attribute_key, rules.creation.activity_attributes)
        while self._activities_left > 0 and (room := [k for k in pastimes if self._has_room(k)]):
            weights = {k: _ATTRIBUTE_APPEAL if attribute_of(k) else self._appeal(k) for k in room}
            self._take(self._activities, pick(self._choices, weights))
        return life_edits.change_term(
            self._character, self._lived.term.id, points=self._points, activities=self._activities
        )

    def _appeal(self, skill_id: str) -> float:
        """People build on what they know, with less to gain near the top."""
        level = self._levels.get(skill_id, 0)
        return (4 if level else 1) * (TOP - level) / TOP

    def _work_towards(self, need: Need) -> None:
        rules, lived = self._rules, self._lived
        if need.names[0] in rules.attributes or need.names[0] == LANGUAGE:
            return
        skill_id = max(rules.expand(need.names), key=lived.after.level)
        for _ in range(need.least - lived.after.level(skill_id)):
            if not self._has_room(skill_id):
                return
            if self._points_left > 0 and lived.offers(rules, skill_id):
                self._take(self._points, skill_id)
            elif self._activities_left > 0 and rules.family(skill_id) in rules.creation.activities:
                self._take(self._activities, skill_id)
