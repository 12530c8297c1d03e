"""Live Free or Die at the table."""

from collections.abc import Sequence
from dataclasses import replace

from core.base.explanations import Explanation, Part, Unit, Value
from core.character.edits import with_condition
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import DiceLine
from core.games.lfod.play import fight, harm, rest, skill_use
from core.games.lfod.play.pool import PREPAREDNESS, SkillRoll, hooah_left
from core.play.actions import Action, Outcome
from core.play.magazine import Magazine
from core.play.playbook import Playbook, Status, Turn
from core.play.settings import Picks
from core.play.thrower import Thrower
from core.play.tracks import Fact, Flag, Ladder, Meter, Track

_FLAGS = {
    "pained": "this turn and next",
    "suppressed": "roll Coolness",
    "down": "roll Toughness",
}


class LfodPlaybook(Playbook[LfodEvaluation]):
    harm = fight.TAKE_A_HIT

    def own_actions(self) -> Sequence[Action]:
        now = self.now
        return [
            *fight.attack_actions(now, self.armoury),
            fight.dodge_action(now, "dodge", fight.FIGHT),
            harm.take_a_hit(now),
            *harm.nerve_and_recovery(now),
            rest.lend_hooah(now),
            *skill_use.skill_actions(now),
            *rest.rests(now),
        ]

    def magazines(self) -> Sequence[Magazine]:
        return [attack.magazine for attack in self.now.attacks]

    def _set_wound(self, wound: str, _: Thrower) -> Outcome:
        down = self.now.character.condition.down and wound == "wounded"
        return Outcome(with_condition(self.now.character, wound=wound, down=down))

    def own_tracks(self) -> Sequence[Track]:
        now, condition = self.now, self.now.character.condition
        flags = [
            Flag(key, key.capitalize(), "Wounds", getattr(condition, key), self.setter(key), effect)
            for key, effect in _FLAGS.items()
        ]
        load = f"{now.load.name}: {now.load.effect}"
        return [
            Ladder("wound", "Wound", "Wounds", harm.WOUNDS, condition.wound, self._set_wound),
            *flags,
            Ladder("nerve", "Nerve", "Nerve", harm.NERVES, condition.nerve, self.setter("nerve")),
            *self._reserves(),
            Fact("load", "Carried", "Reserves", now.kit.load.text, now.kit.load.explain(), load),
        ]

    def _reserves(self) -> list[Track]:
        now, lent = self.now, self.now.character.condition.hooah_lent
        hooah, uses = now.hooah.total, now.training.skills[PREPAREDNESS].dice
        spend, use = self.setter("hooah_spent"), self.setter("preparedness_used")
        borrowed = "Dice from a leader's Command. They go on the next roll, or are lost."
        return [
            Meter(
                "hooah",
                "Hooah",
                "Reserves",
                hooah_left(now),
                hooah,
                lambda left, dice: spend(hooah - left, dice),
                explanation=now.hooah.explain(),
            ),
            Meter(
                "lent",
                "Lent Hooah",
                "Reserves",
                lent,
                None,
                self.setter("hooah_lent"),
                most=len(now.rules.levels),
                explanation=Explanation(f"Lent Hooah: {lent}", note=borrowed),
            ),
            Meter(
                PREPAREDNESS,
                "Preparedness",
                "Reserves",
                skill_use.preparedness_left(now),
                uses,
                lambda left, dice: use(uses - left, dice),
                explanation=Explanation(
                    "Uses of Preparedness", note="One for each die, per scenario."
                ),
            ),
        ]

    def status(self) -> Status:
        condition = self.now.character.condition
        wound, nerve = harm.WOUNDS[condition.wound], harm.NERVES[condition.nerve]
        if wound.tone == "bad":
            return Status(wound.name, "bad", out=True)
        words = [each.name.lower() for each in (wound, nerve) if each.tone != "good"]
        words += [key for key in _FLAGS if getattr(condition, key)]
        if not words:
            return Status(wound.name, "good")
        return Status(", ".join(words).capitalize(), "caution", out=condition.nerve == "frozen")

    def health_left(self) -> float:
        tone = harm.WOUNDS[self.now.character.condition.wound].tone
        return {"good": 1, "caution": 0.5}.get(tone, 0)

    def _main_skill(self) -> DiceLine:
        held = (a.skill_id for a in self.now.attacks if a.skill_id and not a.magazine.stashed)
        return self.now.training.skills[next(held, "combatives")]

    def turn(self) -> Turn:
        """More dice in the skill in use goes first, and then the higher aptitude."""
        line = self._main_skill()
        pool = self.now.pool(line)
        return Turn(
            (line.dice, pool.grade.go_faces if pool else 0), f"{line.name} {pool or line.dice}"
        )

    def figures(self) -> Sequence[Value]:
        now, skills = self.now, self.now.training.skills
        rolls = {
            "Attack": SkillRoll(now, self._main_skill(), "attack"),
            "Dodge": SkillRoll(now, skills["dodge"], "defence"),
            "Toughness": SkillRoll(now, skills["toughness"], "reaction"),
            "Awareness": SkillRoll(now, skills["awareness"]),
        }
        values = []
        for label, roll in rolls.items():
            hand = roll.hand(Picks(roll.settings(), {"hooah": "0"}))
            colour = Unit(hand.grade.colour, hand.grade.colour)
            values.append(replace(hand.value, unit=colour, short=label))
        spent = Part("Spent", hooah_left(now) - now.hooah.total)
        return [*values, Value("Hooah", (*now.hooah.parts, *([spent] if spent.amount else [])))]
