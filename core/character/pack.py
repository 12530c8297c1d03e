"""A house-rule pack, as a character carries it."""

import json
from typing import Any

from pydantic import Field, field_validator

from core.base.model import Frozen, Label, Name, Table
from core.base.words import one_line

PACK_FORMAT = 1
# How many packs' tables are kept worked out.
PACKS_KEPT = 32
LARGEST_PACK = 500_000
LONGEST_PACK_NOTES = 20_000
_DEEPEST = 10


class Pack(Frozen):
    """Only its outline is checked here, so that a character opens whatever its pack says."""

    format: int = PACK_FORMAT
    name: Name
    game: Label
    version: Label = ""
    notes: str = Field(default="", max_length=LONGEST_PACK_NOTES)
    # The rest of the pack's file as it was typed: `switches`, `remove` and the game's tables.
    changes: Table[Any] = Field(default_factory=dict)

    @field_validator("changes")
    @classmethod
    def _within_limits(cls, changes: Any) -> Any:
        level = list(changes.values())
        for _ in range(_DEEPEST):
            nested = [each for each in level if isinstance(each, dict | list)]
            level = [v for each in nested for v in (each.values() if type(each) is dict else each)]
        if level:
            raise ValueError(f"nested more than {_DEEPEST} deep")
        try:
            size = len(json.dumps(dict(changes), allow_nan=False, ensure_ascii=False).encode())
        except (TypeError, ValueError) as error:
            raise ValueError("only text, ordinary numbers, true and false can be used") from error
        if size > LARGEST_PACK:
            raise ValueError(f"larger than the {LARGEST_PACK // 1000} kB that a pack may be")
        return changes

    def __hash__(self) -> int:
        return hash((self.name, self.game, self.version))

    @property
    def title(self) -> str:
        version = one_line(self.version)
        return one_line(self.name) + (f", version {version}" if version else "")
