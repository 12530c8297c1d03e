"""Nights, days, hunger and experience."""

from dataclasses import replace

from core.base.model import without
from core.base.words import count
from core.character.edits import with_condition, with_growth
from core.games.techno.creation.dots import Line
from core.games.techno.creation.evaluation import TechnoEvaluation
from core.games.techno.model import MOST_COUNTED, SKILL, TechnoCharacter
from core.games.techno.play.attempt import with_spent
from core.games.techno.play.harm import lose_health
from core.games.techno.rules import TOP
from core.play import gear
from core.play.actions import BETWEEN, Action, FollowUp, Outcome, Plan
from core.play.settings import Choice, Number, Picks, Setting
from core.play.thrower import Thrower

BUY_A_DOT = FollowUp("Buy a dot…", "buy-dot", at_once=False)
_EXPERIENCE = "Experience"
_SLEPT_OFF = {"patches_today": 0, "sedated": False, "boosted": False, "roused": False}


def new_night(now: TechnoEvaluation) -> Action:
    back = count(sum(map(now.spent, now.dots.skills.values())), "dot")

    def run(_: Thrower) -> Outcome:
        after = with_condition(
            now.character, spent={}, free_retests={}, attacked_with="", **_SLEPT_OFF
        )
        return Outcome(after, f"{back} back", "good")

    plan = Plan("Spent dots come back, and patches can be used again.", run)
    return Action("new-night", "New night", BETWEEN, lambda _: plan, verb="Start it", shared=True)


def go_unfed(now: TechnoEvaluation, days: int, thrower: Thrower) -> Outcome:
    """Each new day past those that can be borne costs a health level."""
    borne = now.rules.creation.days_without_food
    unfed = f"{count(days, 'day')} without food"
    outcome = Outcome(now.character, unfed, "caution" if days >= borne else "")
    if (levels := days - max(borne, now.character.condition.days_unfed)) > 0:
        outcome = lose_health(now, levels, thrower)
        outcome = replace(outcome, lines=[f"{unfed}.", *outcome.lines])
    return replace(outcome, character=with_condition(outcome.character, days_unfed=days))


def new_day(now: TechnoEvaluation) -> Action:
    wares, days = now.rules.wares, min(now.character.condition.days_unfed + 1, MOST_COUNTED)
    food = next((key for key, ware in wares.items() if ware.meals and now.kit.carried(key)), None)
    borne = now.rules.creation.days_without_food

    def plan(picks: Picks) -> Plan:
        meal = picks.text("food")

        def run(thrower: Thrower) -> Outcome:
            after = with_condition(now.character, days_unfed=0)
            outcome = Outcome(after, "Fed", "good")
            if meal == "none":
                outcome = go_unfed(now, days, thrower)
            elif meal == "rations" and food:
                after = gear.use_up(after, food, 1, wares[food].meals)
                left = now.kit.carried(food) * wares[food].meals - 1
                left -= now.character.play.used.get(food, 0)
                outcome = Outcome(after, "Fed", "good", [f"Food for {count(left, 'day')} is left."])
            return replace(outcome, character=with_condition(outcome.character, **_SLEPT_OFF))

        unfed = f"Day {days} without food" + (": a health level is lost" if days > borne else "")
        summary = unfed if meal == "none" else "Fed, and patches can be used again."
        return Plan(
            summary, run, closed="No food is carried." if meal == "rations" and not food else ""
        )

    meals = Choice("food", "Food", {"meal": "A meal", "rations": "Own rations", "none": "None"})
    blurb = f"After {borne} days without food, each further one costs a health level."
    return Action(
        "new-day", "A day passes", BETWEEN, plan, [meals], "", blurb, "Pass it", True, shared=True
    )


