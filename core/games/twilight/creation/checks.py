"""The d12 rolls at the end of a term, each with its odds."""

from fractions import Fraction
from typing import NamedTuple

from core.base.dice import percent
from core.base.explanations import Explanation, Value
from core.games.twilight.model import D12


class Check(NamedTuple):
    kind: str
    address: str
    title: str
    # The face to reach, or not to pass. None while the attribute that sets it is unknown.
    target: Value | None
    high: bool
    # What happens on a hit, such as "loses a point".
    effect: str
    face: int | None = None
    outcome: str = ""

    def hits(self, face: int) -> bool:
        if self.target is None:
            return False
        return face >= self.target.total if self.high else face <= self.target.total

    @property
    def hit(self) -> bool | None:
        return None if self.face is None else self.hits(self.face)

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(map(self.hits, range(1, D12.sides + 1))), D12.sides)

    @property
    def odds(self) -> str:
        if self.target is None:
            return "Needs the attributes"
        way = "more" if self.high else "less"
        return f"{self.target.total} or {way} {self.effect} · {percent(self.chance)}"

    def explain(self) -> Explanation:
        rows = self.target.explain().rows if self.target else ()
        faces = f"{self.chance * D12.sides} of the d12's 12 faces do it." if self.target else ""
        return Explanation(f"{self.title}: {self.odds}", rows, faces)
