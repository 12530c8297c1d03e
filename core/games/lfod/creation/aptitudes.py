"""The five aptitudes, what they allow, and the Hooah they give."""

from collections.abc import Mapping

from core.base.explanations import DICE, Part, Unit, Value
from core.base.words import listed
from core.games.lfod.model import APTITUDE_DIE, LfodLedger, aptitude_key
from core.games.lfod.rules import Rules

STEP = "aptitudes"
MOST_HOOAH = 99


class AptitudeLine:
    def __init__(self, ledger: LfodLedger, aptitude_id: str, unit: Unit, note: str) -> None:
        rules, key, parts = ledger.rules, aptitude_key(aptitude_id), []
        aptitude = rules.aptitudes[aptitude_id]
        self.id, self.name, self.blurb = aptitude_id, aptitude.name, aptitude.blurb
        # The GM set it, so no roll counts.
        self.fixed = ledger.is_fixed(key)
        known = self.fixed or ledger.is_entered(key)
        if not known and ledger.character.by_hand:
            ledger.not_entered(key, self.name, STEP)
        elif not known and (roll := ledger.roll(key, APTITUDE_DIE, self.name, STEP)):
            how = "Your own die showed" if roll.typed else "Rolled"
            parts = [Part(f"{how} {roll.faces[0]}", rank_rolled(rules, roll.faces[0]))]
        self.value = ledger.value(
            key, self.name, parts, unit, least=1, most=len(rules.grades), note=note, awaited=True
        )
        # None until it is rolled.
        self.grade = rules.grades[rules.grade_id(self.value.total)] if self.value.parts else None


Aptitudes = Mapping[str, AptitudeLine]


def rank_rolled(rules: Rules, face: int) -> int:
    return next(rules.rank(key) for key, grade in rules.grades.items() if face in grade.rolled_on)


def evaluate_aptitudes(ledger: LfodLedger) -> Aptitudes:
    unit = Unit(grades=tuple(grade.name for grade in ledger.rules.grades.values()))
    note = chart(ledger.rules)
    return {key: AptitudeLine(ledger, key, unit=unit, note=note) for key in ledger.rules.aptitudes}


def chart(rules: Rules) -> str:
    def span(faces: tuple[int, ...]) -> str:
        return f"{min(faces)}–{max(faces)}" if len(faces) > 1 else str(faces[0])

    return ", ".join(f"{span(g.rolled_on)} is {g.name}" for g in rules.grades.values()) + "."


def evaluate_hooah(ledger: LfodLedger, aptitudes: Aptitudes) -> Value:
    parts = [Part(f"{a.grade.name} {a.name}", a.grade.hooah) for a in aptitudes.values() if a.grade]
    note = ledger.rules.text("creation.hooah")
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
