"""Taking damage to a part of the body, and healing it."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import comb

from core.base.dice import Dice
from core.character.edits import with_condition
from core.character.model import Tone
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.creation.wounds import BodyPart, body_parts
from core.games.twilight.model import MOST_DAMAGE, TwilightCharacter
from core.games.twilight.play.attacks import FIGHT
from core.games.twilight.play.hits import Damage, throw_locations
from core.play.actions import BETWEEN, Action, FollowUp, Odds, Outcome, Plan
from core.play.settings import Choice, Number, Picks
from core.play.thrower import Thrower

TAKE_A_HIT, HEAL = "take-a-hit", "heal"
NO_BODY = "Hit capacity needs Strength, Constitution and Agility. Set them on the Build tab."
OUT = "Out of the fight"
_UNHARMED, _WOUNDED, _LIMB_LOST = "No harm", "Wounded", "Limb lost"
_TONES: dict[str, Tone] = {_UNHARMED: "", _WOUNDED: "caution", _LIMB_LOST: "bad", OUT: "bad"}
_LOCATION_DICE = {
    "8": "Roll a d8",
    "6": "Roll a d6: legs hidden",
    "4": "Roll a d4: arms hidden too",
}
_EVERYWHERE = "all"
_MOST_DAM = 30


def damage_to(part_id: str, points: int) -> FollowUp:
    given: dict[str, int | str] = {"where": part_id, "by": "points", "points": points, "armour": 0}
    return FollowUp("Damage", TAKE_A_HIT, given)


def healing_of(part_id: str, points: int) -> FollowUp:
    return FollowUp("Heal", HEAL, {"part": part_id, "healed": points})


def changed(part: BodyPart, points: int) -> BodyPart:
    """With this much more damage, or for a negative number less."""
    return replace(part, damage=max(0, part.taken + min(points, max(1, part.to_go))))


def with_parts(character: TwilightCharacter, *parts: BodyPart) -> TwilightCharacter:
    damage = {**character.condition.damage, **{part.id: part.damage for part in parts}}
    return with_condition(character, damage={key: n for key, n in damage.items() if n})


def _loss(part: BodyPart) -> str:
    return OUT if part.location.vital else _LIMB_LOST


def _chance_to_reach(damage: Damage, least: int) -> Fraction:
    if damage.dice is None:
        return Fraction(damage.points >= least)
    # The ways for the dice to total less, counted by inclusion and exclusion.
    dice, sides, most = damage.dice.count, damage.dice.sides, least - damage.points - 1
    ways = sum(
        (-1) ** over * comb(dice, over) * comb(most - over * sides, dice)
        for over in range(dice + 1)
        if most - over * sides >= dice
    )
    return 1 - Fraction(ways, sides**dice)


def _odds(exposed: list[BodyPart], damage: Damage, armour: int) -> list[Odds]:
    """`exposed` has a part for each face of the location die."""
    chances = dict.fromkeys(_TONES, Fraction(0))
    harmed = _chance_to_reach(damage, armour + 1)
    for part in exposed:
        share = Fraction(1, len(exposed))
        lost = _chance_to_reach(damage, armour + max(1, part.to_go))
        chances[_UNHARMED] += share * (1 - harmed)
        chances[_WOUNDED] += share * (harmed - lost)
        chances[_loss(part)] += share * lost
    return [Odds(name, chance, _TONES[name]) for name, chance in chances.items()]


def _suffer(character: TwilightCharacter, part: BodyPart, points: int) -> Outcome:
    name = part.location.name
    if points <= 0:
        return Outcome(character, _UNHARMED, lines=[f"{name}: the armour stops it."])
    after = changed(part, points)
    character = with_parts(character, after)
    if not after.lost:
        lines = [f"{after.describe()}."]
        return Outcome(character, f"{name} takes {points}", "caution", lines, counts_as=_WOUNDED)
    lines = [f"{points} damage; it could take only {part.to_go}."]
    lines += [f"{OUT}: dead or dying, as the referee rules."] if part.location.vital else []
    return Outcome(character, f"{name} lost", "bad", lines, counts_as=_loss(part))


def _names(now: TwilightEvaluation) -> Mapping[str, str]:
    return {key: each.name for key, each in now.rules.locations.items()}


def take_a_hit(now: TwilightEvaluation) -> Action:
    parts, rules = body_parts(now), now.rules
    settings: list[Choice | Number] = [
        Choice("where", "Where", {**_LOCATION_DICE, **_names(now)}),
        Choice("by", "Damage", {"dice": "Roll it", "points": "It is known"}),
        Number("dam", "DAM", 1, _MOST_DAM, 2, note="Their weapon's d6s.", only_if=("by", ["dice"])),
        Number("points", "Points", 1, MOST_DAMAGE, 5, only_if=("by", ["points"])),
        Number("armour", "Armour", 0, MOST_DAMAGE, note="Points that the referee takes off."),
    ]

    def plan(picks: Picks) -> Plan:
        if not parts:
            return Plan("No hit capacity yet", lambda _: Outcome(now.character), closed=NO_BODY)
        where, armour = picks.text("where"), picks.number("armour")
        rolled = picks.text("by") == "dice"
        damage = (
            Damage(Dice(picks.number("dam"), 6)) if rolled else Damage(None, picks.number("points"))
        )
        sides = int(where) if where in _LOCATION_DICE else 0
        exposed = [parts[rules.location_at(face + 1)] for face in range(sides)] or [parts[where]]

        def run(thrower: Thrower) -> Outcome:
            key = throw_locations(thrower, rules, sides, 1)[0] if sides else where
            outcome = _suffer(now.character, parts[key], damage.throw(thrower, "Damage") - armour)
            given = {each.key: picks.number(each.key) for each in settings[2:]}
            again = FollowUp(
                "Another hit", TAKE_A_HIT, {**given, "where": where, "by": picks.text("by")}
            )
            return replace(outcome, then=[again] if sides else [])

        place = f"a d{sides} location" if sides else f"the {parts[where].location.name.lower()}"
        odds = _odds(exposed, damage, armour) if rolled or sides else []
        return Plan(f"{damage} damage to {place}", run, odds)

    blurb = "If you know the place and the damage, click that part of the body instead."
    return Action(TAKE_A_HIT, "Take a hit", FIGHT, plan, settings, "", blurb, "Take it", True)


def heal(now: TwilightEvaluation) -> Action:
    parts = body_parts(now)

    def plan(picks: Picks) -> Plan:
        where, points = picks.text("part"), picks.number("healed")
        chosen = [
            p for p in parts.values() if p.id == where or (where == _EVERYWHERE and not p.lost)
        ]
        healed = [changed(part, -points) for part in chosen if part.damage]
        lines = [f"{part.describe()}." for part in healed]
        place = "every hurt part" if where == _EVERYWHERE else f"the {_names(now)[where].lower()}"
        result = "Healed" if healed else "Nothing to heal"
        return Plan(
            f"Up to {points:,} back on {place}",
            lambda _: Outcome(
                with_parts(now.character, *healed), result, "good" if healed else "", lines
            ),
            caution="This brings back a lost part." if any(part.lost for part in chosen) else "",
        )

    settings: list[Choice | Number] = [
        Choice("part", "Where", {_EVERYWHERE: "Every hurt part", **_names(now)}),
        Number("healed", "Points", 1, MOST_DAMAGE, 1, note="As the referee says."),
    ]
    blurb = "For treatment or rest. A lost part is healed only when it is named."
    return Action(HEAL, "Heal", BETWEEN, plan, settings, blurb=blurb, verb="Heal", shared=True)
