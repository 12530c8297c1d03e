"""A Twilight: 2000 character and the game's tables, for the command line."""

from typing import Any

from core.base.explanations import Value
from core.games.twilight.creation.derived import has_bonus_d4
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.creation.wounds import body_parts
from core.games.twilight.rules import Rules


def _number(value: Value | None) -> int | None:
    return value.known if value else None


def report_values(now: TwilightEvaluation) -> dict[str, Any]:
    character, body = now.character, now.body
    return {
        "nationality": character.nationality,
        "sex": character.sex,
        "attributes": {key: _number(value) for key, value in now.attributes.items()},
        "terms": [
            {
                "career": lived.term.career,
                "military": bool(lived.career and lived.career.military),
                "war": lived.term.war,
            }
            for lived in now.life.terms
        ],
        "age": _number(now.age),
        "rank": now.rank.text if now.rank else None,
        "initiative": body and body.initiative.total,
        "hit_capacity": body and {part: value.total for part, value in body.hit_capacity.items()},
        "damage": {key: part.taken for key, part in body_parts(now).items()},
        "load_kg": body and body.load.total,
        "weight_kg": body and _number(body.weight),
        "throw_m": body and body.throw.total,
        "rads": _number(now.rads),
        "skills": {key: value.total for key, value in now.skills.items()},
        "base_hit": {key: [_number(n) for n in numbers] for key, numbers in now.base_hit.items()},
        "unarmed": {
            "hit": now.unarmed_hit.total,
            "damage": body and body.unarmed_damage.total,
            "bonus_d4": has_bonus_d4(now.skills["unarmed"].total),
        },
        "money": now.money.total,
        "carried_kg": now.kit.load.total / 1000,
    }


def tables(rules: Rules) -> dict[str, Any]:
    listed = rules.listing(
        "attributes", "nationalities", "skills", "services", "careers", "range_bands", "locations"
    )
    for entry in listed["careers"]:
        entry["military"] = rules.careers[entry["id"]].military
        del entry["habit"]
    return listed
