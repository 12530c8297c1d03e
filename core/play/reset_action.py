"""The one action that every game has."""

from core.character import Character
from core.play.actions import BETWEEN, Action, Outcome, Plan
from core.play.resets import RESET, as_built, fresh
from core.play.settings import Choice, Picks


def reset_action(character: Character) -> Action:
    def plan(picks: Picks) -> Plan:
        if picks.text("back-to") == "built":
            summary = "Clears wounds, experience, gains, losses, play notes and the log."
            return Plan(summary, lambda _: Outcome(as_built(character), "As first built"))
        summary = "Clears wounds and refills what was spent. Experience, gear and money stay."
        return Plan(summary, lambda _: Outcome(fresh(character), "Unhurt and rested"))

    back_to = Choice(
        "back-to", "Back to", {"built": "As first built", "rested": "Unhurt and rested"}
    )
    blurb = "For using a character again, as at the next slot of a convention."
    return Action(
        RESET, "Reset to fresh", BETWEEN, plan, [back_to], blurb=blurb, verb="Reset", shared=True
    )
