"""Aimed fire, bursts, throws and blows."""

from dataclasses import replace
from functools import partial

from core.base.dice import Dice, chance_of_at_least, chance_of_exactly
from core.base.explanations import Part, Value
from core.base.words import count
from core.engine.kit import Owned
from core.games.twilight.creation import derived
from core.games.twilight.creation.arms import band_metres, carried_weapons, weapon_of
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.entries import Weapon
from core.games.twilight.play.d12 import MODIFIER, Target
from core.games.twilight.play.hits import COVER, Damage, damage_of, land
from core.play import gear
from core.play.actions import Action, Odds, Outcome, Plan
from core.play.ammunition import Armoury
from core.play.settings import Choice, Picks, Setting
from core.play.thrower import Thrower

FIGHT = "Fight"
_MELEE = "armed"
_USUAL_BAND = "medium"
# The odds of a burst lump together this many hits and more.
_MANY_HITS = 5
_MISSED = "Missed"


def aimed_needs(now: TwilightEvaluation, skill_id: str, band: str) -> Value | None:
    """None where the skill is too low for the range."""
    level = now.skills[skill_id].total
    if skill_id in now.base_hit:
        return now.base_hit[skill_id][list(now.rules.range_bands).index(band)]
    part = derived.counted_at(level, _USUAL_BAND if skill_id == _MELEE else band)
    return derived.needed_after(part) if part else None


def usual_attack(now: TwilightEvaluation) -> Value:
    """The roll needed with the first weapon at hand, at medium range."""
    skills = (weapon_of(line).skill for line in carried_weapons(now).values())
    skill_id = next(filter(None, skills), "")
    return (aimed_needs(now, skill_id, _USUAL_BAND) if skill_id else None) or now.unarmed_hit


def _hits_name(hits: int, dice: int) -> str:
    if hits >= _MANY_HITS < dice:
        return f"{_MANY_HITS} or more hits"
    return count(hits, "hit") if hits else _MISSED


def _burst_odds(target: Target, dice: int) -> list[Odds]:
    return [
        Odds(
            _hits_name(hits, dice),
            (chance_of_at_least if hits == _MANY_HITS else chance_of_exactly)(
                hits, dice, target.chance
            ),
            "good" if hits else "bad",
        )
        for hits in range(min(dice, _MANY_HITS), -1, -1)
    ]


def _strike(
    now: TwilightEvaluation, target: Target, damage: Damage | None, picks: Picks, thrower: Thrower
) -> Outcome:
    (face,) = target.throw(thrower, "To hit")
    if not target.passes(face):
        return Outcome(now.character, _MISSED, "bad", [target.why(face)])
    result = "Hit"
    if damage:
        ((place, points),) = land(thrower, now.rules, damage, picks.number("cover"), 1)
        result = f"Hit: {place.lower()}, {points} damage"
    return Outcome(now.character, result, "good", [target.why(face)], counts_as="Hit")


