"""A Live Free or Die character and the game's tables, for the command line."""

from typing import Any

from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import DiceLine
from core.games.lfod.rules import Rules


def report_values(now: LfodEvaluation) -> dict[str, Any]:
    character, rules, training = now.character, now.rules, now.training

    def odds(line: DiceLine) -> list[float] | None:
        pool = now.pool(line)
        return [float(pool.chance(d)) for d in rules.difficulties.values()] if pool else None

    return {
        "template": character.template,
        "attitude": character.attitude,
        "temperament": character.temperament,
        "aptitudes": {
            key: rules.grade_id(line.value.total) if line.grade else None
            for key, line in now.aptitudes.items()
        },
        "skills": {key: line.dice for key, line in training.skills.items()},
        "vehicles": list(training.vehicles),
        "hooah": now.hooah.total,
        "coolness": training.coolness.dice if training.coolness else None,
        "credits": now.credits.total,
        "load_kg": now.kit.load.total / 1000,
        "odds": {key: odds(line) for key, line in training.skills.items()},
    }


def tables(rules: Rules) -> dict[str, Any]:
    dice = rules.listing("aptitudes", "grades", "difficulties", "results")
    return dice | rules.listing("templates", "attitudes", "temperaments", "skills", "named_skills")
