"""Proficiencies, languages and martial arts."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.base.explanations import Explanation, Part, Unit, Value
from core.base.problems import Option
from core.base.words import count
from core.engine.ledger import Ledger
from core.games.gi.creation.scores import Scores
from core.games.gi.model import GICharacter
from core.games.gi.rules import Proficiency, Rules

PROFICIENCIES_STEP, TRAINING_STEP = "proficiencies", "training"
PER_CENT = Unit("%", "%")
_CERTAIN = 100


@dataclass(frozen=True)
class Training:
    options: Mapping[str, Option]
    held: Mapping[str, Proficiency]
    # By proficiency, for all of them, at the character's level.
    chances: Mapping[str, tuple[Value, ...]]
    # None for a character copied from paper.
    picks: Value | None
    names_weapon: bool
    # None without martial arts.
    martial_points: Value | None
    points_left: Value | None
    moves: Mapping[str, Option]


def _chances(proficiency: Proficiency, level: int) -> tuple[Value, ...]:
    values = []
    for chance in proficiency.chances:
        parts = [Part("Always", chance.flat)] if chance.flat else []
        if chance.per_level:
            parts.append(Part(f"{chance.per_level} a level × {level}", chance.per_level * level))
        if (over := sum(part.amount for part in parts) - _CERTAIN) > 0:
            parts.append(Part(f"Never above {_CERTAIN}", -over))
        values.append(Value(chance.name, tuple(parts), PER_CENT))
    return tuple(values)


def risk(scores: Scores, proficiency: Proficiency) -> str:
    """What may go wrong for someone below the proficiency's advised total."""
    advised, known = proficiency.advised, scores.known
    if advised and known.keys() >= set(advised.scores):
        total = sum(known[key] for key in advised.scores)
        if total < advised.total:
            names = " + ".join(scores.values[key].label for key in advised.scores)
            return f"Risks {advised.risk}: {names} is {total}, under {advised.total}"
    return ""


def evaluate_training(
    ledger: Ledger, character: GICharacter, rules: Rules, scores: Scores, level: int
) -> Training:
    chances = {key: _chances(each, level) for key, each in rules.proficiencies.items()}
    options = {
        key: Option(
            key,
            each.name,
            each.blurb,
            " · ".join(f"{value.label} {value.total}%" for value in chances[key]),
            scores.why_closed(each.needs),
            caution=risk(scores, each),
            detail=_explain_chances(each, chances[key]),
        )
        for key, each in rules.proficiencies.items()
    }
    held = {key: rules.proficiencies[key] for key in character.proficiencies if key in options}
    picks = _check_proficiencies(ledger, character, rules, options)
    names_weapon = any(each.names_weapon for each in held.values())
    if names_weapon and character.special_weapon is None:
        ledger.missing(
            "no-special-weapon", TRAINING_STEP, "Name the weapon of your Weapon proficiency."
        )
    _check_languages(ledger, character, scores)

    points = left = None
    if any(each.martial_arts for each in held.values()):
        parts = [Part(f"Level {level}", rules.points_at(level))]
        points = ledger.value(
            "martial-points", "Martial arts points", parts, most=999, note="Each round."
        )
        left = _points_left(ledger, character, rules, points)
    moves = {
        key: Option(
            key,
            move.name,
            move.effect,
            count(move.points, "point"),
            _move_closed(rules, move.points, points),
        )
        for key, move in rules.moves.items()
    }
    return Training(options, held, chances, picks, names_weapon, points, left, moves)


def _explain_chances(proficiency: Proficiency, chances: tuple[Value, ...]) -> Explanation | None:
    rows = tuple(
        (f"{value.label}: {label.lower()}", f"{amount}%")
        for value in chances
        for label, amount in value.explain().rows
    )
    return Explanation(proficiency.name, rows, "Roll this or less on d100.") if rows else None


def _check_proficiencies(
    ledger: Ledger, character: GICharacter, rules: Rules, options: Mapping[str, Option]
) -> Value | None:
    step, picked = PROFICIENCIES_STEP, dict.fromkeys(character.proficiencies)
    for key in picked:
        if (option := options.get(key)) is None:
            fault = f"These rules have no proficiency “{key}”."
            ledger.error(f"unknown-proficiency:{key}", step, fault, "Clear the picks.")
        elif option.closed:
            fault = f"{option.name} n{option.closed[1:]}."
            ledger.error(f"closed-proficiency:{key}", step, fault, "Pick another.")
        elif option.caution:
            ledger.warning(f"risky:{key}", step, f"{option.name} r{option.caution[1:]}.")
    if character.by_hand:
        return None
    picks = ledger.value(
        "proficiencies",
        "Proficiencies",
        [Part("Everyone", rules.proficiency_picks)],
        most=len(options),
    )
    if (over := len(picked) - picks.total) > 0:
        fault = f"Only {count(picks.total, 'proficiency', 'proficiencies')} may be picked."
        ledger.error("too-many-proficiencies", step, fault, f"Drop {over}.", over)
    elif over:
        more = "more " if picked else ""
        ledger.missing(
            "no-proficiencies",
            step,
            f"Pick {count(-over, f'{more}proficiency', f'{more}proficiencies')}.",
        )
    return picks


def _check_languages(ledger: Ledger, character: GICharacter, scores: Scores) -> None:
    over = len(character.languages) - scores.languages.total
    if character.by_hand or not scores.languages.parts:
        return
    if over > 0:
        fault = f"This I.Q. allows {count(scores.languages.total, 'language')} besides English."
        ledger.error("too-many-languages", TRAINING_STEP, fault, f"Drop {over}.", over)
    elif over:
        ledger.warning(
            "languages-left", TRAINING_STEP, f"You may name {count(-over, 'more language')}."
        )


def _points_left(ledger: Ledger, character: GICharacter, rules: Rules, points: Value) -> Value:
    made = [
        Part(f"{move.name} ×{times}", -move.points * times)
        for key, move in rules.moves.items()
        if (times := character.usual_round.get(key, 0))
    ]
    left = Value("Points left in the round", (*points.parts, *made))
    if left.total < 0:
        fault = f"The usual round takes {count(-left.total, 'point')} too many."
        if character.growth.routine is None:
            ledger.error("routine-too-long", TRAINING_STEP, fault, "Drop a move.", -left.total)
        else:
            ledger.warning("routine-too-long", TRAINING_STEP, f"{fault} Drop a move.")
    return left


def _move_closed(rules: Rules, cost: int, points: Value | None) -> str:
    if points is None:
        return "Needs Ninjitsu"
    if cost <= points.total:
        return ""
    return f"From level {next(n for n in range(1, 1000) if rules.points_at(n) >= cost)}"
