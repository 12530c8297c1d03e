"""A character's test of a skill, under wounds and spent dots, and the retests that carry it on."""

from dataclasses import dataclass, replace

from core.base.dice import Dice, percent
from core.base.explanations import Explanation, Part, Value
from core.base.model import without
from core.base.words import count
from core.character.edits import with_condition
from core.games.techno.creation.dots import Line
from core.games.techno.creation.evaluation import TechnoEvaluation
from core.games.techno.model import TechnoCharacter
from core.games.techno.play.trial import (
    CHALLENGE,
    FACES,
    LOST,
    MISS,
    SUCCESS,
    Side,
    Trial,
    chance,
    retest_cost,
    successes_needed,
)
from core.games.techno.rules import TOP, UNCONSCIOUS
from core.play.actions import Action, FollowUp, Odds, Outcome, Plan
from core.play.settings import Choice, Number, Picks, Setting, Words
from core.play.thrower import Thrower

D6 = Dice(1, 6)
RETEST = "retest"
TASK, ATTACK, ROUSE = "task", "attack", "rouse"
HOW_TO_TEST = "A won hand or 1–2 succeeds, a tie or 3–4 is a challenge, a lost one or 5–6 misses."
_HANDS = {"Hand won": (1,), "Hand tied": (3,), "Hand lost": (5,)}
_ASKED = "how did rock-paper-scissors go, or what did your d6 show?"
_WON = {TASK: SUCCESS, ATTACK: "Hit", ROUSE: "Back up"}
_TO_ROUSE = 4


def dots_left(now: TechnoEvaluation, skill: Line) -> Value:
    spent = [Part("Spent tonight", -now.spent(skill))] if now.spent(skill) else []
    return replace(skill.value, parts=(*skill.value.parts, *spent))


def side_of(now: TechnoEvaluation, skill: Line) -> Side:
    return Side(skill.dots - now.spent(skill), now.dots.heads[skill.head].dots)


def figure(now: TechnoEvaluation, skill: Line) -> str:
    return "●" * side_of(now, skill).skill + "○" * now.spent(skill)


def with_spent(character: TechnoCharacter, skill_id: str, dots: int) -> TechnoCharacter:
    spent = without(character.condition.spent, skill_id)
    return with_condition(character, spent=spent | ({skill_id: dots} if dots else {}))


def opposition() -> list[Setting]:
    return [
        Number("their-skill", "Their skill", 0, TOP, note="Dots against you.", lasting=True),
        Number("their-head", "Their head", 0, TOP, note="If those are equal.", lasting=True),
    ]


def their_side(picks: Picks) -> Side:
    return Side(picks.number("their-skill"), picks.number("their-head"))


def helpless(now: TechnoEvaluation, *, rousing: bool = False) -> str:
    """Why the character cannot act; empty if they can."""
    condition = now.character.condition
    if not now.level:
        return "Dead, unless a patch or a doctor comes very quickly."
    if condition.sedated:
        return "Sedated, until a Stimulant patch or 10 minutes have passed."
    if now.level <= UNCONSCIOUS and not (condition.roused or rousing):
        return f"{now.state.name}: get up with Resolve first."
    return ""


