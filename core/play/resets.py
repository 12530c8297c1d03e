"""Taking a character back from where play has left it."""

from core.character import Character, Play
from core.edits import C, with_play
from core.model import revise
from core.play.actions import Action, Outcome, Plan
from core.play.settings import Choice, Picks

RESET = "reset"
BETWEEN = "Between fights"


def fresh(character: C) -> C:
    """Unhurt, rested and loaded, with the experience, gear and money that it has by now."""
    return revise(with_play(character, loaded={}, used={}), condition=type(character.condition)())


def as_built(character: C) -> C:
    """As before the first game. The count of rolls goes on, or the same dice would come again."""
    play = Play(rolls=character.play.rolls)
    return revise(fresh(character), growth=type(character.growth)(), play=play)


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
