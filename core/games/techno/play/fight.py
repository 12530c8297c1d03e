"""Attacking, defending, and getting back up."""

from dataclasses import replace

from core.character.edits import with_condition
from core.character.model import Tone
from core.games.techno.creation.dots import Line
from core.games.techno.creation.evaluation import TechnoEvaluation
from core.games.techno.creation.weapons import Weapon, best_first, weapons
from core.games.techno.play.attempt import (
    ATTACK,
    HOW_TO_TEST,
    ROUSE,
    Attempt,
    dots_left,
    figure,
    helpless,
    opposition,
    side_of,
    their_side,
)
from core.games.techno.play.harm import FIGHT, GET_UP, TAKE_A_HIT
from core.games.techno.play.trial import CHALLENGE, LOST, SUCCESS, Side, challenge
from core.games.techno.rules import UNCONSCIOUS
from core.play import gear
from core.play.actions import Action, FollowUp, Outcome, Plan
from core.play.ammunition import Armoury
from core.play.settings import Choice, Picks, Setting
from core.play.thrower import Thrower

NEXT_ROUND = "next-round"
_UNARMED_DAMAGE = "1"
# By how the challenge comes out for the attacker.
_DEFENCES: dict[str, tuple[str, Tone]] = {
    LOST: ("Defended", "good"),
    CHALLENGE: ("Both test again", "caution"),
    SUCCESS: ("Hit", "bad"),
}


def unarmed_skills(now: TechnoEvaluation) -> list[Line]:
    return best_first(now, [now.dots.skills[k] for k, s in now.rules.skills.items() if s.unarmed])


def defences(now: TechnoEvaluation) -> list[Line]:
    """The skills that can break a tie this round, best first."""
    used = now.character.condition.attacked_with
    skills = [now.dots.skills[k] for k, s in now.rules.skills.items() if s.defends and k != used]
    sides = {line.id: side_of(now, line) for line in skills}
    return sorted(skills, key=lambda line: (-sides[line.id].skill, -sides[line.id].head))


def _skill_choice(skills: list[Line], *, shows_odds: bool) -> Choice:
    trained = [line for line in skills if line.dots] or skills[:1]
    names = {line.id: line.value.label for line in trained}
    return Choice("skill", "Skill", names, shows_odds=shows_odds, hidden=len(names) < 2)


def _attack(now: TechnoEvaluation, key: str, name: str, skills: list[Line], damage: str) -> Action:
    choice = _skill_choice(skills, shows_odds=True)
    attempts = {
        each: Attempt(now, now.dots.skills[each], ATTACK, damage) for each in choice.options
    }
    settings: list[Setting] = [choice, *opposition()]
    settings += [
        replace(attempt.retests_choice(f"retests:{each}"), only_if=("skill", [each]))
        for each, attempt in attempts.items()
    ]

    def plan(picks: Picks) -> Plan:
        skill = picks.text("skill")
        return attempts[skill].plan(their_side(picks), picks.number(f"retests:{skill}"))

    blurb = f"Damage {damage}. {HOW_TO_TEST}"
    return Action(key, name, FIGHT, plan, settings, figure(now, skills[0]), blurb)


def _with_weapon(now: TechnoEvaluation, armoury: Armoury, weapon: Weapon) -> Action:
    key = weapon.magazine.key
    action = _attack(now, f"attack:{key}", weapon.magazine.name, weapon.skills, weapon.damage)

    def plan(picks: Picks) -> Plan:
        made = action.make_plan(picks)

        def run(thrower: Thrower) -> Outcome:
            outcome = made.run(thrower)
            lines, then = armoury.after_firing(key, weapon.burst)
            after = armoury.fire(outcome.character, key, weapon.burst)
            if weapon.one_use:
                after = gear.add(after, weapon.line.item, -1)
                lines.append(f"{weapon.magazine.name} used, {now.kit.carried(key) - 1} left.")
            lines, then = [*outcome.lines, *lines], [*outcome.then, *then]
            return replace(outcome, character=after, lines=lines, then=then)

        return replace(made, run=run, closed=made.closed or armoury.lacking(key))

    return replace(action, make_plan=plan)


def _defend(now: TechnoEvaluation, skills: list[Line]) -> Action:
    used = now.dots.skills.get(now.character.condition.attacked_with)

    def plan(picks: Picks) -> Plan:
        skill, theirs = now.dots.skills[picks.text("skill")], their_side(picks)
        ours, why = side_of(now, skill), helpless(now)
        ours = Side(0, 0) if why else ours
        result = challenge(theirs, ours)
        name, tone = _DEFENCES[result]
        summary = (
            f"{skill.value.label} {ours.skill} and head {ours.head}, "
            f"against their {theirs.skill} and {theirs.head}"
        )
        then = [FollowUp("Take the hit…", TAKE_A_HIT, at_once=False)] if result == SUCCESS else []
        return Plan(
            summary,
            lambda _: Outcome(now.character, name, tone, [f"{summary}.", why], then),
            explanation=dots_left(now, skill).explain(),
            caution=why or (f"{used.value.label} has attacked this round." if used else ""),
        )

    blurb = "When an attacker's test is a challenge: more unspent dots wins, then the higher head."
    settings = [_skill_choice(skills, shows_odds=False), *opposition()]
    dots = figure(now, skills[0])
    return Action("defend", "Defend a challenge", FIGHT, plan, settings, dots, blurb, "Compare")


def _get_up(now: TechnoEvaluation) -> Action:
    attempt = Attempt(now, now.dots.skills["resolve"], ROUSE)
    return Action(
        GET_UP.action,
        "Get up: Resolve",
        FIGHT,
        lambda picks: attempt.plan(Side(0, 0), picks.number("retests")),
        [attempt.retests_choice()],
        figure(now, attempt.skill),
        f"Four successes put you on your feet for one turn. {HOW_TO_TEST}",
    )


def fight_actions(now: TechnoEvaluation, armoury: Armoury) -> list[Action]:
    actions = [_with_weapon(now, armoury, w) for w in weapons(now) if not w.magazine.stashed]
    if skills := unarmed_skills(now):
        actions.append(_attack(now, "unarmed", "Unarmed", skills, _UNARMED_DAMAGE))
    if skills := defences(now):
        actions.append(_defend(now, skills))
    return [*actions, _get_up(now)] if 0 < now.level <= UNCONSCIOUS else actions


def next_round(now: TechnoEvaluation) -> Action:
    def run(_: Thrower) -> Outcome:
        return Outcome(with_condition(now.character, attacked_with="", roused=False), "A new round")

    plan = Plan("A skill that attacked can defend again.", run)
    blurb = "Everyone acts at once. An unseen attacker has a free round; an unseen sniper, each."
    return Action(
        NEXT_ROUND, "Next round", FIGHT, lambda _: plan, blurb=blurb, verb="Start it", shared=True
    )
