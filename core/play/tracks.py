"""What the player keeps count of in play, and can always set by hand."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

from core.base.explanations import Explanation, Value
from core.character.model import Tone
from core.play.actions import Run
from core.play.effects import Changed, Effect, FollowUp, Spent

V = TypeVar("V")
# What comes of setting a track by hand.
Change = Callable[[V], Effect | Run]


@dataclass(frozen=True)
class _Track:
    id: str
    name: str
    group: str


@dataclass(frozen=True, kw_only=True)
class Meter(_Track):
    amount: int
    change: Change[int]
    # None for a count that has no top to show, such as rads.
    full: int | None = None
    least: int = 0
    most: int | None = None
    note: str = ""
    tone: Tone = ""
    explanation: Explanation | None = None
    # An action that belongs beside it, such as Reload.
    offer: FollowUp | None = None
    # The game's own diagram shows it, in place of a row.
    drawn: bool = False

    @property
    def top(self) -> int:
        return next(each for each in (self.most, self.full, 10**9) if each is not None)


@dataclass(frozen=True)
class Rung:
    name: str
    effect: str = ""
    tone: Tone = ""


@dataclass(frozen=True, kw_only=True)
class Ladder(_Track):
    rungs: Mapping[str, Rung]
    at: str
    change: Change[str]


@dataclass(frozen=True, kw_only=True)
class Flag(_Track):
    on: bool
    change: Change[bool]
    effect: str = ""


@dataclass(frozen=True, kw_only=True)
class Fact(_Track):
    value: Value
    note: str = ""
    tone: Tone = ""

    @property
    def text(self) -> str:
        return self.value.text

    @property
    def explanation(self) -> Explanation:
        return self.value.explain()


Track = Meter | Ladder | Flag | Fact


def tally(
    key: str, name: str, amount: int, *, group: str, most: int, change: Change[int], about: str
) -> Meter:
    """A count with no parts to explain it, only a rule."""
    why = Explanation(f"{name}: {amount}", note=about)
    return Meter(key, name, group, amount=amount, change=change, most=most, explanation=why)


@dataclass(frozen=True)
class Reserve:
    """Something that is spent and comes back, such as Hooah."""

    id: str
    name: str
    _: KW_ONLY
    full: int
    spent: int
    # Records how much has been spent in all.
    keep: Callable[[int], Changed]
    # The action that brings it back.
    refill: FollowUp | None = None

    @property
    def left(self) -> int:
        return max(0, self.full - self.spent)

    def spend(self, amount: int, wording: str = "") -> Spent:
        return Spent(
            reserve=self.name,
            amount=amount,
            left=self.left - amount,
            fields=self.keep(self.spent + amount).fields,
            wording=wording if amount else "",
            offer=self.refill if amount else None,
        )

    def meter(self, group: str, explanation: Explanation) -> Meter:
        return Meter(
            self.id,
            self.name,
            group,
            amount=self.left,
            full=self.full,
            change=lambda left: self.keep(self.full - left),
            explanation=explanation,
            offer=self.refill if self.left < self.full else None,
        )
