"""What the player keeps count of in play, and can always set by hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from core.base.explanations import Explanation
from core.character.model import Tone
from core.play.actions import FollowUp, Outcome
from core.play.thrower import Thrower


@dataclass(frozen=True)
class _Track:
    id: str
    name: str
    group: str


@dataclass(frozen=True)
class Meter(_Track):
    amount: int
    # None for a count that has no top to show, such as rads.
    full: int | None
    change: Callable[[int, Thrower], Outcome]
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


@dataclass(frozen=True)
class Ladder(_Track):
    rungs: Mapping[str, Rung]
    at: str
    change: Callable[[str, Thrower], Outcome]


@dataclass(frozen=True)
class Flag(_Track):
    on: bool
    change: Callable[[bool, Thrower], Outcome]
    effect: str = ""


@dataclass(frozen=True)
class Fact(_Track):
    text: str
    explanation: Explanation
    note: str = ""
    tone: Tone = ""


Track = Meter | Ladder | Flag | Fact
