"""Rolls for proficiencies, and for getting people to talk."""

from dataclasses import replace

from core.base.explanations import Part, Value
from core.base.words import slug
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.creation.training import PER_CENT
from core.games.gi.creation.vitals import ENDURANCE
from core.games.gi.model import SCORE_DICE
from core.games.gi.play import harm, rolls
from core.games.gi.rules import HIGHEST_SCORE, LOWEST_SCORE, Chance
from core.play.actions import Action, FollowUp, Outcome, Plan
from core.play.settings import Number, Picks, modifier
from core.play.thrower import Thrower

PROFICIENCIES, OTHER_ROLLS = "Proficiencies", "Talk and chance"
DODGING, DISGUISE = "dodging", "disguise"
_TRUTH = FollowUp("Is it the truth?", "truth")
_USUAL_IQ = 13


def _adjusted(value: Value, picks: Picks) -> Value:
    change = picks.number("modifier")
    return replace(value, parts=(*value.parts, *([Part("GM", change)] if change else [])))


def proficiency_actions(now: GIEvaluation) -> list[Action]:
    held = now.training.held
    own = {DISGUISE: _disguise, ENDURANCE: harm.endure, harm.MEDICAL_TRAINING: harm.mend_another}
    return [
        *(_percent(now, key, n) for key, each in held.items() for n in range(len(each.chances))),
        *(make(now, PROFICIENCIES) for key, make in own.items() if key in held),
    ]


def _action_id(key: str, chance: Chance) -> str:
    return f"chance:{key}:{slug(chance.name)}"


def _percent(now: GIEvaluation, key: str, place: int) -> Action:
    proficiency, value = now.training.held[key], now.training.chances[key][place]
    chance, later = proficiency.chances[place], proficiency.chances[place + 1 : place + 2]

    def sequel(outcome: Outcome, passed: bool, thrower: Thrower) -> Outcome:
        if not passed:
            return replace(outcome, then=[harm.TAKE_A_HIT] if key == DODGING else [])
        if chance.weapon:
            outcome = _backstab(now, chance, outcome, thrower)
        return replace(outcome, then=[FollowUp(c.name, _action_id(key, c)) for c in later])

    def plan(picks: Picks) -> Plan:
        made = rolls.roll_under(now, _adjusted(value, picks), sequel=sequel)
        if chance.weapon and not now.kit.carried(chance.weapon):
            needed = now.rules.weapons[chance.weapon].name
            return replace(made, closed=f"It takes the {needed}: add one under Gear.")
        return made

    alike = [
        c for each in now.training.held.values() for c in each.chances if c.name == chance.name
    ]
    name = chance.name + (f" ({proficiency.name})" if len(alike) > 1 else "")
    blurb, die = f"{proficiency.name}: {proficiency.blurb}", str(rolls.PERCENTILE)
    return Action(_action_id(key, chance), name, PROFICIENCIES, plan, [modifier()], die, blurb)


def _backstab(now: GIEvaluation, chance: Chance, outcome: Outcome, thrower: Thrower) -> Outcome:
    damage = now.rules.weapons[chance.weapon or ""].damage
    if (rolled := rolls.throw_damage(thrower, damage)) is None:
        return replace(outcome, lines=[*outcome.lines, rolls.describe_damage(damage, None)])
    over, times = chance.adds_strength_over, chance.damage_times
    more = 0 if over is None else max(0, now.scores.values["strength"].total - over)
    how = f"{damage} gives {rolled}" + (f", ×{times}" if times > 1 else "")
    how += f", +{more} for Strength over {over}" if more else ""
    result = rolls.with_damage(chance.name, rolled * times + more)
    return replace(outcome, result=result, lines=[*outcome.lines, f"{how}."])


def _disguise(now: GIEvaluation, group: str) -> Action:
    held, penalty = now.training.held[DISGUISE], now.rules.play.disguise_penalty

    def sequel(outcome: Outcome, seen: bool, _: Thrower) -> Outcome:
        return replace(outcome, tone="bad" if seen else "good")

    def plan(picks: Picks) -> Plan:
        parts = (Part("Their I.Q.", picks.number("their-iq")), Part(held.name, -penalty))
        theirs = Value("Onlooker", parts, note="They see through it on this or less.")
        made = rolls.roll_under(now, theirs, SCORE_DICE, ("Seen through", "Fooled"), sequel)
        # The roll is the onlooker's, so their failure is this character's success.
        seen, fooled = made.odds
        odds = [replace(fooled, tone="good"), replace(seen, tone="bad")]
        return replace(made, summary=f"They need {made.summary}", odds=odds, closed="")

    settings = [Number("their-iq", "Their I.Q.", LOWEST_SCORE, HIGHEST_SCORE, _USUAL_IQ)]
    return Action(DISGUISE, held.name, group, plan, settings, blurb=held.blurb)


def other_rolls(now: GIEvaluation) -> list[Action]:
    talk = now.scores.talk
    below = (*talk.parts, Part("It must be below that", -1))

    def talked(outcome: Outcome, passed: bool, _: Thrower) -> Outcome:
        at_gunpoint = replace(_TRUTH, label="At gunpoint: is it the truth?")
        return replace(outcome, then=[_TRUTH if passed else at_gunpoint])

    def social(
        key: str, name: str, results: tuple[str, str], blurb: str, sequel: rolls.Sequel | None
    ) -> Action:
        def plan(picks: Picks) -> Plan:
            target = _adjusted(Value(name, below), picks)
            return rolls.roll_under(now, target, SCORE_DICE, results, sequel)

        return Action(key, name, OTHER_ROLLS, plan, [modifier()], f"under {talk.text}", blurb)

    def any_chance(picks: Picks) -> Plan:
        target = Value("Chance", (Part("As the GM says", picks.number("chance")),), PER_CENT)
        return replace(rolls.roll_under(now, target), closed="")

    talking = "Whether someone will talk. At gunpoint they always do."
    truth = "Whether what they say is true. The GM may want to roll this unseen."
    return [
        social("talk", "Talk", ("They talk", "They will not talk"), talking, talked),
        social(_TRUTH.action, "Truth", ("The truth", "A lie"), truth, None),
        Action(
            "per-cent",
            "Any chance",
            OTHER_ROLLS,
            any_chance,
            [Number("chance", "Per cent", 1, 100, 50)],
            str(rolls.PERCENTILE),
            "For lock picks, shoplifting, a deadly poison and the like.",
        ),
    ]
