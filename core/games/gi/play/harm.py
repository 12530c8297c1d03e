"""Taking damage, Endurance, mending and healing."""

from dataclasses import replace

from core.base.words import count, minus, signed
from core.character.edits import with_condition
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.creation.vitals import ENDURANCE, endurance_health
from core.games.gi.model import MOST_DAMAGE
from core.games.gi.play.rolls import FIGHT, cannot_act
from core.games.gi.rules import Gear
from core.play.actions import BETWEEN, Action, FollowUp, Outcome, Plan
from core.play.settings import Choice, Number, Picks, Setting

TAKE_A_HIT = FollowUp("Take the hit…", "take-a-hit", at_once=False)
BE_MENDED = FollowUp("Be mended", "be-mended")
MEDICAL_TRAINING = "medical-training"
_MOST_AT_ONCE = 9999


def armour(now: GIEvaluation) -> Gear | None:
    """The best that is carried: two jackets are no better than one."""
    carried = (line.ware for line in now.kit.lines if not line.item.stashed)
    worn = [ware for ware in carried if isinstance(ware, Gear) and ware.stops]
    return max(worn, key=lambda ware: ware.stops, default=None)


def mending_time(health: int) -> str:
    return f"takes {count(-health, 'round')}" if health < 0 else "is done at once"


def take_a_hit(now: GIEvaluation) -> Action:
    worn, vitals = armour(now), now.vitals
    settings: list[Setting] = [Number("damage", "Damage", 0, _MOST_AT_ONCE, 1)]
    if worn:
        options = {"worn": f"Stops {worn.stops}", "passed": "No help"}
        note = f"{worn.name}. It counts against each hit, so take a burst a round at a time."
        settings.append(Choice("armour", "Armour", options, note=note))

    def plan(picks: Picks) -> Plan:
        dealt = picks.number("damage")
        stopped = min(dealt, worn.stops) if worn and picks.text("armour") == "worn" else 0
        taken = dealt - stopped
        left = vitals.left.total - taken
        damage = min(MOST_DAMAGE, now.character.condition.damage + taken)
        lines = [f"The {worn.name} stops {stopped} of {dealt}."] if worn and stopped else []
        change = f"Health {vitals.left.text} to {minus(left)}"
        after = with_condition(now.character, damage=damage)
        outcome = Outcome(after, f"{taken} damage taken", "caution", [*lines, f"{change}."])
        if not taken:
            outcome, change = Outcome(after, "No harm done", "good", lines), "No harm gets through"
        elif left <= 0:
            fate = f"Medical Training {mending_time(left)}. Death is the GM's call."
            outcome = Outcome(after, "Down", "bad", [*outcome.lines, fate], [BE_MENDED])
        closed = "" if vitals.full.parts else "Health is not known yet: see the Build tab."
        return Plan(change, lambda _: outcome, closed=closed)

    figure = f"−{worn.stops}" if worn else ""
    return Action(TAKE_A_HIT.action, "Take a hit", FIGHT, plan, settings, figure, verb="Take it")


def be_mended(now: GIEvaluation) -> Action:
    left, vitals = now.vitals.left.total, now.vitals
    after = with_condition(now.character, damage=max(0, vitals.full.total - 1))
    time = mending_time(left)
    closed = "" if vitals.down else "Mending is for someone at 0 Health or less."
    plan = Plan(
        f"Back to 1 Health; it {time}",
        lambda _: Outcome(after, "Mended: 1 Health", "good", [f"From {minus(left)}, it {time}."]),
        closed=cannot_act(now) if now.character.condition.dead else closed,
    )
    blurb = "By someone with Medical Training: a round for each point below 0."
    group = FIGHT if vitals.down else ""
    return Action(
        BE_MENDED.action, BE_MENDED.label, group, lambda _: plan, blurb=blurb, verb="Mend"
    )


def mend_another(now: GIEvaluation, group: str) -> Action:
    def plan(picks: Picks) -> Plan:
        health = -picks.number("below")
        lines = [f"From {minus(health)}, it {mending_time(health)}. They use Be mended."]
        return Plan(
            f"It {mending_time(health)}",
            lambda _: Outcome(now.character, "Mended to 1 Health", "good", lines),
            closed=cannot_act(now),
        )

    settings = [Number("below", "Below 0 by", 0, _MOST_AT_ONCE)]
    blurb = now.training.held[MEDICAL_TRAINING].blurb
    return Action("mend", "Mend someone", group, plan, settings, blurb=blurb, verb="Mend")


def endure(now: GIEvaluation, group: str) -> Action:
    stamina, more = now.rules.play.endurance_stamina, endurance_health(now.rules, now.scores)
    gain = f"{signed(stamina)} Stamina, {signed(more)} Health"
    after = with_condition(now.character, endurance="in-use")
    used = "" if now.character.condition.endurance == "ready" else "It has been used today."
    plan = Plan(
        gain,
        lambda _: Outcome(after, gain, "good", ["For an hour, or until the fight ends."]),
        closed=used or cannot_act(now),
    )
    held = now.training.held[ENDURANCE]
    return Action(
        ENDURANCE, held.name, group, lambda _: plan, (), signed(stamina), held.blurb, "Use it"
    )


def heal(now: GIEvaluation) -> Action:
    damage = now.character.condition.damage

    def plan(picks: Picks) -> Plan:
        healed = damage if picks.text("heals") == "all" else min(damage, picks.number("health"))
        after = with_condition(now.character, damage=damage - healed)
        outcome = Outcome(after, "Not hurt")
        if healed:
            change = f"Health {now.vitals.left.text} to {minus(now.vitals.left.total + healed)}."
            outcome = replace(outcome, result=f"{healed} Health back", tone="good", lines=[change])
        return Plan(outcome.result, lambda _: outcome)

    settings: list[Setting] = [
        Choice("heals", "Heals", {"all": "Fully", "some": "In part"}),
        Number("health", "Health", 1, _MOST_AT_ONCE, 1, only_if=("heals", ["some"])),
    ]
    blurb = "The rules leave healing to the GM."
    return Action("heal", "Heal", BETWEEN, plan, settings, blurb=blurb, verb="Heal", shared=True)
