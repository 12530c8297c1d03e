"""Lending Hooah, resting, and the ends of fights and scenarios."""

from core.character.edits import with_condition
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.play.fight import FIGHT
from core.games.lfod.play.pool import SkillRoll, hooah_left
from core.play.actions import BETWEEN, Action, Outcome, Plan
from core.play.resets import END_FIGHT
from core.play.settings import Number, Picks

_FIGHT_OVER = {"nerve": "steady", "pained": False, "suppressed": False, "hooah_lent": 0}


def lend_hooah(now: LfodEvaluation) -> Action:
    command, left = now.training.skills["command"], hooah_left(now)

    def plan(picks: Picks) -> Plan:
        dice = picks.number("lent")
        spent = now.character.condition.hooah_spent + dice
        lines = ["They add it under Lent Hooah, and use it this turn or the next."]
        return Plan(
            f"{dice} of your {left} Hooah",
            lambda _: Outcome(
                with_condition(now.character, hooah_spent=spent), f"{dice} lent", lines=lines
            ),
            closed=SkillRoll(now, command).closed() or ("" if left else "No Hooah is left."),
        )

    most = max(1, min(command.dice, left))
    blurb = "Up to your Command dice, to someone within 10 m who has fewer. It takes your turn."
    settings = [Number("lent", "Dice", 1, most, 1)]
    return Action("lend-hooah", "Lend Hooah", FIGHT, plan, settings, f"up to {most}", blurb, "Lend")


def rests(now: LfodEvaluation) -> list[Action]:
    spent = now.hooah.total - hooah_left(now)

    def action(
        key: str, name: str, verb: str, summary: str, result: str, **changes: object
    ) -> Action:
        plan = Plan(summary, lambda _: Outcome(with_condition(now.character, **changes), result))
        return Action(key, name, BETWEEN, lambda _: plan, verb=verb, shared=True)

    def rest(key: str, name: str, summary: str, back: int) -> Action:
        result = f"{back} Hooah back"
        return action(key, name, "Rest", summary, result, hooah_spent=spent - back, **_FIGHT_OVER)

    calm = "Ends being shaken, frozen, pained and suppressed."
    return [
        action(END_FIGHT, "End the fight", "End it", calm, "Steady again", **_FIGHT_OVER),
        rest("good-rest", "Good rest", "Sleep and meals bring all Hooah back.", spent),
        rest(
            "poor-rest", "Poor rest", "Half the spent Hooah comes back, rounded down.", spent // 2
        ),
        action(
            "new-scenario",
            "New scenario",
            "Start it",
            "Every use of Preparedness comes back.",
            "Preparedness is back",
            preparedness_used=0,
        ),
    ]
