"""Rolls against the task matrix, and contests."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from core.base.explanations import Part, Value
from core.base.words import count
from core.character.model import Tone
from core.games.lfod.play.pool import Hand, SkillRoll
from core.games.lfod.rules import Result, Rules
from core.play.actions import Event, Odds, Outcome, Plan, either
from core.play.settings import Choice, Given, Number, Picks, Setting
from core.play.thrower import Thrower

STANDARD = "standard"
_KINDS = {"task": "A task", "dice": "Their dice", "gos": "Their GOs"}
_SIDES = {"acts": "Acting", "defends": "Defending"}
_MOST_OPPOSING = 20

# What follows from a roll, given the GOs over or under what was needed.
Sequel = Callable[[int], Sequence[Event]]


def result_of(rules: Rules, margin: int) -> Result:
    return min(rules.results.values(), key=lambda result: abs(result.margin - margin))


def _tone(margin: int) -> Tone:
    return "good" if margin >= 0 else "caution" if margin == -1 else "bad"


def difficulty_choice(rules: Rules, key: str) -> Choice:
    names = {each_id: each.name for each_id, each in rules.difficulties.items()}
    return Choice(key, "Difficulty", options=names, default=STANDARD, shows_odds=True)


def task(
    roll: SkillRoll, picks: Picks, difficulty_id: str, sequel: Sequel, extra: Sequence[Part] = ()
) -> Plan:
    rules, hand = roll.now.rules, roll.hand(picks, extra)
    needed, name = rules.difficulties[difficulty_id].gos, rules.difficulties[difficulty_id].name
    results = sorted(rules.results.values(), key=lambda result: -result.margin)
    chances = dict.fromkeys((result.name for result in results), Fraction(0))
    for gos, chance in enumerate(hand.spread()):
        chances[result_of(rules, gos - needed).name] += chance
    odds = {each.name: Odds(each.name, chances[each.name], _tone(each.margin)) for each in results}

    def run(thrower: Thrower) -> Outcome:
        gos = hand.throw(thrower)
        why, margin = f"{count(gos, 'GO')}; {name} needs {needed}.", gos - needed
        return odds[result_of(rules, margin).name].came(why, *roll.paid(picks), *sequel(margin))

    return roll.plan(hand, f", {count(needed, 'GO')} needed", run, list(odds.values()))


class Contest:
    """A kind of roll that may be against a task, against someone's dice or against known GOs."""

    def __init__(
        self, rules: Rules, names: tuple[str, str] = ("Won", "Lost"), *, defends: bool | None = None
    ) -> None:
        """Unless `defends` is given, the player says which side this is, and a task is usual."""
        self._rules, self._names, self._defends = rules, names, defends
        usual, note = "task" if defends is None else "dice", rules.text("play.contest")
        self._against = against = Choice("against", "Against", options=_KINDS, default=usual)
        colours = {key: grade.colour.capitalize() for key, grade in rules.grades.items()}
        self._difficulty = difficulty_choice(rules, "difficulty")
        self._dice = Number("their-dice", "Their dice", least=1, most=_MOST_OPPOSING, default=3)
        self._grade = Choice("their-grade", "Their die", options=colours, default="average")
        self._gos = Number("their-gos", "Their GOs", most=_MOST_OPPOSING, default=2)
        self._side = Choice("side", "You are", options=_SIDES, only_if=against.at("dice", "gos"))
        self.settings: list[Setting] = [
            replace(against, note=note),
            replace(self._difficulty, lasting=True, only_if=against.at("task")),
            replace(self._dice, lasting=True, only_if=against.at("dice")),
            replace(self._grade, lasting=True, only_if=against.at("dice")),
            replace(self._gos, only_if=against.at("gos")),
            *([self._side] if defends is None else []),
        ]

    def met_by(self, theirs: Hand | None) -> Given:
        """None for someone who can do nothing about it."""
        if theirs is None:
            return self._against.to("gos") | self._gos.to(0)
        grade = next(key for key, each in self._rules.grades.items() if each == theirs.grade)
        return self._against.to("dice") | self._dice.to(theirs.dice) | self._grade.to(grade)

    def plan(
        self,
        roll: SkillRoll,
        picks: Picks,
        sequel: Sequel = lambda _: (),
        *,
        extra: Sequence[Part] = (),
        their_penalty: int = 0,
    ) -> Plan:
        if picks[self._against] == "task":
            return task(roll, picks, picks[self._difficulty], sequel, extra)
        hand, known = roll.hand(picks, extra), picks[self._gos]
        dice = Part("Dice", max(1, picks[self._dice] - their_penalty))
        other = Hand(Value("Theirs", (dice,)), self._rules.grades[picks[self._grade]])
        rolled = picks[self._against] == "dice"
        theirs = enumerate(other.spread()) if rolled else [(known, Fraction(1))]
        lead, ours = 0 if self._defends or picks[self._side] == "defends" else 1, hand.spread()
        wins = sum((chance * sum(ours[gos + lead :]) for gos, chance in theirs), Fraction(0))
        won, lost = odds = either(*self._names, wins)

        def run(thrower: Thrower) -> Outcome:
            gos, against = hand.throw(thrower), other.throw(thrower) if rolled else known
            tie = "; the defender takes a tie" if gos == against else ""
            why, margin = f"{count(gos, 'GO')} against {against}{tie}.", gos - against - lead
            return (won if margin >= 0 else lost).came(why, *roll.paid(picks), *sequel(margin))

        foe = f"{other.dice} {other.grade.colour}" if rolled else count(known, "GO")
        return roll.plan(hand, f" against {foe}", run, odds)
