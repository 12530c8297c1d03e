"""A squad's seed, which also records its rerolls, so that it gives the squad as it stands.

`4821` is a squad as first rolled. In `4821+0.2.0x3`, the second member was rerolled twice, and the
third took another name because somebody else had its first.
"""

import re
import secrets
from dataclasses import dataclass
from typing import NamedTuple

_DRAW = r"[0-9]{1,6}(?:x[0-9]{1,6})?"
_WITH_DRAWS = re.compile(rf"(.+)\+({_DRAW}(?:\.{_DRAW})*)")


class Draw(NamedTuple):
    """Which of the characters that a seed has for one place."""

    rerolls: int = 0
    renamings: int = 0

    def __str__(self) -> str:
        return f"{self.rerolls}x{self.renamings}" if self.renamings else str(self.rerolls)


FIRST = Draw()


@dataclass(frozen=True)
class SquadSeed:
    base: str
    draws: tuple[Draw, ...] = ()

    def __str__(self) -> str:
        # By itself, a base such as `x+1` would be read as another, with a reroll.
        if not self.rerolled and parse_seed(self.base).base == self.base:
            return self.base
        return f"{self.base}+{'.'.join(map(str, self.draws or [FIRST]))}"

    @property
    def rerolled(self) -> bool:
        return any(draw != FIRST for draw in self.draws)

    def draw_at(self, place: int) -> Draw:
        return self.draws[place] if place < len(self.draws) else FIRST


def new_seed() -> str:
    """Short enough to note on paper."""
    return str(secrets.randbelow(10**6))


def parse_seed(text: str) -> SquadSeed:
    """Any text is a seed."""
    if found := _WITH_DRAWS.fullmatch(text.strip()):
        draws = (Draw(*map(int, each.split("x"))) for each in found[2].split("."))
        return SquadSeed(found[1], tuple(draws))
    return SquadSeed(text.strip())
