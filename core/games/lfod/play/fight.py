"""Attacking and defending."""

from dataclasses import replace
from functools import partial

from core.base.explanations import Part
from core.games.lfod.creation.equipment import Attack
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import UNTRAINED
from core.games.lfod.play.pool import SkillRoll, is_out
from core.games.lfod.play.tasks import Contest
from core.games.lfod.rules import FIRE_MODES
from core.play.actions import TAKE_A_HIT, Action, Event, Plan
from core.play.ammunition import Armoury
from core.play.damage import Damage, Hit
from core.play.settings import Choice, Given, Picks

_HAND_TO_HAND, _AUTOMATIC = "hand-to-hand", "A"
_attacking = partial(Contest, names=("Hit", "Missed"), defends=False)
_TARGETS = {"people": "People", "things": "A vehicle"}


def attack_actions(now: LfodEvaluation, armoury: Armoury) -> list[Action]:
    actions, contest = [], _attacking(now.rules)
    for attack in (each for each in now.attacks if not each.magazine.stashed):
        actions.append(_attack(now, armoury, contest, attack, attack.skill_id or "combatives"))
        if attack.sniping and now.training.skills["sniping"].dice > UNTRAINED:
            actions.append(_attack(now, armoury, contest, attack, "sniping"))
    roll = SkillRoll(now, now.training.skills["combatives"], "attack")

    def plan(picks: Picks) -> Plan:
        return contest.plan(roll, picks, lambda margin: [Hit(damage=None)] if margin >= 0 else [])

    blurb, damage = now.rules.text("play.hand_to_hand"), Damage(ruled=True)
    blow = roll.action(
        _HAND_TO_HAND, "Hand to hand", plan, *contest.settings, blurb=blurb, damage=damage
    )
    return [*actions, blow]


def _attack(
    now: LfodEvaluation, armoury: Armoury, contest: Contest, attack: Attack, skill_id: str
) -> Action:
    rules, key, damage = now.rules, attack.magazine.key, Damage.fixed(attack.damage)
    roll, sniping = SkillRoll(now, now.training.skills[skill_id], "attack"), skill_id == "sniping"
    rounds = rules.play.rounds_by_mode
    modes = [mode.strip().upper() for mode in attack.modes.split("/") if not sniping]
    modes = [mode for mode in modes if mode in rounds] or list(rounds)[:1]
    # Machine guns are made for use against people; other heavy weapons are not.
    explosive = skill_id == "heavy-weapons" and _AUTOMATIC not in modes
    names = {m: f"{FIRE_MODES.get(m, m).split()[0].capitalize()} ×{rounds[m]}" for m in modes}
    mode = Choice("mode", "Fire", options=names, hidden=len(modes) < 2)
    target = Choice("target", "At", options=_TARGETS, hidden=not explosive)

    def plan(picks: Picks) -> Plan:
        def sequel(margin: int) -> list[Event]:
            hit = replace(damage.hit(), suppresses=explosive or picks[mode] == _AUTOMATIC)
            tie = rules.text("play.tie_suppresses") if hit.suppresses else ""
            told = rules.text("play.hit", hit=hit, tie=tie)
            return [hit, told if hit.written else ""] if margin >= 0 else []

        clumsy = [Part("Against people", -1)] if explosive and picks[target] == "people" else []
        made = contest.plan(roll, picks, sequel, extra=clumsy, their_penalty=1 if sniping else 0)
        return armoury.firing(made, key, rounds[picks[mode]])

    blurb = rules.text("play.attack", skill=roll.line, rating=attack.damage or "as the GM says")
    name = attack.magazine.name
    if sniping:
        name, blurb = f"Snipe: {name}", f"{blurb} {rules.text('play.sniping')}"
    return roll.action(
        f"{skill_id}:{key}", name, plan, *contest.settings, mode, target, blurb=blurb, damage=damage
    )


def defence_against(now: LfodEvaluation, attack: Action) -> Given:
    """Dodge, or against a blow Combatives if that gives more GOs on average."""
    skills = ["dodge", "combatives"] if attack.id == _HAND_TO_HAND else ["dodge"]
    hands = [SkillRoll(now, now.training.skills[key], "defence").plain_hand() for key in skills]
    best = max(hands, key=lambda hand: hand.dice * hand.grade.go_faces)
    return _attacking(now.rules).met_by(None if is_out(now.character.condition) else best)


def dodge_action(now: LfodEvaluation, skill_id: str, group: str) -> Action:
    line = now.training.skills[skill_id]
    roll = SkillRoll(now, line, "defence")
    contest = Contest(now.rules, ("Avoided", "Hit"), defends=True)

    def plan(picks: Picks) -> Plan:
        hit = [TAKE_A_HIT] if skill_id == "dodge" else []
        return contest.plan(roll, picks, lambda margin: hit if margin < 0 else [])

    return roll.action(
        line.key, line.name, plan, *contest.settings, blurb=line.value.note, group=group
    )
