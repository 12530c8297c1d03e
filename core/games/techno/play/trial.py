"""The rules of a test, apart from any character: challenges, retests and their exact odds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from core.games.techno.rules import BADLY_HURT, HURT, REALLY_HURT

SUCCESS, CHALLENGE, MISS, LOST = "Success", "Challenge", "Miss", "Challenge lost"
# What each face of a d6 means, from 1.
FACES = (SUCCESS, SUCCESS, CHALLENGE, CHALLENGE, MISS, MISS)


def successes_needed(health: int) -> int:
    return 1 + (health <= REALLY_HURT) + (health <= BADLY_HURT)


def retest_cost(health: int) -> int:
    return 1 + (health <= HURT)


@dataclass(frozen=True)
class Side:
    """One side of a challenge. Spent dots are left out."""

    skill: int
    head: int


def challenge(tester: Side, other: Side) -> str:
    """SUCCESS or LOST for the tester, or CHALLENGE where both must test again."""
    ours, theirs = (tester.skill, tester.head), (other.skill, other.head)
    if not tester.skill or ours < theirs:
        return LOST
    return SUCCESS if ours > theirs else CHALLENGE


@dataclass(frozen=True)
class Trial:
    """A test as it stands before a throw."""

    ours: Side
    theirs: Side
    # Successes still needed.
    needed: int
    # The dots that a retest costs, whether one that works is refunded, and how many are free.
    cost: int = 1
    refunds: bool = False
    free: int = 0
    # Dots that the retest being thrown will cost if it fails.
    staked: int = 0

    @property
    def retests(self) -> int:
        """How many can be paid for."""
        return self.free + self.ours.skill // self.cost

    def retest(self) -> "Trial":
        if self.free:
            return replace(self, free=self.free - 1)
        return replace(self, staked=self.cost) if self.refunds else self._pay(self.cost)

    def read(self, face: int) -> str:
        """SUCCESS, MISS or LOST, or CHALLENGE for a dead heat that is thrown again."""
        shown = FACES[face - 1]
        return challenge(self.ours, self.theirs) if shown == CHALLENGE else shown

    def after(self, result: str) -> "Trial":
        if result == SUCCESS:
            return replace(self, needed=self.needed - 1, staked=0)
        return self if result == CHALLENGE else self._pay(self.staked)

    def _pay(self, dots: int) -> "Trial":
        return replace(self, ours=replace(self.ours, skill=self.ours.skill - dots), staked=0)


@cache
def chance(end: str, trial: Trial, retests: int = 0) -> Fraction:
    """Of ending in SUCCESS, LOST or MISS, for one who retests up to this many misses."""
    if not trial.needed:
        return Fraction(end == SUCCESS)
    results = [trial.read(face) for face in range(1, len(FACES) + 1)]
    results = [result for result in results if result != CHALLENGE]
    total = Fraction(0)
    for result in results:
        after = trial.after(result)
        if result == SUCCESS:
            total += chance(end, after, retests)
        elif result == MISS and retests and after.retests:
            total += chance(end, after.retest(), retests - 1)
        else:
            total += result == end
    return total / len(results)
