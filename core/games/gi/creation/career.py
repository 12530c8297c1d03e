"""Class, level and experience, Health, and the attack matrix."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from core.base.explanations import Part, Value
from core.base.problems import Option
from core.base.words import listed, signed
from core.engine.ledger import Ledger
from core.games.gi.creation import scores as score_rules
from core.games.gi.creation.scores import Scores
from core.games.gi.model import HIGHEST_LEVEL, GICharacter
from core.games.gi.rules import CharacterClass, Rules

STEP = "class"


@dataclass(frozen=True)
class Career:
    chosen: CharacterClass | None
    options: Mapping[str, Option]
    none_fits: bool
    experience: Value
    level: Value
    # Both before any experience was earned in play.
    built_experience: int
    built_level: int
    # None at the top of the table, and before a class is chosen.
    to_next_level: Value | None
    health: Value
    # The roll needed against defenders of level 1 and up.
    attack: tuple[Value, ...]


def evaluate_career(ledger: Ledger, character: GICharacter, rules: Rules, scores: Scores) -> Career:
    options = {
        key: Option(key, each.name, each.blurb, _facts(rules, each), scores.why_closed(each.needs))
        for key, each in rules.classes.items()
    }
    chosen = rules.classes.get(character.character_class or "")
    none_fits = all(option.closed for option in options.values())
    way_out = "Roll the scores afresh, or have the GM adjust one." if none_fits else ""
    if none_fits and not chosen:
        fault = f"No class fits: one needs {listed(_easiest_needs(rules), 'or')}."
        ledger.error("no-class-fits", score_rules.STEP, fault, way_out)
    ledger.check_choice(STEP, "class", character.character_class, options, way_out)
    experience, level, gained = _standing(ledger, character, chosen)
    to_next = None
    if chosen and level.total < rules.top_level:
        needed = Part(f"Level {level.total + 1}", chosen.experience[level.total])
        held = Part("Experience", -min(needed.amount, experience.total))
        to_next = Value("To the next level", (needed, held))
    defenders = range(1, rules.top_level + 1)
    attack = tuple(roll_needed(rules, level.total, defender) for defender in defenders)
    return Career(
        chosen,
        options,
        none_fits,
        experience,
        level,
        experience.total - character.growth.experience,
        level.total - gained,
        to_next,
        _health(ledger, scores, chosen),
        attack,
    )


def why_none_fits(rules: Rules) -> str:
    needs = _easiest_needs(rules)
    odds = [rules.text("steps.no_class_odds")] if needs == _easiest_needs(Rules.standard()) else []
    return " ".join([rules.text("steps.no_class", needs=needs), *odds])


def roll_needed(rules: Rules, attacker: int, defender: int) -> Value:
    """A cell of the attack matrix."""
    parts = (
        Part("Base", rules.even_odds),
        Part("Their level", defender),
        Part("Your level", -attacker),
    )
    note = "Roll this or more, with your bonus and their Defence added."
    return Value(f"To hit level {defender}", parts, note=note, short=str(defender))


def _facts(rules: Rules, each: CharacterClass) -> str:
    bonus = f" · {signed(each.health)}\u00a0Health" if each.health else ""
    return _worded(rules, each.needs) + bonus


def _worded(rules: Rules, needs: Mapping[str, int]) -> str:
    return listed(f"{rules.scores[key].name} {least}" for key, least in needs.items())


def _standing(
    ledger: Ledger, character: GICharacter, chosen: CharacterClass | None
) -> tuple[Value, Value, int]:
    """Experience, level, and how many of the levels were gained in play."""
    start = character.start_level
    earned = Part(f"Starts at level {start}", chosen.experience[start - 1] if chosen else 0)
    if character.experience is not None:
        earned = Part("As typed", character.experience)
    experience = built = ledger.value("experience", "Experience", [earned])
    if since := character.growth.experience:
        experience = replace(built, parts=(*built.parts, Part("Earned in play", since)))
    parts, gained = [Part("As picked", start)], 0
    if chosen:
        levels = chosen.level_with(built.total)
        parts = [Part(f"{chosen.name} with {built.total:,} experience", levels)]
        if not (ledger.is_fixed("level") or ledger.is_entered("level")):
            gained = chosen.level_with(experience.total) - levels
        parts += [Part(f"{since:,} experience earned in play", gained)] if gained else []
    note = f"Muster default: {chosen.name} {listed(chosen.ours)}." if chosen and chosen.ours else ""
    level = ledger.value("level", "Level", parts, least=1, most=HIGHEST_LEVEL, note=note)
    return experience, level, gained


def _health(ledger: Ledger, scores: Scores, chosen: CharacterClass | None) -> Value:
    parts = []
    if scores.health_roll.parts:
        parts = [Part("Health roll", scores.health_roll.total)]
        parts += [Part("Stamina", scores.health_bonus.total)] if scores.health_bonus.parts else []
        parts += [Part(chosen.name, chosen.health)] if chosen and chosen.health else []
    health = ledger.value("health", "Health", parts, least=1, most=9999, awaited=True)
    if ledger.character.by_hand and not health.parts:
        ledger.missing("enter:health", score_rules.STEP, "Enter Health from the paper sheet.")
    return health


def _easiest_needs(rules: Rules) -> list[str]:
    """Those of each class, but none that asks all that another does and more."""
    needs = [each.needs for each in rules.classes.values()]

    def is_harder(one: Mapping[str, int], other: Mapping[str, int]) -> bool:
        return one != other and all(one.get(key, 0) >= least for key, least in other.items())

    easiest = (one for one in needs if not any(is_harder(one, other) for other in needs))
    return list(dict.fromkeys(_worded(rules, one) for one in easiest))
