"""Being hit, keeping one's nerve, and getting back into the fight."""

from dataclasses import replace
from fractions import Fraction

from core.base.explanations import Part
from core.base.words import count
from core.character.edits import with_condition
from core.character.model import Tone
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.model import LfodCharacter
from core.games.lfod.play.fight import FIGHT, TAKE_A_HIT
from core.games.lfod.play.pool import SkillRoll, spread
from core.games.lfod.play.tasks import STANDARD, difficulty_choice, task
from core.play.actions import Action, FollowUp, Odds, Outcome, Plan
from core.play.settings import Choice, Number, Picks
from core.play.thrower import Thrower
from core.play.tracks import Rung

# Mildest first.
WOUNDS = {
    "unhurt": Rung("Unhurt", "", "good"),
    "wounded": Rung("Wounded", "−1 die to every roll", "caution"),
    "ineffective": Rung("Ineffective", "cannot act", "bad"),
    "killed": Rung("Killed", "", "bad"),
    "blown-away": Rung("Blown away", "", "bad"),
}
NERVES = {
    "steady": Rung("Steady", "", "good"),
    "shaken": Rung("Shaken", "−1 die to attack", "caution"),
    "frozen": Rung("Frozen", "cannot act", "bad"),
}
_FLINCH = "flinch"
# By how many GOs Toughness falls short of the damage rating.
_SHORT_BY = (_FLINCH, "wounded", "ineffective", "killed", "killed", "blown-away")
_EFFECTS = {
    "unhurt": "By luck, it does no harm.",
    "Pained": "No action this turn or the next.",
    "Suppressed": "No action until a Standard Coolness roll is passed.",
    "wounded": "Down until a Standard Toughness roll is passed; then one die fewer until healed.",
    "ineffective": "Down, and able to do nothing until healed. Needs a medic quickly.",
    "killed": "Only a surgeon's help within a minute could change that.",
    "blown-away": "Nothing can be done.",
}
_MOST_RATING = 20
_GET_UP = FollowUp("Try to get up", "get-up")
_RALLY = FollowUp("Roll Coolness", "rally")


def harm_from(gos: int, rating: int) -> str:
    return "unhurt" if gos > rating else _SHORT_BY[min(rating - gos, len(_SHORT_BY) - 1)]


def _suffer(character: LfodCharacter, harm: str, *, suppresses: bool) -> LfodCharacter:
    if harm == _FLINCH:
        suppressed = suppresses or character.condition.suppressed
        return with_condition(character, pained=True, suppressed=suppressed)
    worst = max(harm, character.condition.wound, key=list(WOUNDS).index)
    if harm == worst == "wounded":
        return with_condition(character, wound=worst, down=True, pained=True)
    return with_condition(
        character, wound=worst, down=character.condition.down and worst == "wounded"
    )


def take_a_hit(now: LfodEvaluation) -> Action:
    roll = SkillRoll(now, now.training.skills["toughness"], "reaction")
    kinds = {"shot": "A shot or blow", "burst": "Automatic or blast"}
    settings = [
        Number("rating", "Damage", 0, _MOST_RATING, 4, note="The damage rating.", lasting=True),
        Choice("by", "From", kinds, lasting=True),
        Number("armour", "Armour", 0, _MOST_RATING, note="Dice that the GM gives.", lasting=True),
        *roll.settings(),
    ]

    def plan(picks: Picks) -> Plan:
        hand, rating = (
            roll.hand(picks, [Part("Armour", picks.number("armour"))]),
            picks.number("rating"),
        )
        # Someone who never rolls Coolness cannot be kept down by it.
        suppresses = picks.text("by") == "burst" and now.training.coolness is not None
        flinch = Rung("Suppressed" if suppresses else "Pained", tone="caution")
        rungs = {"unhurt": WOUNDS["unhurt"], _FLINCH: flinch, **WOUNDS}
        chances = dict.fromkeys(rungs, Fraction(0))
        for gos, chance in enumerate(spread(hand.dice, hand.grade)):
            chances[harm_from(gos, rating)] += chance

        def tone(harm: str) -> Tone:
            return (
                "good" if harm == _FLINCH else "caution" if harm == "wounded" else rungs[harm].tone
            )

        def run(thrower: Thrower) -> Outcome:
            gos, after, paid = hand.throw(thrower)
            harm = harm_from(gos, rating)
            after = _suffer(after, harm, suppresses=suppresses)
            why = f"{count(gos, 'GO')} against damage rating {rating}."
            effect = _EFFECTS[flinch.name if harm == _FLINCH else harm]
            then = ([_GET_UP] if after.condition.down else []) + (
                [_RALLY] if after.condition.suppressed else []
            )
            return Outcome(after, rungs[harm].name, rungs[harm].tone, [why, effect, *paid], then)

        odds = [Odds(rung.name, chances[harm], tone(harm)) for harm, rung in rungs.items()]
        return Plan(f"{hand} against rating {rating}", run, odds, hand.value.explain())

    blurb = "Toughness against the damage rating. The chance shown is of escaping a wound."
    return Action(TAKE_A_HIT, "Take a hit", FIGHT, plan, settings, roll.figure(), blurb)


def _recovery(roll: SkillRoll, offer: FollowUp, name: str, state: str) -> Action:
    """A Standard roll that ends a state, to be tried each turn."""

    def sequel(outcome: Outcome, margin: int) -> Outcome:
        if margin < 0:
            lines = [*outcome.lines, f"Still {state}."]
            return replace(outcome, lines=lines, then=[replace(offer, label="Try again next turn")])
        after = with_condition(outcome.character, **{state: False})
        return replace(outcome, character=after, lines=[*outcome.lines, f"No longer {state}."])

    def plan(picks: Picks) -> Plan:
        return task(roll, roll.hand(picks), roll.now.rules.difficulties[STANDARD], sequel)

    blurb = f"A Standard roll of {roll.line.name}, once a turn."
    return Action(offer.action, name, FIGHT, plan, roll.settings(), roll.figure(), blurb)


def _coolness(roll: SkillRoll) -> Action:
    rules = roll.now.rules

    def sequel(outcome: Outcome, margin: int) -> Outcome:
        if margin >= 0:
            return replace(outcome, lines=[*outcome.lines, "Nerve holds."])
        lost = "shaken" if margin == -1 else "frozen"
        worst = max(lost, roll.now.character.condition.nerve, key=list(NERVES).index)
        line = f"{NERVES[worst].name}: {NERVES[worst].effect} for the rest of the fight."
        after = with_condition(outcome.character, nerve=worst)
        return replace(outcome, character=after, lines=[*outcome.lines, line])

    def plan(picks: Picks) -> Plan:
        return task(roll, roll.hand(picks), rules.difficulties[picks.text("danger")], sequel)

    blurb = "When first under fire, facing armour or gas, at half losses, or before a deadly act."
    settings = [difficulty_choice(rules, "danger"), *roll.settings()]
    return Action("coolness", roll.line.name, FIGHT, plan, settings, roll.figure(), blurb)


def nerve_and_recovery(now: LfodEvaluation) -> list[Action]:
    condition, actions = now.character.condition, []
    if now.training.coolness:
        roll = SkillRoll(now, now.training.coolness, "reaction")
        actions.append(_coolness(roll))
        if condition.suppressed:
            actions.append(_recovery(roll, _RALLY, "End suppression", "suppressed"))
    if condition.down:
        roll = SkillRoll(now, now.training.skills["toughness"], "reaction")
        actions.append(_recovery(roll, _GET_UP, "Get up", "down"))
    return actions
