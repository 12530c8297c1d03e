"""G.I. at the table."""

from collections.abc import Sequence
from dataclasses import replace

from core.base.explanations import BONUS, Explanation, Part, Value
from core.character.edits import with_condition
from core.character.model import Tone
from core.games.gi.creation.equipment import list_magazines
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.creation.vitals import ENDURANCE, RULED_STATES
from core.games.gi.model import INITIATIVE_DIE, MOST_DAMAGE, MOST_EXPERIENCE
from core.games.gi.play import fight, grenades, harm, rest, talents, unarmed
from core.play.actions import Action, Outcome
from core.play.magazine import Magazine
from core.play.playbook import Playbook, Status, Turn
from core.play.thrower import Thrower
from core.play.tracks import Fact, Flag, Ladder, Meter, Rung, Track

_BODY, _FIGHT, _CAREER = "Health", "This fight", "Experience"
_LOWEST_HEALTH = -999
_ENDURANCE = {
    "ready": Rung("Ready", "once a day", "good"),
    "in-use": Rung("In use", "an hour, or one fight", "good"),
    "spent": Rung("Spent", "until a new day", "caution"),
}


class GIPlaybook(Playbook[GIEvaluation]):
    harm = harm.TAKE_A_HIT.action
    initiative = fight.INITIATIVE
    new_round = unarmed.NEXT_ROUND.action

    def own_actions(self) -> Sequence[Action]:
        now = self.now
        return [
            *fight.weapon_actions(now, self.armoury),
            unarmed.bare_hands(now),
            fight.initiative(now),
            harm.take_a_hit(now),
            harm.be_mended(now),
            *grenades.chart_actions(now),
            *unarmed.martial_arts(now),
            unarmed.next_round(now),
            *talents.proficiency_actions(now),
            *talents.other_rolls(now),
            rest.award(now),
            harm.heal(now),
            *rest.rests(now),
        ]

    def magazines(self) -> Sequence[Magazine]:
        return list_magazines(self.now.rules, self.now.attacks)

    def tracks(self) -> dict[str, Track]:
        """What is seldom changed comes after the ammunition, to keep that in view."""
        return {**super().tracks(), **{track.id: track for track in self._slow_tracks()}}

    def own_tracks(self) -> Sequence[Track]:
        now, condition = self.now, self.now.character.condition
        order = "The higher goes first. 0 is not rolled yet."
        return [
            self._health(),
            *(
                Flag(key, key.capitalize(), _BODY, getattr(condition, key), self.setter(key))
                for key in RULED_STATES
            ),
            Meter(
                "initiative",
                "Initiative",
                _FIGHT,
                condition.initiative,
                None,
                self.setter("initiative"),
                most=INITIATIVE_DIE.sides,
                explanation=Explanation(f"Initiative: {condition.initiative}", note=order),
            ),
            *self._martial_points(),
            Fact(
                "defence", "Defence", _FIGHT, now.scores.defence.text, now.scores.defence.explain()
            ),
            Fact("movement", "Moves", _FIGHT, now.movement.text, now.movement.explain()),
        ]

    def _health(self) -> Meter:
        vitals, set_damage = self.now.vitals, self.setter("damage")
        full, left = vitals.full.total, vitals.left.total
        return Meter(
            "health",
            "Health",
            _BODY,
            left,
            full,
            lambda health, dice: set_damage(min(MOST_DAMAGE, full - health), dice),
            least=min(left, _LOWEST_HEALTH) if full else 0,
            tone=self._health_tone(),
            explanation=vitals.left.explain(),
            offer=harm.BE_MENDED if vitals.down else None,
        )

    def _health_tone(self) -> Tone:
        vitals = self.now.vitals
        return "bad" if vitals.down else "caution" if vitals.hurt else "good"

    def _martial_points(self) -> list[Track]:
        if (points := self.now.training.martial_points) is None:
            return []
        left, spend = unarmed.points_left(self.now), self.setter("points_spent")
        meter = Meter(
            "martial-points",
            "Martial points",
            _FIGHT,
            left,
            points.total,
            lambda amount, dice: spend(points.total - amount, dice),
            explanation=points.explain(),
            offer=unarmed.NEXT_ROUND if left < points.total else None,
        )
        return [meter]

    def _slow_tracks(self) -> list[Track]:
        now, career = self.now, self.now.career
        built, to_next = career.built_experience, career.to_next_level
        onward = f"; {to_next.text} to the next" if to_next else ""
        experience = Meter(
            "experience",
            "Experience",
            _CAREER,
            career.experience.total,
            None,
            lambda total, _: rest.with_experience(now, total - built),
            least=built,
            most=built + MOST_EXPERIENCE,
            note=f"Level {career.level.text}{onward}",
            explanation=career.experience.explain(),
        )
        if ENDURANCE not in now.training.held:
            return [experience]

        def endure(state: str, _: Thrower) -> Outcome:
            return rest.with_endurance(now, with_condition(now.character, endurance=state), "")

        state = now.character.condition.endurance
        return [Ladder(ENDURANCE, "Endurance", "Endurance", _ENDURANCE, state, endure), experience]

    def status(self) -> Status:
        vitals, condition = self.now.vitals, self.now.character.condition
        if condition.dead:
            return Status("Dead", "bad", out=True)
        words = [f"down at {vitals.left.text}" if vitals.down else f"hurt: {vitals.text}"]
        words = (words if vitals.hurt else []) + [
            key for key in RULED_STATES if getattr(condition, key)
        ]
        if not words:
            return Status("Unhurt", "good")
        out = vitals.down or condition.unconscious
        return Status(", ".join(words).capitalize(), "bad" if out else "caution", out)

    def health_left(self) -> float:
        if self.now.character.condition.dead:
            return 0
        health = self._health()
        return health.amount / health.full if health.full else 1

    def turn(self) -> Turn:
        rolled = self.now.character.condition.initiative
        return Turn((rolled,), f"Initiative {rolled}" if rolled else "Not rolled")

    def figures(self) -> Sequence[Value]:
        now = self.now
        bare = Value("Bare hands, to hit", (Part("Strength", now.scores.to_hit.total),), BONUS)
        best = next((a.bonus for a in now.attacks if not a.line.item.stashed), bare)
        return [
            now.career.level,
            now.vitals.left,
            replace(best, short="To hit"),
            now.scores.defence,
            replace(now.movement, short="Moves"),
            replace(now.worth, short="Worth"),
        ]
