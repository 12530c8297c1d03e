"""Reads a game's tables from resources/rules."""

import tomllib
from typing import Any, TypeVar

from core.model import Frozen
from resources import resource

R = TypeVar("R", bound=Frozen)


def load_rules(game_id: str, model: type[R]) -> R:
    """Each TOML file in the game's folder supplies some of the model's top-level fields."""
    tables: dict[str, Any] = {}
    for path in sorted(resource("rules", game_id).glob("*.toml")):
        tables |= tomllib.loads(path.read_text(encoding="utf-8"))
    return model.model_validate(tables)