class _Attacks:
    """All that can be done with one weapon."""

    def __init__(self, now: TwilightEvaluation, armoury: Armoury, line: Owned) -> None:
        self._now, self._armoury, self._line = now, armoury, line
        self._weapon: Weapon = weapon_of(line)
        self._damage = damage_of(self._weapon)

    def actions(self) -> list[Action]:
        now, weapon, key = self._now, self._weapon, self._line.key
        bands = {band: each.name for band, each in now.rules.range_bands.items()}
        reach = Choice("range", "Range", bands, _USUAL_BAND, True, lasting=True)
        settings: list[Setting] = [
            replace(reach, hidden=weapon.skill == _MELEE),
            replace(COVER, hidden=self._damage is None),
            MODIFIER,
        ]
        does = f"Each hit does {self._damage}." if self._damage else ""
        if not self._damage and any(map(str.isalnum, weapon.damage)):
            does = f"DAM {weapon.damage}, for the referee to apply."
        blurb = " ".join(filter(None, [does, weapon.blurb]))
        name = weapon.name + (", aimed" if weapon.burst else "")
        if weapon.expended:
            name += f" ×{now.kit.carried(key)}"
        aimed = Action(f"attack:{key}", name, FIGHT, self._aimed, settings, str(self._damage or ""))
        if not weapon.skill:
            skills = {each: now.rules.short_name(each) for each in (*derived.AIMED_SKILLS, _MELEE)}
            usual = "rifle" if weapon.range_m or weapon.magazine or weapon.rof else _MELEE
            aimed = replace(aimed, settings=[Choice("skill", "Skill", skills, usual), *settings])
        actions = [replace(aimed, blurb=blurb)]
        if weapon.burst:
            name, figure = f"{weapon.name}, burst", f"ROF {weapon.burst}"
            blurb = f"Skill plays no part in automatic fire. {blurb}"
            actions.append(
                Action(f"burst:{key}", name, FIGHT, self._burst, settings, figure, blurb)
            )
        return actions

    def _within(self, band: str, skill_id: str) -> str:
        metres = band_metres(self._now, self._weapon)[band]
        return f", within {metres:,} m" if metres and skill_id != _MELEE else ""

    def _aimed(self, picks: Picks) -> Plan:
        now, band = self._now, picks.text("range")
        skill_id = self._weapon.skill or picks.text("skill")
        needed = aimed_needs(now, skill_id, band)
        if needed is None:
            skill = now.skills[skill_id]
            why = f"{skill.label} {skill.total} cannot reach Extreme range. Choose a nearer one."
            return Plan("Out of reach", lambda _: Outcome(now.character), closed=why)
        target = Target(needed, picks.number("modifier"))
        return Plan(
            target.summary() + self._within(band, skill_id),
            lambda thrower: self._spend(_strike(now, target, self._damage, picks, thrower), 1),
            target.odds("Hit", _MISSED),
            target.explain(),
            self._armoury.lacking(self._line.key),
        )

    def _burst(self, picks: Picks) -> Plan:
        now, band = self._now, self._now.rules.range_bands[picks.text("range")]
        needed = Value("Automatic fire", (Part(f"{band.name} range", band.automatic),))
        target, rof = Target(needed, picks.number("modifier")), self._weapon.burst
        dice = min(rof, self._armoury.loaded(self._line.key) or rof)

        def run(thrower: Thrower) -> Outcome:
            hits = sum(map(target.passes, target.throw(thrower, "To hit", dice)))
            lines = [f"{hits} of {count(dice, 'die', 'dice')} reached {band.automatic}."]
            result = count(hits, "hit") if hits else _MISSED
            if hits and self._damage:
                landed = land(thrower, now.rules, self._damage, picks.number("cover"), hits)
                lines.append(", ".join(f"{place} {points}" for place, points in landed) + ".")
                result += f", {sum(points for _, points in landed)} damage"
            name = _hits_name(hits, dice)
            outcome = Outcome(now.character, result, "good" if hits else "bad", lines, (), name)
            return self._spend(outcome, dice)

        return Plan(
            target.summary(dice) + self._within(picks.text("range"), self._weapon.skill),
            run,
            _burst_odds(target, dice),
            target.explain(),
            self._armoury.lacking(self._line.key),
            f"A short burst: only {count(dice, 'round')} left." if dice < rof else "",
        )

    def _spend(self, outcome: Outcome, rounds: int) -> Outcome:
        key = self._line.key
        lines, then = self._armoury.after_firing(key, rounds)
        after = self._armoury.fire(outcome.character, key, rounds)
        if self._weapon.expended:
            after = gear.add(after, self._line.item, -1)
            lines.append(f"One used, {self._now.kit.carried(key) - 1} left.")
        return replace(outcome, character=after, lines=[*outcome.lines, *lines], then=then)


def _unarmed(now: TwilightEvaluation) -> Action:
    bonus = Dice(1, 4) if derived.has_bonus_d4(now.skills["unarmed"].total) else None
    damage = Damage(bonus, now.body.unarmed_damage.total if now.body else 0)

    def plan(picks: Picks) -> Plan:
        target = Target(now.unarmed_hit, picks.number("modifier"))
        run = partial(_strike, now, target, damage, picks)
        return Plan(target.summary(), run, target.odds("Hit", _MISSED), target.explain())

    blurb = f"A hit does {damage}: STR × skill ÷ 10, and 1d4 more from skill 8."
    return Action("unarmed", "Unarmed", FIGHT, plan, [COVER, MODIFIER], str(damage), blurb)


def attack_actions(now: TwilightEvaluation, armoury: Armoury) -> list[Action]:
    lines = carried_weapons(now).values()
    return [*(a for line in lines for a in _Attacks(now, armoury, line).actions()), _unarmed(now)]
