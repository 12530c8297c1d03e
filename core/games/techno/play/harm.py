"""Going down the health ladder, and back up it."""

from dataclasses import replace
from typing import cast

from core.base.dice import Dice
from core.base.explanations import Part, Value
from core.base.words import count
from core.character.edits import with_condition, with_growth
from core.character.model import Tone
from core.games.techno.creation.evaluation import TechnoEvaluation
from core.games.techno.model import MOST_INJURIES, TechnoCharacter
from core.games.techno.play.trial import retest_cost, successes_needed
from core.games.techno.rules import BADLY_HURT, HURT, NEAR_DEATH, UNCONSCIOUS
from core.play.actions import BETWEEN, Action, FollowUp, Outcome, Plan
from core.play.settings import Choice, Number, Picks, Setting
from core.play.thrower import Thrower

FIGHT = "Fight"
TAKE_A_HIT = "take-a-hit"
GET_UP = FollowUp("Get up: Resolve", "get-up")
_MOST_DAMAGE = 99


def tone_at(now: TechnoEvaluation, level: int) -> Tone:
    return "good" if level >= now.health.total else "caution" if level > BADLY_HURT else "bad"


def _moved(now: TechnoEvaluation, level: int, net: int) -> Outcome:
    harm, state = now.health.total - level, now.rules.health[str(level)]
    net_harm = max(0, min(harm, now.character.condition.net_harm + net))
    after = with_condition(now.character, harm=harm, net_harm=net_harm, roused=False)
    lines = [f"Health {now.level} to {level}." if level != now.level else f"Health stays {level}."]
    if level <= UNCONSCIOUS:
        lines.append(f"{now.rules.health[str(UNCONSCIOUS if level else 0)].effect}.")
    elif level <= HURT:
        needed = count(successes_needed(level), "success", "successes")
        lines.append(f"A test takes {needed}, and a retest {count(retest_cost(level), 'dot')}.")
    return Outcome(
        after, state.name, tone_at(now, level), lines, [GET_UP] if 0 < level <= UNCONSCIOUS else []
    )


def _injured(character: TechnoCharacter, key: str) -> TechnoCharacter:
    others = [each for each in character.condition.injuries if each != key]
    return with_condition(character, injuries=[*others, key][-MOST_INJURIES:])


def lose_health(
    now: TechnoEvaluation, levels: int, thrower: Thrower, *, in_net: bool = False
) -> Outcome:
    """With the injury and the loss of essence, for each level that is reached or passed."""
    level = max(0, now.level - levels)
    outcome = _moved(now, level, now.level - level if in_net else 0)
    after, lines = cast(TechnoCharacter, outcome.character), list(outcome.lines)
    if level <= BADLY_HURT:
        after = with_condition(after, needs_doctor=True)
        lines.append("Only patches heal until a doctor has been seen.")
    if level <= BADLY_HURT < now.level:
        tens, ones = thrower.throw("Injury, tens then ones", Dice(2, 6))
        key = f"{tens}{ones}"
        after = _injured(after, key)
        lines.append(f"Injury {key}: {now.rules.injuries[key].name.lower()}.")
    if level <= NEAR_DEATH < now.level:
        [face] = thrower.throw("Essence, halved", Dice(1, 6))
        lost = min((face + 1) // 2, max(0, now.essence.total))
        after = with_growth(after, essence_lost=after.growth.essence_lost + lost)
        lines.append(f"{lost} essence lost, {max(0, now.essence.total - lost)} left.")
        lines += ["The character passes to the GM."] if lost >= now.essence.total else []
    return replace(outcome, character=after, lines=lines)


def regain_health(now: TechnoEvaluation, levels: int, *, in_net: bool = False) -> Outcome:
    level = min(now.health.total, now.level + levels)
    return _moved(now, level, now.level - level if in_net else 0)


def set_health(now: TechnoEvaluation, level: int, thrower: Thrower) -> Outcome:
    if level < now.level:
        return lose_health(now, now.level - level, thrower)
    return regain_health(now, level - now.level)


def take_a_hit(now: TechnoEvaluation) -> Action:
    armour = [Part(ware.name, -ware.stops) for ware in now.at_hand if ware.stops]
    sources = {"weapon": "A weapon", "net": "The net", "other": "Other"}
    settings: list[Setting] = [
        Number("damage", "Damage", 0, _MOST_DAMAGE, 2, note="In health levels.", lasting=True),
        Choice("from", "From", sources, note="Armour counts only against weapons.", lasting=True),
    ]

    def plan(picks: Picks) -> Plan:
        damage, source = picks.number("damage"), picks.text("from")
        value = Value(
            "Health lost", (Part("Damage", damage), *(armour if source == "weapon" else []))
        )
        levels = max(0, value.total)
        level, stopped = max(0, now.level - levels), damage - levels

        def run(thrower: Thrower) -> Outcome:
            lines = [f"Armour stops {stopped} of the {damage}."] if stopped else []
            if not levels:
                return Outcome(now.character, "No harm", "good", lines)
            outcome = lose_health(now, levels, thrower, in_net=source == "net")
            return replace(outcome, lines=[*lines, *outcome.lines])

        summary = f"Health {now.level} to {level}: {now.rules.health[str(level)].name}"
        summary = (summary if levels else "No harm") + (
            f"; armour stops {stopped}" if stopped else ""
        )
        return Plan(summary, run, explanation=value.explain())

    blurb = "Reaching Badly Hurt rolls an injury, and reaching Near Death costs essence."
    stops = f"armour {-sum(part.amount for part in armour)}" if armour else ""
    return Action(TAKE_A_HIT, "Take a hit", FIGHT, plan, settings, stops, blurb, "Take it", True)


def mark_injury(now: TechnoEvaluation) -> Action:
    table = now.rules.injuries

    def plan(picks: Picks) -> Plan:
        key = picks.text("injury")
        name = table[key].name
        return Plan(name, lambda _: Outcome(_injured(now.character, key), name, "bad"))

    choice = Choice("injury", "Injury", {key: f"{key} {each.name}" for key, each in table.items()})
    blurb = "For one that the GM picks. Health stays as it is; untick an injury to take it away."
    return Action("injury", "Mark an injury", FIGHT, plan, [choice], blurb=blurb, verb="Mark")


def recover(now: TechnoEvaluation) -> Action:
    settings: list[Setting] = [
        Choice("care", "Through", {"rest": "Rest", "doctor": "A doctor"}),
        Number("levels", "Levels", 0, len(now.rules.health) - 1, 1, note="As the GM says."),
    ]

    def plan(picks: Picks) -> Plan:
        doctor, levels = picks.text("care") == "doctor", picks.number("levels")
        waiting = now.character.condition.needs_doctor

        def run(_: Thrower) -> Outcome:
            outcome = regain_health(now, levels)
            lines = [*outcome.lines, *(["A doctor is no longer needed."] if waiting else [])]
            after = with_condition(outcome.character, needs_doctor=False)
            return replace(outcome, character=after, lines=lines)

        back = count(min(levels, now.health.total - now.level), "health level")
        closed = "Only patches heal until a doctor has been seen." if waiting and not doctor else ""
        return Plan(f"{back} back", run, closed=closed)

    return Action(
        "recover", "Rest or see a doctor", BETWEEN, plan, settings, verb="Heal", shared=True
    )
