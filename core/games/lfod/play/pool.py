"""The dice for one roll: the skill, all that changes it, and Hooah."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from core.base.dice import Dice, chance_of_exactly
from core.base.explanations import DICE, Part, Value
from core.base.words import count
from core.character.edits import with_condition
from core.games.lfod.creation.equipment import HEAVY, LIGHT
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import DiceLine
from core.games.lfod.model import LfodCharacter
from core.games.lfod.rules import Grade
from core.play.settings import Choice, Picks, Setting, modifier
from core.play.thrower import Thrower

# A reaction, such as Toughness, is no action: it can be rolled by someone who cannot act.
Use = Literal["task", "attack", "defence", "reaction"]
PREPAREDNESS = "preparedness"


def hooah_left(now: LfodEvaluation) -> int:
    return max(0, now.hooah.total - now.character.condition.hooah_spent)


def throw_gos(thrower: Thrower, label: str, dice: int, grade: Grade) -> int:
    least = 7 - grade.go_faces
    calls = {count(n, "GO"): (6,) * n + (1,) * (dice - n) for n in range(dice + 1)}
    thrown = count(dice, f"{grade.colour} die", f"{grade.colour} dice")
    wording = f"how many GOs on {thrown}? On a plain d6, {least} or more is a GO."
    faces = thrower.throw(
        label, Dice(dice, 6), passes_from=least, colour=grade.colour, calls=calls, wording=wording
    )
    return sum(face >= least for face in faces)


def spread(dice: int, grade: Grade) -> list[Fraction]:
    """The chance of each number of GOs, from none."""
    return [chance_of_exactly(gos, dice, grade.go_chance) for gos in range(dice + 1)]


@dataclass(frozen=True)
class Hand:
    """Dice ready to be thrown."""

    now: LfodEvaluation
    value: Value
    grade: Grade
    hooah: int
    acts: bool

    @property
    def dice(self) -> int:
        return self.value.total

    def __str__(self) -> str:
        return count(self.dice, f"{self.grade.colour} die", f"{self.grade.colour} dice")

    def throw(self, thrower: Thrower) -> tuple[int, LfodCharacter, list[str]]:
        """The GOs, the character after paying for them, and what was paid."""
        gos = throw_gos(thrower, self.value.label, self.dice, self.grade)
        condition = self.now.character.condition
        own = max(0, self.hooah - condition.hooah_lent)
        lines = [f"{own} Hooah spent, {hooah_left(self.now) - own} left."] if own else []
        if condition.hooah_lent:
            lines.append(f"{self.hooah - own} of {condition.hooah_lent} lent Hooah used.")
        after = with_condition(
            self.now.character,
            hooah_spent=condition.hooah_spent + own,
            hooah_lent=0,
            pained=condition.pained and not self.acts,
        )
        return gos, after, lines


@dataclass(frozen=True)
class SkillRoll:
    now: LfodEvaluation
    line: DiceLine
    use: Use = "task"

    def _grades(self) -> dict[str, Grade]:
        """By aptitude, best first. One that is not rolled yet counts as the middle grade."""
        grades = list(self.now.rules.grades.values())
        held = {
            key: self.now.aptitudes[key].grade or grades[len(grades) // 2]
            for key in self.line.aptitudes
        }
        return dict(sorted(held.items(), key=lambda each: -each[1].go_faces))

    def settings(self) -> list[Setting]:
        now, grades = self.now, self._grades()
        settings: list[Setting] = []
        if len(grades) > 1:
            names = {key: now.aptitudes[key].name for key in grades}
            settings.append(Choice("aptitude", "Aptitude", names, shows_odds=True))
        if self.line.id in now.rules.play.movement_skills:
            note = "Load changes the dice for climbing, running and the like."
            settings.append(
                Choice("moving", "Used for", {"yes": "Moving", "no": "Other"}, note=note)
            )
        if self.line.id != PREPAREDNESS:
            lent = now.character.condition.hooah_lent
            most = min(self.line.dice, hooah_left(now) + lent)
            extra = {str(dice): f"+{dice}" if dice else "None" for dice in range(most + 1)}
            note = "Extra dice, up to the skill's own. Lent dice are used first, or lost."
            default = str(min(lent, most))
            settings.append(Choice("hooah", "Hooah", extra, default, True, note=note, once=True))
        return [*settings, modifier("More dice", "As the GM says.")]

    def hand(self, picks: Picks, extra: Sequence[Part] = ()) -> Hand:
        grades = self._grades()
        grade = grades[picks.text("aptitude")] if len(grades) > 1 else next(iter(grades.values()))
        changes = [*self._circumstances(picks), *extra, Part("GM", picks.number("modifier"))]
        parts = [Part(self.line.level, self.line.dice), *(p for p in changes if p.amount)]
        if (short := 1 - sum(part.amount for part in parts)) > 0:
            parts.append(Part("One die is always rolled", short))
        hooah = picks.number("hooah") if self.line.id != PREPAREDNESS else 0
        parts += [Part("Hooah", hooah)] if hooah else []
        value = Value(self.line.name, tuple(parts), DICE, f"A {grade.die}.".replace(" ·", ":"))
        return Hand(self.now, value, grade, hooah, self.acts)

    def figure(self) -> str:
        hand = self.hand(Picks(self.settings(), {"hooah": "0"}))
        return f"{hand.dice} {hand.grade.colour}"

    @property
    def acts(self) -> bool:
        return self.use in ("task", "attack")

    def _circumstances(self, picks: Picks) -> list[Part]:
        now, parts = self.now, []
        condition, mood, play = now.character.condition, now.background.temperament, now.rules.play
        if mood and self.use in ("attack", "defence"):
            parts.append(Part(mood.name, mood.attack if self.use == "attack" else mood.defence))
        moving = self.line.id in play.movement_skills and picks.text("moving") == "yes"
        if now.load is LIGHT and moving:
            parts.append(Part(LIGHT.name, 1))
        if now.load is HEAVY and (moving or self.line.id in play.burdened_skills):
            parts.append(Part(HEAVY.name, -1))
        # The roll to get up comes before the penalty; dodging on the ground does not.
        if condition.wound == "wounded" and not (condition.down and self.use == "reaction"):
            parts.append(Part("Wounded", -1))
        if condition.nerve == "shaken" and self.use == "attack":
            parts.append(Part("Shaken", -1))
        return parts

    def closed(self) -> str:
        condition = self.now.character.condition
        if self.use == "reaction":
            return ""
        if condition.wound not in ("unhurt", "wounded"):
            return "Out of the fight, until the GM sets the wound state back."
        if self.acts and condition.down:
            return "Down: roll to get up first."
        if self.acts and condition.suppressed:
            return "Suppressed: pass a Coolness roll first."
        if self.acts and condition.nerve == "frozen":
            return "Frozen with fear until the fight ends."
        return ""

    def caution(self) -> str:
        if self.acts and self.now.character.condition.pained:
            return "Pained: no action this turn or the next. Rolling says that those have passed."
        if not all(self.now.aptitudes[key].grade for key in self.line.aptitudes):
            return "The aptitude is not rolled yet, so it counts as Average."
        return ""