def set_spent(now: TechnoEvaluation) -> list[Action]:
    skills = {key: line.value.label for key, line in now.dots.skills.items() if line.dots}

    def plan(picks: Picks) -> Plan:
        line = now.dots.skills[picks.text("skill")]
        spent = min(line.dots, picks.number("spent"))
        result = f"{line.value.label}: {line.dots - spent} of {line.dots} left"
        return Plan(result, lambda _: Outcome(with_spent(now.character, line.id, spent), result))

    settings: list[Setting] = [
        Choice("skill", "Skill", skills),
        Number("spent", "Spent", 0, TOP, 1),
    ]
    blurb = "For retests made away from the laptop."
    action = Action("spent", "Mark spent dots", BETWEEN, plan, settings, "", blurb, "Mark")
    return [action] if skills else []


def award(now: TechnoEvaluation) -> Action:
    def plan(picks: Picks) -> Plan:
        points = picks.number("experience")
        after = now.character.growth.experience + points
        lines = [f"{now.experience.total + points:,} to spend."]
        return Plan(
            f"{points} experience",
            lambda _: Outcome(
                with_growth(now.character, experience=after),
                f"{points} experience",
                "good",
                lines,
                [BUY_A_DOT],
            ),
        )

    settings = [Number("experience", "Points", 1, MOST_COUNTED, 3, note="As the GM says.")]
    return Action(
        "experience", "Gain experience", _EXPERIENCE, plan, settings, verb="Gain", shared=True
    )


def _grow(character: TechnoCharacter, line: Line, by: int) -> TechnoCharacter:
    field, dots = f"{line.kind}s", line.grown + by
    grown = without(getattr(character.growth, field), line.id) | ({line.id: dots} if dots else {})
    return with_growth(character, **{field: grown})


def _traded(now: TechnoEvaluation, line: Line, by: int, closed: str) -> Plan:
    price = now.rules.creation.prices.of(line.kind)
    result = f"{line.value.label} {line.dots} to {line.dots + by}"
    lines = [f"{now.experience.total - by * price:,} experience left."]
    return Plan(
        f"{result}, for {price} experience",
        lambda _: Outcome(_grow(now.character, line, by), result, "good" if by > 0 else "", lines),
        explanation=now.experience.explain(),
        closed=closed,
        caution="A fifth dot is very rare. Ask the GM." if line.dots + by == TOP else "",
    )


def _cannot_buy(now: TechnoEvaluation, line: Line) -> str:
    price = now.rules.creation.prices.of(line.kind)
    if line.dots >= TOP:
        return f"{line.value.label} has all {TOP} dots."
    if line.kind == SKILL and not now.dots.heads[line.head].dots:
        return f"Buy a dot in {now.dots.heads[line.head].value.label} first."
    short = f"It costs {price} experience, and {max(0, now.experience.total)} is unspent."
    return short if price > now.experience.total else ""


def _cannot_return(now: TechnoEvaluation, line: Line) -> str:
    last = line.kind != SKILL and line.dots == 1
    needed = last and any(skill.dots for skill in now.dots.under(line.id))
    return "Its skills need that dot. Take theirs back first." if needed else ""


def dot_actions(now: TechnoEvaluation) -> list[Action]:
    lines = {f"{line.kind}:{line.id}": line for line in now.dots.buyable}
    names = {
        key: f"{line.value.label}{' (head)' if line.kind != SKILL else ''}: {line.value.text}"
        for key, line in lines.items()
    }
    grown = {key: name for key, name in names.items() if lines[key].grown}

    def buy(picks: Picks) -> Plan:
        line = lines[picks.text("line")]
        return _traded(now, line, 1, _cannot_buy(now, line))

    def take_back(picks: Picks) -> Plan:
        line = lines[picks.text("line")]
        return _traded(now, line, -1, _cannot_return(now, line))

    left, blurb = f"{now.experience.text} to spend", f"{now.experience.note} No backgrounds."
    choice = Choice("line", "In", names)
    actions = [
        Action(BUY_A_DOT.action, "Buy a dot", _EXPERIENCE, buy, [choice], left, blurb, "Buy")
    ]
    if grown:
        choice = Choice("line", "From", grown)
        actions.append(
            Action(
                "return-dot", "Take a dot back", _EXPERIENCE, take_back, [choice], verb="Take back"
            )
        )
    return actions
