"""Rounds in weapons and rounds to spare.

All of a character's rounds come from the boxes that are carried. A magazine only says how many of
them are in a weapon, so reloading can neither make nor lose any.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from core.engine.evaluation import Evaluation
from core.engine.kit import Owned
from core.play.gear import uses_left


@dataclass(frozen=True)
class Magazine:
    # The same for the same weapon, however the gear is ordered.
    key: str
    name: str
    size: int
    # The ware that it fires, and the rounds in one of those. None: spare rounds are not counted.
    ammo: str | None = None
    per_box: int = 1
    stashed: bool = False

    @classmethod
    def of(cls, line: Owned, size: int, *, ammo: str | None = None, per_box: int = 1) -> Self:
        name, stashed = line.ware.name, line.item.stashed
        return cls(line.key, name, size, ammo=ammo, per_box=per_box, stashed=stashed)


class Rounds:
    def __init__(self, now: Evaluation, magazines: Sequence[Magazine]) -> None:
        self._character = character = now.findings.character
        self._wares = now.kit.shop.wares
        self.magazines = {m.key: m for m in magazines if m.size > 0 and not m.stashed}
        self._per_box: dict[str, int] = {}
        for each in magazines:
            if each.ammo:
                self._per_box[each.ammo] = max(1, each.per_box, self._per_box.get(each.ammo, 1))
        self._spare = {ammo: uses_left(now, ammo, each) for ammo, each in self._per_box.items()}
        self._loaded: dict[str, int] = {}
        # A weapon that has been used keeps its rounds; the others are filled from what is left.
        for each in sorted(
            self.magazines.values(), key=lambda m: m.key not in character.play.loaded
        ):
            rounds = min(each.size, character.play.loaded.get(each.key, each.size))
            if each.ammo:
                rounds = min(rounds, self._spare[each.ammo])
                self._spare[each.ammo] -= rounds
            self._loaded[each.key] = rounds

    def loaded(self, key: str) -> int | None:
        """None for a weapon that has no magazine."""
        return self._loaded.get(key)

    def spare(self, key: str) -> int | None:
        ammo = self.magazines[key].ammo
        return self._spare[ammo] if ammo else None

    def fired(self, key: str) -> int:
        """The boxes to tick on a sheet. A weapon that has seen no play has none."""
        if key in self._loaded and key in self._character.play.loaded:
            return self.magazines[key].size - self._loaded[key]
        return 0
