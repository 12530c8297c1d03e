"""Something a character does in play. Every game describes its rules in these terms.

An Action, given what the player has set, makes a Plan: the exact odds, and a pure function from
dice to an Outcome. Nothing here knows of a screen, so one play view serves every game.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from core.base.explanations import Explanation
from core.character.model import Character, Tone
from core.play.settings import Given, Picks, Setting
from core.play.thrower import Thrower

# The group of rests, awards and the like.
BETWEEN = "Between fights"


@dataclass(frozen=True)
class FollowUp:
    """An action that a result calls for, offered as one click."""

    label: str
    action: str
    given: Given = field(default_factory=dict)
    # False only selects the action, for one whose settings the player must look at first.
    at_once: bool = True


@dataclass(frozen=True)
class Outcome:
    character: Character
    result: str = ""
    tone: Tone = ""
    # Why it came out so, and what has changed.
    lines: Sequence[str] = ()
    then: Sequence[FollowUp] = ()
    # The name of the plan's Odds that came true, where that is not `result`.
    counts_as: str = ""


Run = Callable[[Thrower], Outcome]


@dataclass(frozen=True)
class Odds:
    name: str
    chance: Fraction
    # "good" marks those that count as success.
    tone: Tone = ""


@dataclass(frozen=True)
class Plan:
    # What will be rolled or done, such as "4 red dice, 2 GOs needed".
    summary: str
    run: Run
    # Every way that it can come out, best first, so they add up to 1. Empty if nothing is rolled.
    odds: Sequence[Odds] = ()
    explanation: Explanation | None = None
    # Why it cannot be done now, and how to put that right.
    closed: str = ""
    # What the player should know, though it does not stop the action.
    caution: str = ""
    # It wipes out some of the character's record, so the player is asked first.
    destroys: bool = False
    # A way to play it without dice, and the calls of its first throw, each offered as one tap.
    without_dice: str = ""
    calls: Sequence[str] = ()

    @property
    def chance(self) -> Fraction | None:
        """Of success; None where no result is one."""
        good = [odds.chance for odds in self.odds if odds.tone == "good"]
        return sum(good, Fraction(0)) if good else None


@dataclass(frozen=True)
class Action:
    id: str
    name: str
    # With no group it is not listed, and only a follow-up leads to it.
    group: str
    make_plan: Callable[[Picks], Plan]
    settings: Sequence[Setting] = ()
    # A few characters beside the name, such as "4 red".
    figure: str = ""
    blurb: str = ""
    # The word on its button. Real dice are offered for "Roll", or where `throws` is set.
    verb: str = "Roll"
    throws: bool = False
    # Listed quietly, as an untrained skill is.
    faint: bool = False
    # It makes sense for a whole group at once, as a rest does.
    shared: bool = False

    def picks(self, given: Given) -> Picks:
        return Picks(self.settings, given)

    def plan(self, given: Given) -> Plan:
        return self.make_plan(self.picks(given))

    @property
    def uses_dice(self) -> bool:
        return self.throws or self.verb == "Roll"
