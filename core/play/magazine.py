"""How a game describes what a weapon holds and fires."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Magazine:
    # The same for the same weapon, however the gear is ordered.
    key: str
    name: str
    size: int
    # The ware that it fires, and the rounds in one of those. None: spare rounds are not counted.
    ammo: str | None = None
    per_pack: int = 1
    stashed: bool = False
