"""Attacking and defending."""

from dataclasses import replace

from core.base.explanations import Part
from core.games.lfod.creation.equipment import Attack
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import UNTRAINED
from core.games.lfod.play.pool import SkillRoll
from core.games.lfod.play.tasks import Contest, opposed, opposition
from core.games.lfod.rules import FIRE_MODES
from core.play.actions import Action, FollowUp, Outcome, Plan
from core.play.ammunition import Armoury
from core.play.settings import Choice, Picks, Setting

FIGHT = "Fight"
TAKE_A_HIT = "take-a-hit"
_AUTOMATIC = "A"
_ATTACKING = Contest("Hit", "Missed", defends=False)


def attack_actions(now: LfodEvaluation, armoury: Armoury) -> list[Action]:
    actions = []
    for attack in now.attacks:
        if not attack.magazine.stashed:
            actions.append(_attack(now, armoury, attack, attack.skill_id or "combatives"))
            if attack.sniping and now.training.skills["sniping"].dice > UNTRAINED:
                actions.append(_attack(now, armoury, attack, "sniping"))
    roll = SkillRoll(now, now.training.skills["combatives"], "attack")
    unarmed = Action(
        "hand-to-hand",
        "Hand to hand",
        FIGHT,
        lambda picks: opposed(roll, picks, _ATTACKING),
        [*opposition(now.rules, _ATTACKING, "dice"), *roll.settings()],
        roll.figure(),
        "Combatives against their Dodge or Combatives. The GM names the damage rating.",
    )
    return [*actions, unarmed]


def _attack(now: LfodEvaluation, armoury: Armoury, attack: Attack, skill_id: str) -> Action:
    roll, key = SkillRoll(now, now.training.skills[skill_id], "attack"), attack.magazine.key
    rounds_by_mode, sniping = now.rules.play.rounds_by_mode, skill_id == "sniping"
    modes = [mode.strip().upper() for mode in attack.modes.split("/") if not sniping]
    modes = [mode for mode in modes if mode in rounds_by_mode] or list(rounds_by_mode)[:1]
    contest = replace(_ATTACKING, their_penalty=int(sniping))
    # Machine guns are made for use against people; other heavy weapons are not.
    explosive = skill_id == "heavy-weapons" and _AUTOMATIC not in modes
    names = {
        m: f"{FIRE_MODES.get(m, m).split()[0].capitalize()} ×{rounds_by_mode[m]}" for m in modes
    }
    settings: list[Setting] = [
        *opposition(now.rules, contest, "dice"),
        Choice("mode", "Fire", names, hidden=len(modes) < 2),
        Choice("target", "At", {"people": "People", "things": "A vehicle"}, hidden=not explosive),
        *roll.settings(),
    ]

    def plan(picks: Picks) -> Plan:
        rounds = rounds_by_mode.get(picks.text("mode"), 1)

        def sequel(outcome: Outcome, margin: int) -> Outcome:
            lines, then = armoury.after_firing(key, rounds)
            if margin >= 0 and attack.damage:
                suppresses = explosive or picks.text("mode") == _AUTOMATIC
                effect = f"The target rolls Toughness against damage rating {attack.damage}"
                lines.insert(0, effect + ("; a tie suppresses." if suppresses else "."))
            after = armoury.fire(outcome.character, key, rounds)
            return replace(outcome, character=after, lines=[*outcome.lines, *lines], then=then)

        clumsy = (
            [Part("Against people", -1)] if explosive and picks.text("target") == "people" else []
        )
        made = opposed(roll, picks, contest, sequel, clumsy)
        return replace(made, closed=made.closed or armoury.lacking(key))

    blurb = (
        f"{roll.line.name} against their Dodge. Damage rating {attack.damage or 'as the GM says'}."
    )
    if sniping:
        blurb += " Up to 500 m, by surprise: they dodge with one die fewer."
    name = f"Snipe: {attack.magazine.name}" if sniping else attack.magazine.name
    return Action(f"{skill_id}:{key}", name, FIGHT, plan, settings, roll.figure(), blurb)


def dodge_action(now: LfodEvaluation, skill_id: str, group: str) -> Action:
    roll = SkillRoll(now, now.training.skills[skill_id], "defence")
    contest = Contest("Avoided", "Hit", defends=True)

    def sequel(outcome: Outcome, margin: int) -> Outcome:
        hit = margin < 0 and skill_id == "dodge"
        return replace(
            outcome, then=[FollowUp("Take the hit…", TAKE_A_HIT, at_once=False)] if hit else []
        )

    return Action(
        f"skill:{skill_id}",
        roll.line.name,
        group,
        lambda picks: opposed(roll, picks, contest, sequel),
        [*opposition(now.rules, contest, "dice"), *roll.settings()],
        roll.figure(),
        roll.line.blurb,
        faint=roll.line.dice == UNTRAINED and group != FIGHT,
    )
