"""Initiative, and attacks with weapons."""

from fractions import Fraction

from core.base.words import count
from core.character.edits import with_condition
from core.games.gi.creation.equipment import Attack
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.model import INITIATIVE_DIE, MOST_DAMAGE
from core.games.gi.play import grenades, rolls
from core.games.gi.play.rolls import FIGHT, HIT, MISSED
from core.play import gear
from core.play.actions import Action, FollowUp, Odds, Outcome, Plan
from core.play.ammunition import Armoury
from core.play.settings import Choice, Number, Picks, Setting
from core.play.thrower import Thrower

INITIATIVE = "initiative"
_KNOCKED_OUT = "Knocked out"
_USUAL_BURST = 5
_MOST_HITS = 100


def initiative(now: GIEvaluation) -> Action:
    tie = Fraction(1, INITIATIVE_DIE.sides)
    first, level, second = odds = [
        Odds("You go first", (1 - tie) / 2, "good"),
        Odds("A tie", tie, "caution"),
        Odds("They go first", (1 - tie) / 2, "bad"),
    ]

    def alone(thrower: Thrower) -> Outcome:
        rolled = thrower.total("Initiative", INITIATIVE_DIE)
        after = with_condition(now.character, initiative=rolled)
        return Outcome(after, f"Initiative {rolled}", lines=["The higher roll shoots first."])

    def opposed(thrower: Thrower) -> Outcome:
        ours, theirs = (thrower.total(name, INITIATIVE_DIE) for name in ("Initiative", "Theirs"))
        came = first if ours > theirs else second if ours < theirs else level
        again = [FollowUp("Roll again", INITIATIVE, {"rolls": "both"})] if came is level else []
        after = with_condition(now.character, initiative=ours)
        return Outcome(after, came.name, came.tone, [f"{ours} against {theirs}."], again)

    def plan(picks: Picks) -> Plan:
        if picks.text("rolls") == "both":
            return Plan(f"{INITIATIVE_DIE} against their {INITIATIVE_DIE}", opposed, odds)
        return Plan(f"{INITIATIVE_DIE}; the higher goes first", alone)

    settings = [Choice("rolls", "Roll", {"own": "Yours", "both": "Theirs too"})]
    figure = str(now.character.condition.initiative or INITIATIVE_DIE)
    return Action(INITIATIVE, "Initiative", FIGHT, plan, settings, figure, shared=True)


def weapon_actions(now: GIEvaluation, armoury: Armoury) -> list[Action]:
    actions = []
    for attack in {a.line.key: a for a in now.attacks if not a.line.item.stashed}.values():
        if attack.weapon.kind == grenades.KIND:
            actions.append(grenades.throw_action(now, attack))
        else:
            actions.append(_attack(now, armoury, attack))
            actions += [_more_hits(now, attack)] if attack.weapon.automatic else []
    return actions


def _fire_settings(attack: Attack, loaded: int) -> list[Setting]:
    modes = {"single": "Single", "automatic": "Automatic"}
    note, automatic = f"It cycles at {attack.weapon.rate}.", ("fire", ["automatic"])
    return [
        Choice("fire", "Fire", modes, note=note, hidden=not attack.weapon.automatic),
        Number("rounds", "Rounds", 1, max(1, loaded), _USUAL_BURST, note=note, only_if=automatic),
    ]


def _attack(now: GIEvaluation, armoury: Armoury, attack: Attack) -> Action:
    weapon, key = attack.weapon, attack.line.key

    def plan(picks: Picks) -> Plan:
        roll = rolls.hit_roll(now, picks, attack.bonus.parts, automatic=weapon.automatic)
        burst = weapon.automatic and picks.text("fire") == "automatic"
        rounds = picks.number("rounds") if burst else 1

        def run(thrower: Thrower) -> Outcome:
            hit, why = roll.throw(thrower)
            fired, then = armoury.after_firing(key, rounds)
            after = armoury.fire(now.character, key, rounds)
            if weapon.single_use:
                after, fired = gear.use_up(after, key), [f"{now.kit.carried(key) - 1} left."]
            if not hit:
                return Outcome(after, MISSED, "bad", [why, *fired], then)
            dealt = rolls.throw_damage(thrower, weapon.damage)
            felled, blow = rolls.throw_effect(thrower, _KNOCKED_OUT, weapon.knockout)
            lines = [why, rolls.describe_damage(weapon.damage, dealt), *blow]
            if rounds > 1:
                lines.append(f"That is one round's. The GM says how many hit, at {weapon.rate}.")
                so_far = {"so-far": dealt or 0, "fired": rounds}
                then = [FollowUp("More rounds hit…", f"more-hits:{key}", so_far, False), *then]
            name = _KNOCKED_OUT if felled else HIT
            result = rolls.with_damage(name, dealt)
            return Outcome(after, result, "good", [*lines, *fired], then, name)

        odds = roll.odds(_KNOCKED_OUT, weapon.knockout)
        closed = rolls.cannot_act(now) or armoury.lacking(key)
        return Plan(str(roll), run, odds, roll.explain(), closed)

    settings = [*_fire_settings(attack, armoury.loaded(key) or 0), *rolls.target_settings()]
    facts = [
        weapon.damage and f"{weapon.damage} damage",
        f"{weapon.range_m} m" if weapon.range_m else "",
    ]
    blurb = " · ".join(filter(None, [*facts, weapon.rate, weapon.blurb]))
    return Action(f"attack:{key}", weapon.name, FIGHT, plan, settings, attack.bonus.text, blurb)


def _more_hits(now: GIEvaluation, attack: Attack) -> Action:
    damage = attack.weapon.damage

    def plan(picks: Picks) -> Plan:
        hits, fired = picks.number("hits"), picks.number("fired")

        def run(thrower: Thrower) -> Outcome:
            more = [rolls.throw_damage(thrower, damage, f"Round {n}") for n in range(2, hits + 1)]
            if None in more:
                return Outcome(
                    now.character, count(hits, "hit"), "good", [rolls.describe_damage(damage, None)]
                )
            each = [picks.number("so-far"), *(dealt or 0 for dealt in more)]
            line = f"{' + '.join(map(str, each))}. Any armour counts against each round."
            return Outcome(now.character, f"{hits} hits: {sum(each)} damage", "good", [line])

        closed = f"Only {fired} rounds were fired." if hits > fired else ""
        return Plan(f"{damage} for each round after the first", run, closed=closed)

    settings = [
        Number("hits", "Hits in all", 2, _MOST_HITS, 2, note="As the GM says."),
        Number("so-far", "First round", 0, MOST_DAMAGE, hidden=True),
        Number("fired", "Fired", 2, MOST_DAMAGE, _MOST_HITS, hidden=True),
    ]
    name = f"{attack.weapon.name}: more hits"
    return Action(f"more-hits:{attack.line.key}", name, "", plan, settings)
