"""Everything that follows from a Live Free or Die character's rolls and choices."""

from collections import Counter
from dataclasses import dataclass

from core.base.explanations import Value
from core.base.words import count
from core.engine.evaluation import Evaluation, close_ledger
from core.engine.ledger import Ledger
from core.games.lfod.creation.aptitudes import Aptitudes, evaluate_aptitudes, evaluate_hooah
from core.games.lfod.creation.background import Background, evaluate_background
from core.games.lfod.creation.equipment import (
    Attack,
    Load,
    combat_dice,
    evaluate_credits,
    evaluate_kit,
    list_attacks,
)
from core.games.lfod.creation.odds import Pool
from core.games.lfod.creation.skills import UNTRAINED, DiceLine, Training, evaluate_training
from core.games.lfod.model import LfodCharacter
from core.games.lfod.rules import Rules


@dataclass(frozen=True)
class LfodEvaluation(Evaluation):
    character: LfodCharacter
    rules: Rules
    aptitudes: Aptitudes
    hooah: Value
    background: Background
    training: Training
    credits: Value
    load: Load
    attacks: tuple[Attack, ...]

    def pool(self, line: DiceLine, aptitude_id: str | None = None) -> Pool | None:
        """The dice rolled on the given aptitude, or else on the best one. None if unrolled."""
        grades = [self.aptitudes[key].grade for key in line.aptitudes if aptitude_id in (None, key)]
        best = max(filter(None, grades), key=lambda grade: grade.go_faces, default=None)
        return Pool(line.dice, best) if best else None

    def skills_of(self, aptitude_id: str) -> list[DiceLine]:
        return [line for line in self.training.skills.values() if aptitude_id in line.aptitudes]


def evaluate(character: LfodCharacter, rules: Rules) -> LfodEvaluation:
    ledger = Ledger(character, rules.switches)
    aptitudes = evaluate_aptitudes(ledger, rules)
    hooah = evaluate_hooah(ledger, aptitudes)
    background = evaluate_background(ledger, character, rules, aptitudes)
    training = evaluate_training(ledger, character, rules, background)
    credits = evaluate_credits(ledger, rules, background, training)
    kit, load = evaluate_kit(ledger, rules, credits)

    template = background.template.name if background.template else ""
    outlook = [chosen.name for chosen in (background.attitude, background.temperament) if chosen]
    coolness = [training.coolness.value] if training.coolness else []
    attacks = tuple(list_attacks(rules, kit, aptitudes, background, training))
    skills = training.skills
    fighting = [
        combat_dice("Defence", skills["dodge"], background, attack=False),
        combat_dice("Hand to hand", skills["combatives"], background, attack=True),
        *(
            combat_dice(f"{skills[key].name} attack", skills[key], background, attack=True)
            for key in dict.fromkeys(attack.skill_id for attack in attacks if attack.skill_id)
        ),
    ]
    key_values = (hooah, *coolness, *([] if character.by_hand else [credits]), kit.load, *fighting)
    return LfodEvaluation(
        findings=close_ledger(ledger, rules),
        kit=kit,
        load_name=load.name,
        summaries={
            "aptitudes": _sum_up_aptitudes(aptitudes),
            "template": template,
            "outlook": ", ".join(outlook),
            "skills": _sum_up_skills(training),
            "gear": f"{kit.left.text} left" if kit.left else load.name if kit.lines else "",
        },
        headline=" · ".join([template or "No template yet", *outlook]),
        key_values=key_values,
        strip=(),
        so_far={
            "Aptitudes": tuple(line.value for line in aptitudes.values()),
            "In play": key_values,
            "Skills": tuple(line.value for line in skills.values() if line.dice > UNTRAINED),
        },
        character=character,
        rules=rules,
        aptitudes=aptitudes,
        hooah=hooah,
        background=background,
        training=training,
        credits=credits,
        load=load,
        attacks=attacks,
    )


def _sum_up_aptitudes(aptitudes: Aptitudes) -> str:
    known = sorted((a for a in aptitudes.values() if a.grade), key=lambda a: -a.value.total)
    if len(known) < len(aptitudes):
        return f"{len(known)} of {len(aptitudes)}" if known else ""
    grades = Counter(line.value.text for line in known if line.value.total != 2)
    return ", ".join(f"{n} {name}" for name, n in grades.items()) or f"All {known[0].value.text}"


def _sum_up_skills(training: Training) -> str:
    if training.left is None:
        trained = sum(line.dice > UNTRAINED for line in training.skills.values())
        return count(trained, "skill") if trained > 1 else ""
    return f"{training.spent} of {training.spent + training.left.total} dice spent"
