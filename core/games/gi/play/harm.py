"""Taking damage, Endurance, mending and healing."""

from core.base.words import count, minus, signed
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.creation.vitals import ENDURANCE, endurance_health
from core.games.gi.model import MOST_DAMAGE
from core.games.gi.play.rolls import cannot_act, name_of
from core.games.gi.rules import Gear
from core.play.actions import FIGHT, TAKE_A_HIT, Action, Downtime, Outcome, Plan
from core.play.effects import FollowUp, HealthMoved, becomes
from core.play.settings import Choice, Number, Picks, Setting

BE_MENDED = FollowUp("Be mended", "be-mended")
MEDICAL_TRAINING = "medical-training"
_MOST_AT_ONCE = 9999
DAMAGE = Number("damage", "Damage", most=_MOST_AT_ONCE, default=1)
_BELOW = Number("below", "Below 0 by", most=_MOST_AT_ONCE)
_HEALS = Choice("heals", "Heals", options={"all": "Fully", "some": "In part"})
_HEALTH = Number("health", "Health", least=1, most=_MOST_AT_ONCE, only_if=_HEALS.at("some"))


def armour(now: GIEvaluation) -> Gear | None:
    """The best that is carried: two jackets are no better than one."""
    carried = (line.ware for line in now.kit.lines if not line.item.stashed)
    worn = [ware for ware in carried if isinstance(ware, Gear) and ware.stops]
    return max(worn, key=lambda ware: ware.stops, default=None)


def mending_time(health: int) -> str:
    return f"takes {count(-health, 'round')}" if health < 0 else "is done at once"


def _moved(now: GIEvaluation, by: int) -> HealthMoved:
    damage, before = min(MOST_DAMAGE, now.character.condition.damage - by), now.vitals.left.total
    kept = becomes(now.character, damage=damage)
    return HealthMoved(before=before, after=before + by, fields=kept.fields)


def take_a_hit(now: GIEvaluation) -> Action:
    worn = armour(now)
    stops, note = (worn.stops, now.rules.text("play.armour", worn=worn)) if worn else (0, "")
    options = {"worn": f"Stops {stops}", "passed": "No help"}
    helps = Choice("armour", "Armour", options=options, note=note)

    def plan(picks: Picks) -> Plan:
        dealt = picks[DAMAGE]
        stopped = min(dealt, stops) if picks[helps] == "worn" else 0
        held = f"The {worn.name} stops {stopped} of {dealt}." if worn and stopped else ""
        hurt = _moved(now, stopped - dealt)
        outcome = Outcome(f"{dealt - stopped} damage taken", "caution", events=[held, hurt])
        summary = f"Health {now.vitals.left.text} to {minus(hurt.after)}"
        if dealt == stopped:
            outcome, summary = Outcome("No harm done", "good").plus(held), "No harm gets through"
        elif hurt.after <= 0:
            medic, time = name_of(now, MEDICAL_TRAINING), mending_time(hurt.after)
            fate = now.rules.text("play.dying", medic=medic, time=time)
            outcome = Outcome("Down", "bad", events=[held, hurt, fate, BE_MENDED])
        closed = "" if now.vitals.full.parts else "Health is not known yet: see the Build tab."
        return Plan(summary, outcome, closed=closed)

    settings: list[Setting] = [DAMAGE, helps] if worn else [DAMAGE]
    key, figure = TAKE_A_HIT.action, f"−{stops}" if worn else ""
    return Action(key, "Take a hit", plan, verb="Take it", settings=settings, figure=figure)


def be_mended(now: GIEvaluation) -> Action:
    vitals, time = now.vitals, mending_time(now.vitals.left.total)
    after = becomes(now.character, damage=max(0, vitals.full.total - 1))
    events = (after, f"From {minus(vitals.left.total)}, it {time}.")
    closed = "" if vitals.down else now.rules.text("play.not_down")
    plan = Plan(
        f"Back to 1 Health; it {time}",
        Outcome("Mended: 1 Health", "good", events=events),
        closed=cannot_act(now) if now.character.condition.dead else closed,
    )
    blurb = now.rules.text("play.be_mended", medic=name_of(now, MEDICAL_TRAINING))
    key, group = BE_MENDED.action, FIGHT if vitals.down else ""
    return Action(key, BE_MENDED.label, lambda _: plan, verb="Mend", group=group, blurb=blurb)


def mend_another(now: GIEvaluation, group: str) -> Action:
    def plan(picks: Picks) -> Plan:
        time = mending_time(-picks[_BELOW])
        told = f"From {minus(-picks[_BELOW])}, it {time}. They use Be mended."
        outcome = Outcome("Mended to 1 Health", "good", events=[told])
        return Plan(f"It {time}", outcome, closed=cannot_act(now))

    blurb = now.training.held[MEDICAL_TRAINING].blurb
    return Action(
        "mend", "Mend someone", plan, verb="Mend", group=group, settings=[_BELOW], blurb=blurb
    )


def endure(now: GIEvaluation, group: str) -> Action:
    rules, held = now.rules, now.training.held[ENDURANCE]
    gain = rules.text("play.endurance.gain", health=endurance_health(rules, now.scores))
    events = (becomes(now.character, endurance="in-use"), rules.text("play.endurance.lasts"))
    used = "" if now.character.condition.endurance == "ready" else rules.text("play.endurance.used")
    plan = Plan(gain, Outcome(gain, "good", events=events), closed=used or cannot_act(now))
    figure, blurb = signed(rules.play.endurance_stamina), held.blurb
    return Action(
        ENDURANCE, held.name, lambda _: plan, verb="Use it", group=group, figure=figure, blurb=blurb
    )


def heal(now: GIEvaluation) -> Action:
    damage = now.character.condition.damage

    def plan(picks: Picks) -> Plan:
        healed = damage if picks[_HEALS] == "all" else min(damage, picks[_HEALTH])
        back = Outcome(f"{healed} Health back", "good", events=[_moved(now, healed)])
        return Plan(back.result, back) if healed else Plan("Not hurt", Outcome("Not hurt"))

    blurb = now.rules.text("play.heal")
    return Downtime("heal", "Heal", plan, verb="Heal", settings=[_HEALS, _HEALTH], blurb=blurb)
