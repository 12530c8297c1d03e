"""Rolls against the task matrix, and contests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.base.explanations import Part
from core.base.words import count
from core.character.model import Tone
from core.games.lfod.play.pool import Hand, SkillRoll, spread, throw_gos
from core.games.lfod.rules import Difficulty, Result, Rules
from core.play.actions import Odds, Outcome, Plan
from core.play.settings import Choice, Number, Picks, Setting
from core.play.thrower import Thrower

STANDARD = "standard"
_MOST_OPPOSING = 20

# What follows from a roll, given its outcome so far and the GOs over or under what was needed.
Sequel = Callable[[Outcome, int], Outcome]


def _as_it_is(outcome: Outcome, _margin: int) -> Outcome:
    return outcome


def result_of(rules: Rules, margin: int) -> Result:
    return min(rules.results.values(), key=lambda result: abs(result.margin - margin))


def _tone(margin: int) -> Tone:
    return "good" if margin >= 0 else "caution" if margin == -1 else "bad"


def difficulty_choice(
    rules: Rules, key: str = "difficulty", *, in_contests: bool = False
) -> Choice:
    names = {each_id: each.name for each_id, each in rules.difficulties.items()}
    only_if = ("against", ["task"]) if in_contests else None
    return Choice(key, "Difficulty", names, STANDARD, True, lasting=in_contests, only_if=only_if)


def task(roll: SkillRoll, hand: Hand, difficulty: Difficulty, sequel: Sequel = _as_it_is) -> Plan:
    rules = roll.now.rules
    results = sorted(rules.results.values(), key=lambda result: -result.margin)
    chances = dict.fromkeys((result.name for result in results), Fraction(0))
    for gos, chance in enumerate(spread(hand.dice, hand.grade)):
        chances[result_of(rules, gos - difficulty.gos).name] += chance

    def run(thrower: Thrower) -> Outcome:
        gos, after, paid = hand.throw(thrower)
        margin = gos - difficulty.gos
        why = f"{count(gos, 'GO')}; {difficulty.name} needs {difficulty.gos}."
        name = result_of(rules, margin).name
        return sequel(Outcome(after, name, _tone(margin), [why, *paid], counts_as=name), margin)

    return Plan(
        f"{hand}, {count(difficulty.gos, 'GO')} needed",
        run,
        [Odds(result.name, chances[result.name], _tone(result.margin)) for result in results],
        hand.value.explain(),
        roll.closed(),
        roll.caution(),
    )


@dataclass(frozen=True)
class Contest:
    won: str = "Won"
    lost: str = "Lost"
    # None leaves it to the player to say.
    defends: bool | None = None
    # Dice that the other side loses.
    their_penalty: int = 0


def opposition(rules: Rules, contest: Contest, default: str) -> list[Setting]:
    kinds = {"task": "A task", "dice": "Their dice", "gos": "Their GOs"}
    colours = {key: grade.colour.capitalize() for key, grade in rules.grades.items()}
    sides = {"acts": "Acting", "defends": "Defending"}
    by_dice, by_gos = ("against", ["dice"]), ("against", ["gos"])
    note = "In a contest more GOs win, and the defender takes a tie."
    settings: list[Setting] = [
        Choice("against", "Against", kinds, default, note=note),
        difficulty_choice(rules, in_contests=True),
        Number("their-dice", "Their dice", 1, _MOST_OPPOSING, 3, lasting=True, only_if=by_dice),
        Choice("their-grade", "Their die", colours, "average", lasting=True, only_if=by_dice),
        Number("their-gos", "Their GOs", 0, _MOST_OPPOSING, 2, only_if=by_gos),
    ]
    if contest.defends is None:
        settings.append(Choice("side", "You are", sides, only_if=("against", ["dice", "gos"])))
    return settings


def opposed(
    roll: SkillRoll,
    picks: Picks,
    contest: Contest,
    sequel: Sequel = _as_it_is,
    extra: Sequence[Part] = (),
) -> Plan:
    """A roll under the settings of `opposition`."""
    rules, hand = roll.now.rules, roll.hand(picks, extra)
    if picks.text("against") == "task":
        return task(roll, hand, rules.difficulties[picks.text("difficulty")], sequel)
    defends = picks.text("side") == "defends" if contest.defends is None else contest.defends
    known = picks.number("their-gos") if picks.text("against") == "gos" else None
    their_dice = max(1, picks.number("their-dice") - contest.their_penalty)
    their_grade = rules.grades[picks.text("their-grade")]
    theirs = (
        dict(enumerate(spread(their_dice, their_grade))) if known is None else {known: Fraction(1)}
    )
    lead = 0 if defends else 1
    ours = spread(hand.dice, hand.grade)
    wins = sum((chance * sum(ours[gos + lead :]) for gos, chance in theirs.items()), Fraction(0))

    def run(thrower: Thrower) -> Outcome:
        gos, after, paid = hand.throw(thrower)
        against = throw_gos(thrower, "Theirs", their_dice, their_grade) if known is None else known
        margin = gos - against - lead
        why = f"{count(gos, 'GO')} against {against}" + (
            "; the defender takes a tie" if gos == against else ""
        )
        name = contest.won if margin >= 0 else contest.lost
        tone: Tone = "good" if margin >= 0 else "bad"
        return sequel(Outcome(after, name, tone, [f"{why}.", *paid], counts_as=name), margin)

    foe = f"{their_dice} {their_grade.colour}" if known is None else count(known, "GO")
    return Plan(
        f"{hand} against {foe}",
        run,
        [Odds(contest.won, wins, "good"), Odds(contest.lost, 1 - wins, "bad")],
        hand.value.explain(),
        roll.closed(),
        roll.caution(),
    )
