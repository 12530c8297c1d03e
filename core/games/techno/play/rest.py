"""Nights, days and hunger."""

from core.base.words import count
from core.games.techno.creation.evaluation import TechnoEvaluation
from core.games.techno.model import MOST_COUNTED
from core.games.techno.play.attempt import dots_of
from core.games.techno.play.harm import lose_health
from core.games.techno.rules import TOP
from core.play import rests
from core.play.actions import BETWEEN, Action, Downtime, Outcome, Plan, Run
from core.play.effects import Changed, becomes, use_one
from core.play.settings import Choice, Number, Picks

_FOOD = Choice("food", "Food", options={"meal": "A meal", "rations": "Own rations", "none": "None"})
_SPENT = Number("spent", "Spent", most=TOP, default=1)


def _slept(now: TechnoEvaluation) -> Changed:
    return becomes(now.character, patches_today=0, sedated=False, boosted=False, roused=False)


def new_night(now: TechnoEvaluation) -> Action:
    back = count(sum(map(now.spent, now.dots.skills.values())), "dot")
    rested = becomes(now.character, spent={}, free_retests={}, attacked_with="")
    outcome = Outcome(f"{back} back", "good", events=[rested, _slept(now)])
    return rests.rest("new-night", "New night", Plan(now.rules.text("play.new_night"), outcome))


def go_unfed(now: TechnoEvaluation, days: int) -> Run:
    """Each new day past those that can be borne costs a health level."""
    borne, unfed = now.rules.creation.days_without_food, f"{count(days, 'day')} without food"
    counted = becomes(now.character, days_unfed=days)
    if (levels := days - max(borne, now.character.condition.days_unfed)) > 0:
        return lambda thrower: lose_health(now, levels, thrower).after(counted, f"{unfed}.")
    return Outcome(unfed, "caution" if days >= borne else "", events=[counted])


def new_day(now: TechnoEvaluation) -> Action:
    rules, days = now.rules, min(now.character.condition.days_unfed + 1, MOST_COUNTED)

    def plan(picks: Picks) -> Plan:
        if picks[_FOOD] == "none":
            lost = ": a health level is lost" if days > rules.creation.days_without_food else ""
            return Plan(f"Day {days} without food{lost}", go_unfed(now, days)).costing(_slept(now))
        fed = Outcome("Fed", "good", events=[becomes(now.character, days_unfed=0), _slept(now)])
        made = Plan(rules.text("play.fed"), fed)
        if picks[_FOOD] == "meal":
            return made
        for key, ware in rules.wares.items():
            if ware.meals and now.kit.carried(key):
                wording = "Food for {left:day} is left."
                return made.costing(use_one(now, key, wording, per_box=ware.meals))
        return made.costing(lacking="No food is carried.")

    key, name, blurb = "new-day", "A day passes", rules.text("play.new_day")
    return Downtime(key, name, plan, verb="Pass it", settings=[_FOOD], blurb=blurb, uses_dice=True)


def set_spent(now: TechnoEvaluation) -> list[Action]:
    names = {key: line.value.label for key, line in now.dots.skills.items() if line.dots}
    skill = Choice("skill", "Skill", options=names)

    def plan(picks: Picks) -> Plan:
        dots = dots_of(now, now.dots.skills[picks[skill]])
        spent = min(dots.full, picks[_SPENT])
        result = f"{dots.name}: {dots.full - spent} of {dots.full} left"
        return Plan(result, Outcome(result, events=[dots.keep(spent)]))

    name, settings, blurb = "Mark spent dots", (skill, _SPENT), now.rules.text("play.spent")
    action = Action("spent", name, plan, verb="Mark", group=BETWEEN, settings=settings, blurb=blurb)
    return [action] if names else []
