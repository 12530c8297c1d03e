"""Every skill as an action, with what Preparedness and Medic use up."""

from dataclasses import replace

from core.base.words import count
from core.character.edits import with_condition
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import UNTRAINED, DiceLine
from core.games.lfod.play.fight import dodge_action
from core.games.lfod.play.pool import PREPAREDNESS, SkillRoll, Use
from core.games.lfod.play.tasks import Contest, difficulty_choice, opposed, opposition, task
from core.play import gear
from core.play.actions import Action, Outcome, Plan
from core.play.settings import Choice, Picks

SKILLS = "Skills"
_OFFENSIVE = ("small-arms", "heavy-weapons", "sniping", "combatives")


def preparedness_left(now: LfodEvaluation) -> int:
    return max(
        0, now.training.skills[PREPAREDNESS].dice - now.character.condition.preparedness_used
    )


def medic_uses(now: LfodEvaluation) -> int:
    play = now.rules.play
    used = now.character.play.used.get(play.medic_supplies, 0)
    return max(0, now.kit.carried(play.medic_supplies) * play.uses_in_supplies - used)


def skill_actions(now: LfodEvaluation) -> list[Action]:
    special = {PREPAREDNESS: _preparedness, "medic": _medic, "combat-driving": _driving}
    lines = [line for line in now.training.skills.values() if line.id != "dodge"]
    return [special.get(line.id, _plain)(now, line) for line in lines]


def _plain(now: LfodEvaluation, line: DiceLine) -> Action:
    use: Use = (
        "attack" if line.id in _OFFENSIVE else "reaction" if line.id == "toughness" else "task"
    )
    roll = SkillRoll(now, line, use)
    return Action(
        line.key,
        line.name,
        SKILLS,
        lambda picks: opposed(roll, picks, Contest()),
        [*opposition(now.rules, Contest(), "task"), *roll.settings()],
        roll.figure(),
        line.blurb,
        faint=line.dice == UNTRAINED,
    )


def _driving(now: LfodEvaluation, line: DiceLine) -> Action:
    return dodge_action(now, line.id, SKILLS)


def _preparedness(now: LfodEvaluation, line: DiceLine) -> Action:
    roll, left = SkillRoll(now, line), preparedness_left(now)

    def sequel(outcome: Outcome, margin: int) -> Outcome:
        after = with_condition(outcome.character, preparedness_used=line.dice - left + 1)
        found = "It is there after all." if margin >= 0 else "Nobody thought to bring it."
        lines = [*outcome.lines, found, f"{count(left - 1, 'use')} left in this scenario."]
        return replace(outcome, character=after, lines=lines)

    def plan(picks: Picks) -> Plan:
        made = task(roll, roll.hand(picks), now.rules.difficulties[picks.text("rarity")], sequel)
        spent = "" if left else "Every use is gone until the next scenario."
        return replace(made, closed=made.closed or spent)

    blurb = (
        "Routine finds a torch, Standard a knife, Hard a map, Oscar Charlie a grenade. No Hooah."
    )
    settings = [difficulty_choice(now.rules, "rarity"), *roll.settings()]
    return replace(_plain(now, line), make_plan=plan, settings=settings, blurb=blurb)


def _medic(now: LfodEvaluation, line: DiceLine) -> Action:
    plain, uses, play = _plain(now, line), medic_uses(now), now.rules.play
    if not uses:
        return plain

    def plan(picks: Picks) -> Plan:
        def sequel(outcome: Outcome, _margin: int) -> Outcome:
            if picks.text("supplies") == "no":
                return outcome
            after = gear.use_up(outcome.character, play.medic_supplies, 1, play.uses_in_supplies)
            lines = [*outcome.lines, f"{count(uses - 1, 'use')} of supplies left."]
            return replace(outcome, character=after, lines=lines)

        return opposed(SkillRoll(now, line), picks, Contest(), sequel)

    supplies = Choice("supplies", "Supplies", {"yes": "Use one", "no": "None"})
    return replace(plain, make_plan=plan, settings=[*plain.settings, supplies])
