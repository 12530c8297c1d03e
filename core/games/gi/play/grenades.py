"""Where a grenade falls. The text's chart is blank, so the grid is Muster's own."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

from core.base.words import count
from core.character.edits import with_condition
from core.character.model import Tone
from core.games.gi.creation.equipment import Attack
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.model import SCATTER_DIE, GICharacter
from core.games.gi.play import rolls
from core.games.gi.play.rolls import FIGHT, HIT, MISSED
from core.play import gear
from core.play.actions import Action, FollowUp, Odds, Outcome, Plan
from core.play.settings import Choice, Picks
from core.play.thrower import Thrower

KIND = "grenade"
PUT_AWAY = FollowUp("Put away", "put-chart-away")
SQUARES = range(1, SCATTER_DIE.sides + 1)
# The rings of squares, outwards from the target at the grid's centre.
RINGS: dict[str, Tone] = {"On target": "good", "Near": "caution", "Wide": "bad"}
_CHART = f"A {SCATTER_DIE} for Y and a {SCATTER_DIE} for X"


def _squares_off(square: int) -> int:
    """From the middle two: negative before them, positive after."""
    middle = len(SQUARES) // 2
    return square - middle if square <= middle else square - middle - 1


def ring_of(y: int, x: int) -> str:
    return list(RINGS)[max(abs(_squares_off(y)), abs(_squares_off(x)))]


def describe_fall(y: int, x: int) -> str:
    """As the thrower sees it, from below row 6."""
    ways = [(_squares_off(y), "long", "short"), (_squares_off(x), "to the left", "to the right")]
    off = [f"{count(abs(n), 'square')} {less if n < 0 else more}" for n, less, more in ways if n]
    return f"Y {y}, X {x}: {', '.join(off) or 'beside the target'}."


def _ring_odds() -> list[Odds]:
    rings = [ring_of(y, x) for y, x in product(SQUARES, SQUARES)]
    return [Odds(name, Fraction(rings.count(name), len(rings)), RINGS[name]) for name in RINGS]


def _scatter(character: GICharacter, thrower: Thrower) -> Outcome:
    y, x = thrower.total("Y", SCATTER_DIE), thrower.total("X", SCATTER_DIE)
    after, ring = with_condition(character, scatter=(y, x)), ring_of(y, x)
    return Outcome(after, ring, RINGS[ring], [describe_fall(y, x)], counts_as=ring)


def throw_action(now: GIEvaluation, attack: Attack) -> Action:
    weapon, key = attack.weapon, attack.line.key
    held = now.kit.carried(key)

    def burst(landed: Outcome, thrower: Thrower) -> Outcome:
        dealt = rolls.throw_damage(thrower, weapon.damage)
        lines = [rolls.describe_damage(weapon.damage, dealt), "The GM says who is caught in it."]
        return replace(
            landed,
            character=gear.use_up(landed.character, key),
            result=rolls.with_damage(landed.result, dealt),
            lines=[*landed.lines, *lines, f"{held - 1} left."],
        )

    def plan(picks: Picks) -> Plan:
        roll = rolls.hit_roll(now, picks, attack.bonus.parts)

        def by_chart(thrower: Thrower) -> Outcome:
            return burst(_scatter(now.character, thrower), thrower)

        def aimed(thrower: Thrower) -> Outcome:
            hit, why = roll.throw(thrower)
            if hit:
                after = with_condition(now.character, scatter=None)
                return burst(Outcome(after, HIT, "good", [why], counts_as=HIT), thrower)
            strayed = by_chart(thrower)
            return replace(strayed, lines=[why, *strayed.lines], counts_as=MISSED)

        if picks.text("aim") == "chart":
            return Plan(_CHART, by_chart, _ring_odds(), closed=rolls.cannot_act(now))
        summary = f"{roll}; a miss scatters"
        return Plan(summary, aimed, roll.odds(), roll.explain(), rolls.cannot_act(now))

    settings = [
        Choice("aim", "Lands by", {"chart": "The chart", "attack": "Attack roll"}, lasting=True),
        *rolls.target_settings(("aim", ["attack"])),
    ]
    blurb = f"{weapon.damage} damage. The chart shows where it falls around the target."
    return Action(f"throw:{key}", weapon.name, FIGHT, plan, settings, f"×{held}", blurb)


def chart_actions(now: GIEvaluation) -> list[Action]:
    scatter = Plan(_CHART, lambda thrower: _scatter(now.character, thrower), _ring_odds())
    cleared = Plan(
        PUT_AWAY.label, lambda _: Outcome(with_condition(now.character, scatter=None), "Put away")
    )
    blurb = "Where anyone's grenade falls, on a grid around its target."
    return [
        Action("scatter", "Grenade scatter", FIGHT, lambda _: scatter, blurb=blurb),
        Action(PUT_AWAY.action, "Grenade chart", "", lambda _: cleared, verb=PUT_AWAY.label),
    ]
