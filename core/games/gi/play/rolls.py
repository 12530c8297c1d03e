"""The game's three kinds of roll: to hit, under a number, and for damage."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from core.base.dice import MOST_DICE, Dice
from core.base.explanations import BONUS, Explanation, Part, Value
from core.base.words import minus, signed
from core.games.gi.creation.career import roll_needed
from core.games.gi.creation.equipment import read_damage
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.model import HIGHEST_LEVEL
from core.games.gi.rules import HIGHEST_SCORE, LOWEST_SCORE
from core.play.actions import Odds, Outcome, Plan
from core.play.settings import Choice, Number, Picks, Setting, modifier
from core.play.thrower import Thrower

FIGHT = "Fight"
PERCENTILE = Dice(1, 100)
BLINDFIGHTING = "blindfighting"
HIT, MISSED = "Hit", "Missed"
_ATTACK_DICE = {"d20": Dice(1, 20), "2d10": Dice(2, 10)}
_UNREMARKABLE_AGILITY = 10
_MOST_SIDES = 1000

# What follows from a roll, given its outcome so far and whether it succeeded.
Sequel = Callable[[Outcome, bool, Thrower], Outcome]


def chance_of_at_most(dice: Dice, most: int) -> Fraction:
    throws = product(range(1, dice.sides + 1), repeat=dice.count)
    return Fraction(sum(sum(faces) <= most for faces in throws), dice.sides**dice.count)


def cannot_act(now: GIEvaluation) -> str:
    condition = now.character.condition
    if condition.dead:
        return "Dead, unless the GM works a miracle: then untick Dead."
    if now.vitals.down:
        return "Down at 0 Health or less. Be mended or healed first."
    if condition.unconscious or condition.stunned:
        state = "Unconscious" if condition.unconscious else "Stunned"
        return f"{state}. Untick it when the GM says that it has passed."
    return ""


def roll_under(
    now: GIEvaluation,
    target: Value,
    dice: Dice = PERCENTILE,
    names: tuple[str, str] = ("Success", "Failure"),
    sequel: Sequel | None = None,
) -> Plan:
    """It succeeds on the target or less."""
    chance = chance_of_at_most(dice, target.total)
    needed = f"{minus(target.total)} or less"

    def run(thrower: Thrower) -> Outcome:
        rolled = thrower.total(target.label, dice)
        passed = rolled <= target.total
        name, why = names[not passed], f"Rolled {rolled}; it takes {needed}."
        outcome = Outcome(now.character, name, "good" if passed else "bad", [why], counts_as=name)
        return sequel(outcome, passed, thrower) if sequel else outcome

    odds = [Odds(names[0], chance, "good"), Odds(names[1], 1 - chance, "bad")]
    return Plan(f"{dice}, {needed}", run, odds, target.explain(), cannot_act(now))


def target_settings(only_if: tuple[str, Collection[str]] | None = None) -> list[Setting]:
    """They last, since the next attack is most often on the same enemy."""
    return [
        Number("their-level", "Their level", 1, HIGHEST_LEVEL, 1, lasting=True, only_if=only_if),
        Number(
            "their-agility",
            "Their Agility",
            LOWEST_SCORE,
            HIGHEST_SCORE,
            _UNREMARKABLE_AGILITY,
            note="It gives their Defence, which is added to the roll.",
            lasting=True,
            only_if=only_if,
        ),
        Choice("light", "Light", {"light": "Light", "dark": "Dark"}, lasting=True, only_if=only_if),
        replace(modifier(), only_if=only_if),
    ]


@dataclass(frozen=True)
class HitRoll:
    dice: Dice
    bonus: Value
    needed: Value

    @property
    def least_face(self) -> int:
        return self.needed.total - self.bonus.total

    @property
    def chance(self) -> Fraction:
        return 1 - chance_of_at_most(self.dice, self.least_face - 1)

    def __str__(self) -> str:
        bonus = f" {self.bonus.text}" if self.bonus.total else ""
        return f"{self.dice}{bonus}, {minus(self.needed.total)} or more to hit"

    def odds(self, effect: str = "", per_cent: int = 0) -> list[Odds]:
        """A hit has the effect this often."""
        special = self.chance * Fraction(per_cent, 100)
        return [
            *([Odds(effect, special, "good")] if per_cent > 0 else []),
            *([Odds(HIT, self.chance - special, "good")] if per_cent < 100 else []),
            Odds(MISSED, 1 - self.chance, "bad"),
        ]

    def explain(self) -> Explanation:
        rows = [(part.label, signed(part.amount)) for part in self.needed.parts[1:]]
        rows += [(f"Less {part.label}", signed(-part.amount)) for part in self.bonus.parts]
        return Explanation(
            f"The {self.dice} must show {minus(self.least_face)} or more",
            (("Attack matrix", str(self.needed.parts[0].amount)), *rows),
        )

    def throw(self, thrower: Thrower) -> tuple[bool, str]:
        """Whether it hits, and why."""
        rolled = thrower.total("To hit", self.dice)
        added = (
            f" {self.bonus.text} = {minus(rolled + self.bonus.total)}" if self.bonus.total else ""
        )
        return rolled >= self.least_face, f"{rolled}{added}; {minus(self.needed.total)} needed."


def hit_roll(
    now: GIEvaluation, picks: Picks, own: Sequence[Part], *, automatic: bool = False
) -> HitRoll:
    """Under `target_settings`. `own` is what Strength and proficiencies add."""
    rules, agility = now.rules, picks.number("their-agility")
    parts = [*own, Part(f"their Agility {agility}", rules.defence_at(agility))]
    if picks.text("light") == "dark":
        if trained := now.training.held.get(BLINDFIGHTING):
            parts.append(Part(trained.name, rules.play.dark_trained))
        else:
            parts.append(
                Part("the dark", rules.play.dark_automatic if automatic else rules.play.dark)
            )
    parts.append(Part("the GM's modifier", picks.number("modifier")))
    return HitRoll(
        _ATTACK_DICE[now.findings.switches["attack-die"]],
        Value("To hit", tuple(part for part in parts if part.amount), BONUS),
        roll_needed(rules, now.career.level.total, picks.number("their-level")),
    )


def throw_effect(thrower: Thrower, effect: str, per_cent: int) -> tuple[bool, list[str]]:
    """Whether a hit has its special effect, with a line if that took a roll."""
    if not 0 < per_cent < 100:
        return per_cent > 0, []
    rolled = thrower.total(f"{effect}?", PERCENTILE)
    return rolled <= per_cent, [f"{effect} on {per_cent} or less: rolled {rolled}."]


def throw_damage(thrower: Thrower, damage: str, label: str = "Damage") -> int | None:
    """None where the damage is not given as dice that can be thrown."""
    if (read := read_damage(damage)) is None:
        return None
    dice, plus = read
    if dice.count and not (dice.count <= MOST_DICE and 1 <= dice.sides <= _MOST_SIDES):
        return None
    return max(0, thrower.total(label, dice) + plus)


def describe_damage(damage: str, dealt: int | None) -> str:
    if dealt is None:
        return f"The GM names the damage{f' ({damage})' if damage else ''}."
    return f"{damage} gives {dealt} damage, less any armour."


def with_damage(result: str, dealt: int | None) -> str:
    return result if dealt is None else f"{result}: {dealt} damage"
