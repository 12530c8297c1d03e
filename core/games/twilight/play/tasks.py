"""Tasks: a skill or an attribute, at a difficulty."""

from core.base.explanations import Part, Value
from core.base.words import one_line
from core.games.twilight.creation.derived import needed_after, roll_needed
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import attribute_key, skill_key
from core.games.twilight.play.d12 import MODIFIER, Target
from core.play.actions import Action, Outcome, Plan
from core.play.settings import Choice, Picks, Setting
from core.play.thrower import Thrower

_DIFFICULTY = Choice(
    "difficulty",
    "Difficulty",
    {"easy": "Easy", "average": "Average", "difficult": "Difficult"},
    "average",
    True,
    note="Easy doubles the rating, and Difficult halves it.",
)


def task_needs(rating: int, difficulty: str) -> Value:
    counted = {
        "easy": Part(f"Easy: twice {rating}", -2 * rating),
        "average": Part(f"Rating {rating}", -rating),
        "difficult": Part(f"Difficult: half of {rating}", -(rating // 2)),
    }
    return needed_after(counted[difficulty])


def _task(
    now: TwilightEvaluation, action_id: str, group: str, rating: Value, blurb: str, caution: str
) -> Action:
    def plan(picks: Picks) -> Plan:
        target = Target(
            task_needs(rating.total, picks.text("difficulty")), picks.number("modifier")
        )

        def run(thrower: Thrower) -> Outcome:
            (face,) = target.throw(thrower, rating.label)
            if not target.passes(face):
                return Outcome(now.character, "Failure", "bad", [target.why(face)])
            margin = target.modified(face) - target.needed.total
            how = f"Made by {margin}: the higher, the better it goes." if margin else "Only just."
            return Outcome(now.character, "Success", "good", [target.why(face), how])

        odds = target.odds("Success", "Failure")
        return Plan(target.summary(), run, odds, target.explain(), caution=caution)

    figure = (f"{rating.total} · " if rating.total else "") + f"{roll_needed(rating.total)}+"
    settings: list[Setting] = [_DIFFICULTY, MODIFIER]
    return Action(
        action_id, rating.label, group, plan, settings, figure, blurb, faint=not rating.total
    )


def trained_and_attributes(now: TwilightEvaluation, caution: str) -> list[Action]:
    actions = _skills(now, "Skills", caution, trained=True)
    for key, value in now.attributes.items():
        blurb = f"{now.rules.attributes[key].blurb}."
        if special := one_line(now.character.specialisations.get(key, "")):
            blurb += f" Specialisation: {special}, for which the referee may give a modifier."
        actions.append(_task(now, attribute_key(key), "Attributes", value, blurb, caution))
    return actions


def untrained(now: TwilightEvaluation, caution: str) -> list[Action]:
    return _skills(now, "Untrained skills", caution, trained=False)


def _skills(now: TwilightEvaluation, group: str, caution: str, *, trained: bool) -> list[Action]:
    return [
        _task(now, skill_key(key), group, value, "", caution)
        for key, value in sorted(now.skills.items(), key=lambda each: each[1].label)
        if bool(value.total) == trained
    ]