@dataclass(frozen=True)
class Attempt:
    now: TechnoEvaluation
    skill: Line
    purpose: str = TASK
    damage: str = ""

    @property
    def needed(self) -> int:
        return _TO_ROUSE if self.purpose == ROUSE else successes_needed(self.now.level)

    def trial(self, theirs: Side, successes: int = 0) -> Trial:
        now, key = self.now, self.skill.id
        free = sum(ware.free_retest == key for ware in now.at_hand)
        return Trial(
            side_of(now, self.skill),
            theirs,
            max(1, self.needed - successes),
            cost=retest_cost(now.level),
            refunds=now.findings.switches["retests"] == "failing",
            free=max(0, free - now.character.condition.free_retests.get(key, 0)),
        )

    def retests_choice(self, key: str = "retests") -> Choice:
        most = self.trial(Side(0, 0)).retests
        options = {str(n): str(n) if n else "Ask me" for n in range(most + 1)}
        note = "What retests would buy. Pick a number to have that many misses retested at once."
        return Choice(key, "Retests", options, "0", True, note=note, once=True, hidden=not most)

    def plan(self, theirs: Side, retests: int = 0) -> Plan:
        head = self.now.dots.heads[self.skill.head]
        closed = helpless(self.now, rousing=self.purpose == ROUSE)
        if not head.dots:
            closed = closed or f"With no dot in {head.value.label}, there is no attempt."
        trial = self.trial(theirs)
        return replace(self.carry_on(trial, trial, retests), closed=closed)

    def carry_on(self, before: Trial, trial: Trial, retests: int = 0) -> Plan:
        """`trial` is `before`, or the retest that it pays for."""
        odds = [
            Odds(_WON[self.purpose], chance(SUCCESS, trial, retests), "good"),
            Odds(MISS, chance(MISS, trial, retests), "caution"),
            Odds(LOST, chance(LOST, trial, retests), "bad"),
        ]
        left, head = dots_left(self.now, self.skill), self.now.dots.heads[self.skill.head].value
        needed = count(trial.needed, "success", "successes")
        rows = (
            *left.explain().rows,
            (f"Head: {head.label}", str(head.total)),
            ("Successes needed", str(trial.needed)),
            ("Dots that a retest costs", str(trial.cost)),
        )
        note = "More dots in the skill wins a challenge, then more in the head. None loses it."
        return Plan(
            f"{left.label} {left.total}, {head.label} {head.total}; {needed} needed",
            lambda thrower: self._run(before, trial, retests, thrower),
            odds,
            Explanation(f"{left.label}: {left.text}", rows, note),
            without_dice="Or play rock-paper-scissors, and tap how it went:",
            calls=list(_HANDS),
        )

    def _run(self, before: Trial, trial: Trial, retests: int, thrower: Thrower) -> Outcome:
        lines, result, retesting = [], SUCCESS, trial != before
        while trial.needed:
            place = f" {self.needed - trial.needed + 1} of {self.needed}" if self.needed > 1 else ""
            label = ("Retest" if retesting else "Test") + place
            [face] = thrower.throw(label, D6, calls=_HANDS, wording=_ASKED)
            result = trial.read(face)
            lines.append(f"{label}: {_tell(trial, face)}.")
            trial, retesting = trial.after(result), retesting and result == CHALLENGE
            if result == MISS and retests and trial.retests:
                trial, retests, retesting = trial.retest(), retests - 1, True
            elif result in (MISS, LOST):
                break
        after = self._apply(before, trial)
        if paid := before.ours.skill - trial.ours.skill:
            name = self.skill.value.label
            lines.append(f"{count(paid, 'dot')} of {name} spent, {trial.ours.skill} left tonight.")
        lines += ["Cyberware gave a free retest."] if trial.free < before.free else []
        if not trial.needed:
            return Outcome(after, _WON[self.purpose], "good", [*lines, *self._effect()])
        if result == MISS and trial.retests:
            return Outcome(after, MISS, "caution", lines, [self._offer(trial)])
        lines += (
            ["Too few dots are left to retest."] if result == MISS and self.skill.dots > 0 else []
        )
        return Outcome(after, result, "bad", lines)

    def _apply(self, before: Trial, trial: Trial) -> TechnoCharacter:
        key, character = self.skill.id, self.now.character
        free = dict(character.condition.free_retests)
        if trial.free < before.free:
            free[key] = free.get(key, 0) + before.free - trial.free
        skill = self.now.rules.skills.get(key)
        attacked = skill and skill.defends and (skill.unarmed or self.purpose == ATTACK)
        return with_condition(
            with_spent(character, key, self.skill.dots - trial.ours.skill),
            free_retests=free,
            attacked_with=key if attacked else "",
            roused=self.purpose == ROUSE and not trial.needed,
        )

    def _effect(self) -> list[str]:
        if self.purpose == ATTACK:
            return [f"Damage {self.damage}, less what the target's armour stops."]
        return ["On your feet for one action."] if self.purpose == ROUSE else []

    def _offer(self, trial: Trial) -> FollowUp:
        price = "free" if trial.free else count(trial.cost, "dot")
        given: dict[str, int | str] = {
            "skill": self.skill.id,
            "purpose": self.purpose,
            "damage": self.damage,
            "successes": self.needed - trial.needed,
            "their-skill": trial.theirs.skill,
            "their-head": trial.theirs.head,
        }
        odds = percent(chance(SUCCESS, trial.retest()))
        return FollowUp(f"Retest ({price}): {odds}", RETEST, given)


def _tell(trial: Trial, face: int) -> str:
    if FACES[face - 1] != CHALLENGE:
        return f"a {FACES[face - 1].lower()}"
    ours, theirs, result = trial.ours, trial.theirs, trial.read(face)
    if not ours.skill:
        return "a challenge, lost for want of a dot in the skill"
    if result == CHALLENGE:
        return "a challenge between equals, so both test again"
    how = f"{count(ours.skill, 'dot')} to {theirs.skill}"
    if ours.skill == theirs.skill:
        how = f"on the heads, {ours.head} to {theirs.head}"
    return f"a challenge, {'won' if result == SUCCESS else 'lost'} {how}"


def retest_action(now: TechnoEvaluation) -> Action:
    """It stands apart from the test that missed, whose grenade or last round may be gone."""
    settings = [
        Choice("skill", "Skill", {key: key for key in now.dots.skills}, hidden=True),
        Choice("purpose", "Purpose", _WON, hidden=True),
        Words("damage", "Damage", hidden=True),
        Number("successes", "Successes so far", 0, _TO_ROUSE, hidden=True),
        *opposition(),
    ]

    def plan(picks: Picks) -> Plan:
        skill = now.dots.skills[picks.text("skill")]
        attempt = Attempt(now, skill, picks.text("purpose"), picks.text("damage"))
        missed = attempt.trial(their_side(picks), picks.number("successes"))
        if not missed.retests:
            return replace(attempt.carry_on(missed, missed), closed="Too few dots are left.")
        return attempt.carry_on(missed, missed.retest())

    return Action(RETEST, "Retest", "", plan, settings)
