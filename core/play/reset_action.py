"""The one action that every game has."""

from core.character.model import Character
from core.play.actions import BETWEEN, Action, Outcome, Plan
from core.play.resets import RESET, as_built, fresh
from core.play.settings import Choice, Picks


def reset_action(character: Character) -> Action:
    def plan(picks: Picks) -> Plan:
        if picks.text("back-to") == "built":
            back, result = as_built, "As first built"
            summary = "Clears wounds, experience, gear and money gained, play notes and the log."
        else:
            back, result = fresh, "Unhurt and rested"
            summary = "Clears wounds and refills what was spent. Experience, gear and money stay."
        return Plan(summary, lambda _: Outcome(back(character), result), destroys=True)

    back_to = Choice(
        "back-to", "Back to", {"rested": "Unhurt and rested", "built": "As first built"}, once=True
    )
    blurb = "For using a character again, as at the next slot of a convention."
    return Action(
        RESET, "Reset to fresh", BETWEEN, plan, [back_to], blurb=blurb, verb="Reset", shared=True
    )
