"""Techno-Death at the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from core.base.explanations import PLAIN, Explanation, Part, Value
from core.character.edits import with_growth
from core.games.techno.creation import weapons
from core.games.techno.creation.dots import Line
from core.games.techno.creation.evaluation import STATES, TechnoEvaluation
from core.games.techno.model import MOST_COUNTED
from core.games.techno.play import attempt, fight, harm, patches, rest
from core.games.techno.rules import UNCONSCIOUS
from core.play.actions import Action, Outcome
from core.play.magazine import Magazine
from core.play.playbook import Playbook, Status, Turn
from core.play.thrower import Thrower
from core.play.tracks import Flag, Ladder, Meter, Rung, Track

_HEALTH, _SPENT, _UPKEEP, _STATES = "Health", "Dots left tonight", "Getting by", "States"


class TechnoPlaybook(Playbook[TechnoEvaluation]):
    harm = harm.TAKE_A_HIT
    new_round = fight.NEXT_ROUND

    def own_actions(self) -> Sequence[Action]:
        now = self.now
        skills = sorted(now.dots.skills.values(), key=lambda line: line.value.label.casefold())
        return [
            *fight.fight_actions(now, self.armoury),
            harm.take_a_hit(now),
            harm.mark_injury(now),
            fight.next_round(now),
            *(self._test(line, "Skills") for line in skills if line.dots),
            *patches.patch_actions(now),
            rest.new_night(now),
            rest.new_day(now),
            harm.recover(now),
            *rest.set_spent(now),
            rest.award(now),
            *rest.dot_actions(now),
            *(self._test(line, "Skills without dots") for line in skills if not line.dots),
            attempt.retest_action(now),
        ]

    def _test(self, line: Line, group: str) -> Action:
        test = attempt.Attempt(self.now, line)
        return Action(
            f"skill:{line.id}",
            line.value.label,
            group,
            lambda picks: test.plan(attempt.their_side(picks), picks.number("retests")),
            [*attempt.opposition(), test.retests_choice()],
            attempt.figure(self.now, line),
            attempt.HOW_TO_TEST,
            faint=not line.dots,
        )

    def magazines(self) -> Sequence[Magazine]:
        return weapons.magazines(self.now)

    def _flag(self, field: str, name: str, group: str, effect: str) -> Flag:
        on = getattr(self.now.character.condition, field)
        return Flag(field.replace("_", "-"), name, group, on, self.setter(field), effect)

    def own_tracks(self) -> Sequence[Track]:
        now = self.now
        return [
            *self._health(),
            # Placed here, so that they stay in view above what is needed less often.
            *self.armoury.meters(),
            *(self._dots(line) for line in now.dots.skills.values() if now.spent(line)),
            *(self._flag(key, key.capitalize(), _STATES, text) for key, text in STATES.items()),
            *self._upkeep(),
        ]

    def _health(self) -> list[Track]:
        now, condition = self.now, self.now.character.condition
        rungs = {
            key: Rung(f"{key} {level.name}", level.brief, harm.tone_at(now, int(key)))
            for key, level in now.rules.health.items()
            if int(key) <= now.health.total
        }

        def climb(key: str, thrower: Thrower) -> Outcome:
            return harm.set_health(now, int(key), thrower)

        tracks: list[Track] = [
            Ladder("health", "Health", _HEALTH, rungs, str(now.level), climb),
            self._flag("needs_doctor", "Needs a doctor", _HEALTH, "or patches"),
            *(self._injury(key) for key in condition.injuries if key in now.rules.injuries),
        ]
        if 0 < now.level <= UNCONSCIOUS:
            tracks.append(self._flag("roused", "On their feet", _HEALTH, "for one action"))
        if used := now.dots.skills.get(condition.attacked_with):
            free = self.setter("attacked_with")
            name, effect = used.value.label, "attacked: no defence"
            tracks.append(Flag("attacked", name, _HEALTH, True, lambda _, t: free("", t), effect))
        return [*tracks, self._essence()]

    def _injury(self, key: str) -> Flag:
        mend = self.setter("injuries")
        others = [each for each in self.now.character.condition.injuries if each != key]
        name = self.now.rules.injuries[key].name
        return Flag(f"injury:{key}", name, _HEALTH, True, lambda _, dice: mend(others, dice))

    def _essence(self) -> Meter:
        now, left = self.now, max(0, self.now.essence.total)
        whole = max(0, now.essence_before_losses)

        def change(amount: int, _: Thrower) -> Outcome:
            return Outcome(with_growth(now.character, essence_lost=whole - amount))

        return Meter(
            "essence",
            "Essence",
            _HEALTH,
            left,
            None,
            change,
            most=whole,
            note="" if left else "The character passes to the GM.",
            tone="" if left else "bad",
            explanation=now.essence.explain(),
        )

    def _dots(self, line: Line) -> Meter:
        left, character = attempt.dots_left(self.now, line), self.now.character

        def change(dots: int, _: Thrower) -> Outcome:
            return Outcome(attempt.with_spent(character, line.id, line.dots - dots))

        key, why = f"dots:{line.id}", left.explain()
        return Meter(key, left.label, _SPENT, left.total, line.dots, change, explanation=why)

    def _upkeep(self) -> list[Track]:
        now, condition = self.now, self.now.character.condition
        borne, left = now.rules.creation.days_without_food, now.experience.total

        def tally(
            key: str, name: str, amount: int, change: Callable[[int, Thrower], Outcome], why: str
        ) -> Meter:
            about = Explanation(f"{name}: {amount}", note=why)
            return Meter(
                key, name, _UPKEEP, amount, None, change, 0, MOST_COUNTED, explanation=about
            )

        def earn(amount: int, _: Thrower) -> Outcome:
            earned = now.character.growth.experience + amount - left
            return Outcome(with_growth(now.character, experience=earned))

        patched = "One a day, and one more for each Medical dot of whoever applies it."
        unfed = f"Each day after the first {borne} costs a health level."
        hunger = partial(rest.go_unfed, now)
        experience = tally("experience", "Experience", max(0, left), earn, "")
        tracks: list[Track] = [
            tally(
                "patches",
                "Patches today",
                condition.patches_today,
                self.setter("patches_today"),
                patched,
            ),
            tally("hunger", "Days unfed", condition.days_unfed, hunger, unfed),
            replace(
                experience,
                most=max(left, MOST_COUNTED),
                explanation=now.experience.explain(),
                offer=rest.BUY_A_DOT if left > 0 else None,
            ),
        ]
        if lost := now.health.total - now.level:
            why = "The health levels that a Neural patch can bring back."
            net = tally(
                "net",
                "Harm from the net",
                min(lost, condition.net_harm),
                self.setter("net_harm"),
                why,
            )
            tracks.append(replace(net, most=lost))
        return tracks

    def status(self) -> Status:
        now = self.now
        if now.essence.total <= 0:
            return Status("No essence: the GM's now", "bad", out=True)
        condition, tone = now.character.condition, harm.tone_at(now, now.level)
        words = [now.state.name, *(state for state in STATES if getattr(condition, state))]
        words += ["needs a doctor"] if condition.needs_doctor and now.level > 0 else []
        tone = "caution" if tone == "good" and len(words) > 1 else tone
        # The unconscious keep their turn, to try Resolve.
        return Status(", ".join(words), tone, out=not now.level or condition.sedated)

    def health_left(self) -> float:
        return self.now.level / max(1, self.now.health.total)

    def turn(self) -> Turn:
        return Turn((0,), "All act at once")

    def figures(self) -> Sequence[Value]:
        now = self.now
        held = [w.skills[0] for w in weapons.weapons(now) if not w.magazine.stashed]
        best = {
            "Attack": [*held, *fight.unarmed_skills(now)],
            "Defence": fight.defences(now),
            "Resolve": [now.dots.skills["resolve"]],
        }
        lost = [Part("Lost", now.level - now.health.total)] if now.level < now.health.total else []
        values = [replace(now.health, parts=(*now.health.parts, *lost)), now.essence]
        for label, skills in best.items():
            value = attempt.dots_left(now, skills[0]) if skills else Value(label, ())
            values.append(replace(value, unit=PLAIN, short=label))
        return values
