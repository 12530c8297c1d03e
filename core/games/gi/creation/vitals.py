"""Health as it stands in play."""

from dataclasses import dataclass, replace

from core.base.explanations import Part, Value
from core.games.gi.creation.career import Career
from core.games.gi.creation.scores import Scores
from core.games.gi.creation.training import Training
from core.games.gi.model import GICondition
from core.games.gi.rules import Rules

ENDURANCE = "endurance"
# What the GM may rule of a character, by the condition's field.
RULED_STATES = ("stunned", "unconscious", "dead")


@dataclass(frozen=True)
class Vitals:
    # With Endurance, while that lasts.
    full: Value
    left: Value
    down: bool
    # In words, such as "stunned".
    states: tuple[str, ...]

    @property
    def hurt(self) -> bool:
        return self.left.total < self.full.total

    @property
    def troubled(self) -> bool:
        return self.hurt or bool(self.states)

    @property
    def text(self) -> str:
        return f"{self.left.text} of {self.full.text}" if self.hurt else self.full.text

    @property
    def summary(self) -> list[str]:
        return [f"Health {self.text}", *(["down"] if self.down else []), *self.states]


def endurance_health(rules: Rules, scores: Scores) -> int:
    """What the raised Stamina adds to Health."""
    if (stamina := scores.known.get("stamina")) is None:
        return 0
    raised = stamina + rules.play.endurance_stamina
    return rules.health_bonus_at(raised) - rules.health_bonus_at(stamina)


def evaluate_vitals(
    condition: GICondition, rules: Rules, scores: Scores, career: Career, training: Training
) -> Vitals:
    full = left = career.health
    states = [state for state in RULED_STATES if getattr(condition, state)]
    if ENDURANCE in training.held and condition.endurance != "ready":
        states.append(f"Endurance {condition.endurance.replace('-', ' ')}")
        if condition.endurance == "in-use" and full.parts:
            more = Part("Endurance", endurance_health(rules, scores))
            full = left = replace(full, parts=(*full.parts, more))
    if condition.damage and full.parts:
        left = replace(full, parts=(*full.parts, Part("Damage", -condition.damage)))
    return Vitals(full, left, bool(left.parts) and left.total <= 0, tuple(states))
