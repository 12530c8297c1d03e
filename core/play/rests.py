"""The actions that let time pass: a round, the end of a fight, a rest, a reset."""

from dataclasses import dataclass

from core.character.edits import C
from core.play.actions import NEXT_ROUND, Action, Downtime, Outcome, Plan
from core.play.effects import Effect
from core.play.resets import END_FIGHT, RESET, as_built, fresh
from core.play.settings import Choice, Picks

_BACK_TO = {"rested": "Unhurt and rested", "built": "As first built"}
_BACK = Choice("back-to", "Back to", options=_BACK_TO, once=True)


def rest(action_id: str, name: str, plan: Plan, *, verb: str = "Start it") -> Action:
    """One that has nothing to set."""
    return Downtime(action_id, name, lambda _: plan, verb=verb)


def end_fight(plan: Plan) -> Action:
    return rest(END_FIGHT, "End the fight", plan, verb="End it")


def next_round(plan: Plan, group: str, blurb: str = "") -> Action:
    key, name = NEXT_ROUND.action, NEXT_ROUND.label
    return Action(key, name, lambda _: plan, verb="Start it", group=group, blurb=blurb, shared=True)


@dataclass(frozen=True, kw_only=True)
class Reset(Effect):
    to_build: bool

    def apply(self, actor: C) -> C:
        return as_built(actor) if self.to_build else fresh(actor)


def _reset(picks: Picks) -> Plan:
    summary = "Clears wounds and refills what was spent. Experience, gear and money stay."
    if to_build := picks[_BACK] == "built":
        summary = "Clears wounds, experience, gear and money gained, play notes and the log."
    outcome = Outcome(_BACK_TO[picks[_BACK]], events=[Reset(to_build=to_build)])
    return Plan(summary, outcome, destroys=True)


_REUSE = "For using a character again, as at the next slot of a convention."
RESET_ACTION = Downtime(
    RESET, "Reset to fresh", _reset, verb="Reset", settings=[_BACK], blurb=_REUSE
)
