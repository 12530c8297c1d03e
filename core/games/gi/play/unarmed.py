"""Bare hands, and martial arts within the round's points."""

from core.base.explanations import Part
from core.base.words import count
from core.character.edits import with_condition
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.play import rolls
from core.games.gi.play.rolls import FIGHT, HIT, MISSED
from core.games.gi.rules import Move
from core.play.actions import Action, FollowUp, Outcome, Plan
from core.play.settings import Number, Picks
from core.play.thrower import Thrower

MARTIAL_ARTS = "Martial arts"
NEXT_ROUND = FollowUp("Next round", "next-round")
_PLAIN_BLOW = Move(name="Bare hands", points=0, effect="")
_MOST_DAMAGE = 999


def points_left(now: GIEvaluation) -> int:
    points = now.training.martial_points
    return max(0, points.total - now.character.condition.points_spent) if points else 0


def bare_hands(now: GIEvaluation) -> Action:
    return _blow(now, "bare-hands", _PLAIN_BLOW, FIGHT, now.scores.to_hit.text)


def martial_arts(now: GIEvaluation) -> list[Action]:
    if now.training.martial_points is None:
        return []
    options, moves = now.training.moves, now.rules.moves
    return [
        _blow(now, f"move:{key}", move, MARTIAL_ARTS, count(move.points, "pt"), options[key].closed)
        for key, move in moves.items()
    ]


def next_round(now: GIEvaluation) -> Action:
    def run(_: Thrower) -> Outcome:
        after, points = with_condition(now.character, points_spent=0), now.training.martial_points
        return Outcome(after, f"{points.text} points to spend" if points else "A new round")

    return Action(
        NEXT_ROUND.action,
        NEXT_ROUND.label,
        MARTIAL_ARTS if now.training.martial_points else "",
        lambda _: Plan("Martial arts points come back.", run),
        verb="Start it",
        shared=True,
    )


def _blow(
    now: GIEvaluation, action_id: str, move: Move, group: str, figure: str, beyond: str = ""
) -> Action:
    """`beyond` says from which level the move can be made, if it cannot yet."""
    left, spent = points_left(now), now.character.condition.points_spent
    per_cent = move.chance if move.result else 0
    lacking = ""
    if beyond:
        lacking = f"{beyond}: it takes more points than a round gives."
    elif move.points > left:
        lacking = f"It takes {count(move.points, 'point')}, with {left} left. Start the next round."

    def plan(picks: Picks) -> Plan:
        roll = rolls.hit_roll(now, picks, [Part("Strength", now.scores.to_hit.total)])

        def run(thrower: Thrower) -> Outcome:
            hit, why = roll.throw(thrower)
            after = with_condition(now.character, points_spent=spent + move.points)
            paid = [f"{count(left - move.points, 'point')} left this round."] if move.points else []
            then = [NEXT_ROUND] if move.points else []
            if not hit:
                return Outcome(after, MISSED, "bad", [why, *paid], then)
            works, effect = rolls.throw_effect(thrower, move.result, per_cent)
            name, dealt = move.result if works else HIT, picks.number("blow") or None
            lines = [why, *(effect or ([f"{move.effect}."] if move.effect else []))]
            lines += ["The GM names any damage."] if dealt is None else []
            result = rolls.with_damage(name, dealt)
            return Outcome(after, result, "good", [*lines, *paid], then, name)

        odds, closed = roll.odds(move.result, per_cent), rolls.cannot_act(now) or lacking
        return Plan(str(roll), run, odds, roll.explain(), closed)

    damage = Number("blow", "Damage", 0, _MOST_DAMAGE, note="The rules give none: ask the GM.")
    settings = [*rolls.target_settings(), damage]
    blurb = f"{move.effect}." if move.effect else ""
    return Action(action_id, move.name, group, plan, settings, figure, blurb, faint=bool(beyond))
