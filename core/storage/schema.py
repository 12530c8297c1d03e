"""The JSON Schema of today's format, generated from the models so that it cannot drift."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from core.character.model import FORMAT
from core.registry import GAMES


def character_schema() -> dict[str, Any]:
    models = [game.model for game in GAMES.values()]
    references, definitions = models_json_schema([(model, "validation") for model in models])
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": f"Muster character, format {FORMAT}",
        "type": "object",
        "required": ["format", "game"],
        "properties": {"format": {"const": FORMAT}, "game": {"enum": list(GAMES)}},
        "allOf": [
            {
                "if": {"properties": {"game": {"const": game.id}}},
                "then": references[game.model, "validation"],
            }
            for game in GAMES.values()
        ],
        **definitions,
    }
