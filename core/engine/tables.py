"""Reads a game's tables from resources/rules, and applies a pack to them."""

import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar, cast

from core.base.model import Frozen
from core.character.pack import Pack
from resources import resource

R = TypeVar("R", bound=Frozen)


def load_rules(game_id: str, model: type[R], pack: Pack | None = None) -> R:
    """The TOML files in the game's folder, in order of name. A table may span several.

    A pack with mistakes gives the standard tables, and `close_ledger` reports it.
    """
    if pack:
        # Imported here so that characters without a pack never pay for it.
        from core.houserules.applying import apply_pack

        return cast(R, apply_pack(game_id, pack).rules)
    return cast(R, _standard_rules(game_id, model))


def source_of(figure: object, standard: object) -> str:
    """Whose a figure is, where the game's text has none and Muster supplies `standard`."""
    return "Muster default" if figure == standard else "House rule"


@cache
def _standard_rules(game_id: str, model: type[Frozen]) -> Frozen:
    tables: dict[str, Any] = {}
    for path in sorted(resource("rules", game_id).glob("*.toml")):
        for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items():
            tables[name] = {**tables[name], **table} if name in tables else table
    return model.model_validate(tables)


def list_tables(rules: Frozen, names: Sequence[str]) -> dict[str, Any]:
    """These tables as JSON data, each a list of entries with their ids."""
    dumped = rules.model_dump(mode="json", include=set(names))
    return {name: [{"id": key, **entry} for key, entry in dumped[name].items()] for name in names}
