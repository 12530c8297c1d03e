"""Lives a life once through, making each missing choice and roll as it is reached."""

import random
from collections.abc import Sequence
from functools import partial

from core.base.model import revise
from core.character.edits import roll_until
from core.character.model import Roll
from core.games.twilight.autofill.career import pick_career
from core.games.twilight.autofill.casting import Casting
from core.games.twilight.autofill.points import Spender
from core.games.twilight.creation.checks import Check
from core.games.twilight.creation.life import Life, Next, live_life
from core.games.twilight.creation.term import Lived
from core.games.twilight.model import D12, MOST_TERMS, Term, TwilightCharacter, new_term_id
from core.games.twilight.rules import Rules

# Ample for the least likely face of a d12.
MOST_REROLLS = 149
_TAKES_WAR_TERM = 0.7


class Biographer:
    def __init__(self, character: TwilightCharacter, rules: Rules, choices: random.Random) -> None:
        self._character, self._rules, self._choices = character, rules, choices
        self._casting = Casting(character, rules)
        self._life = Life(character, rules)
        self._rolls: dict[str, Roll] = dict(character.rolls)

    @property
    def _terms(self) -> list[Term]:
        return [lived.term for lived in self._life.terms]

    def live_out(self) -> TwilightCharacter:
        character, life = self._character, self._life
        for number, term in enumerate(character.terms, start=1):
            self._live(term, character.terms[number:], planned=True)
        declines = character.declines_war_term
        while len(life.terms) < MOST_TERMS:
            coming = life.next
            if coming in (Next.NOTHING, Next.DECLINED, Next.ROLL):
                break
            if coming is Next.WAR_TERM_OR_NOT and not self._volunteers():
                declines = True
                break
            self._live(Term(id=new_term_id(self._terms), war=coming is not Next.TERM), ())
        return revise(character, terms=self._terms, rolls=self._rolls, declines_war_term=declines)

    def _volunteers(self) -> bool:
        wish = self._casting.volunteers(self._life.terms[-1])
        return self._choices.random() < _TAKES_WAR_TERM if wish is None else wish

    def _live(self, term: Term, later: Sequence[Term], *, planned: bool = False) -> None:
        character, rules, choices = self._character, self._rules, self._choices
        lived = self._life.approach(term)
        if lived.career is None:
            career_id = pick_career(lived, rules, choices, self._casting)
            lived.term, lived.career = revise(term, career=career_id), rules.careers[career_id]
        living = self._life.begin(lived)
        if lived.points_left > 0 or lived.activities_left > 0:
            final = lived.after
            if planned:
                whole = revise(character, terms=[*self._terms, *later], rolls=self._rolls)
                final = live_life(whole, rules).standing
            spender = Spender(character, rules, lived, choices=choices, final=final, later=later)
            lived.term = spender.spend()
        living.end(partial(self._roll, lived, later))

    def _roll(self, lived: Lived, later: Sequence[Term], check: Check) -> int:
        needed = self._outcome_needed(check, lived, later)
        either = needed is None or check.chance == (0 if needed else 1)

        def suits(faces: tuple[int, ...]) -> bool:
            return either or check.hits(faces[0]) == needed

        roll = roll_until(self._character, check.address, D12, suits, most=MOST_REROLLS)
        self._rolls[check.address] = roll
        return roll.faces[0]

    def _outcome_needed(self, check: Check, lived: Lived, later: Sequence[Term]) -> bool | None:
        """How a roll has to fall for the player's later terms, or else the GM's order, to stand."""
        rules = self._rules
        if check.kind == "war":
            return later[0].war if later else self._casting.needs_war(lived)
        following = rules.careers.get(later[0].career or "") if later else None
        if check.kind == "caught":
            return following.sentence if following and not later[0].war else None
        if check.kind == "promotion":
            if following and following.military:
                untaught = set(rules.creation.promotion_skills) - set(following.skills)
                if later[0].points.keys() & untaught:
                    return True
            return self._casting.needs_promotion(lived)
        return False if later and self._character.specialisations else None
