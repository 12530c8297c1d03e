"""The five aptitudes, what they allow, and the Hooah they give."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.base.explanations import DICE, Part, Unit, Value
from core.base.words import listed
from core.engine.ledger import Ledger
from core.games.lfod.model import APTITUDE_DIE, aptitude_key
from core.games.lfod.rules import Grade, Rules

STEP = "aptitudes"
MOST_HOOAH = 99


@dataclass(frozen=True)
class AptitudeLine:
    id: str
    name: str
    blurb: str
    value: Value
    # None until it is rolled.
    grade: Grade | None
    # The GM set it, so no roll counts.
    fixed: bool


Aptitudes = Mapping[str, AptitudeLine]


def rank_rolled(rules: Rules, face: int) -> int:
    return next(rules.rank(key) for key, grade in rules.grades.items() if face in grade.rolled_on)


def evaluate_aptitudes(ledger: Ledger, rules: Rules) -> Aptitudes:
    unit = Unit(grades=tuple(grade.name for grade in rules.grades.values()))
    lines = {}
    for aptitude_id, aptitude in rules.aptitudes.items():
        key = aptitude_key(aptitude_id)
        parts = []
        known = ledger.is_fixed(key) or ledger.is_entered(key)
        if not known and ledger.character.by_hand:
            ledger.missing(f"enter:{key}", STEP, f"Enter {aptitude.name} from the paper sheet.")
        elif not known and (roll := ledger.roll(key, APTITUDE_DIE, aptitude.name, STEP)):
            how = "Your own die showed" if roll.typed else "Rolled"
            parts = [Part(f"{how} {roll.faces[0]}", rank_rolled(rules, roll.faces[0]))]
        value = ledger.value(
            key,
            aptitude.name,
            parts,
            unit,
            least=1,
            most=len(rules.grades),
            note=chart(rules),
            awaited=True,
        )
        grade = rules.grades[rules.grade_id(value.total)] if value.parts else None
        lines[aptitude_id] = AptitudeLine(
            aptitude_id, aptitude.name, aptitude.blurb, value, grade, ledger.is_fixed(key)
        )
    return lines


def chart(rules: Rules) -> str:
    def span(faces: tuple[int, ...]) -> str:
        return f"{min(faces)}–{max(faces)}" if len(faces) > 1 else str(faces[0])

    return ", ".join(f"{span(g.rolled_on)} is {g.name}" for g in rules.grades.values()) + "."


def evaluate_hooah(ledger: Ledger, aptitudes: Aptitudes) -> Value:
    parts = [Part(f"{a.grade.name} {a.name}", a.grade.hooah) for a in aptitudes.values() if a.grade]
    note = "Extra dice to spend when a roll matters. Rest brings them back."
    return ledger.value("hooah", "Hooah", parts, DICE, most=MOST_HOOAH, note=note)


def unmet(rules: Rules, aptitudes: Aptitudes, needs: Mapping[str, str]) -> dict[str, str]:
    """The needs that known aptitudes fail. An aptitude that is not rolled yet fails none."""
    return {
        key: grade
        for key, grade in needs.items()
        if aptitudes[key].grade and aptitudes[key].value.total < rules.rank(grade)
    }


def describe_needs(rules: Rules, needs: Mapping[str, str]) -> str:
    """Such as 'Superior Guts; Average or better Brawn and Prowess'."""
    phrases = []
    for grade_id, grade in reversed(list(rules.grades.items())):
        if names := [rules.aptitudes[key].name for key in needs if needs[key] == grade_id]:
            better = "" if rules.rank(grade_id) == len(rules.grades) else " or better"
            phrases.append(f"{grade.name}{better} {listed(names)}")
    return "; ".join(phrases)
