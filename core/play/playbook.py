"""What a game gives the play view and the party view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from core.base.explanations import Value
from core.character.edits import with_condition
from core.character.model import Tone
from core.engine.evaluation import Evaluation
from core.play.actions import Action, Outcome
from core.play.ammunition import Armoury
from core.play.magazine import Magazine
from core.play.reset_action import reset_action
from core.play.thrower import Thrower
from core.play.tracks import Track

E = TypeVar("E", bound=Evaluation, covariant=True)


@dataclass(frozen=True)
class Status:
    # A few words, such as "Wounded, shaken".
    text: str
    tone: Tone = ""
    # Out of the fight, so that the turn passes over.
    out: bool = False


@dataclass(frozen=True)
class Turn:
    # Higher goes first.
    rank: tuple[int, ...]
    text: str


class Playbook(ABC, Generic[E]):
    """One character's play, as the character now stands."""

    # The ids of the action that takes a hit, and of the one that rolls initiative, if it is rolled.
    harm: str
    initiative: str = ""
    # Of the action that gives back what lasts for one round, where anything does.
    new_round: str = ""

    def __init__(self, now: E) -> None:
        self.now = now

    def actions(self) -> dict[str, Action]:
        reset = reset_action(self.now.findings.character)
        listed = [*self.own_actions(), reset, *self.armoury.actions()]
        return {action.id: action for action in listed}

    def tracks(self) -> dict[str, Track]:
        return {track.id: track for track in [*self.own_tracks(), *self.armoury.meters()]}

    @abstractmethod
    def own_actions(self) -> Sequence[Action]:
        """In the order shown, for any character, however unfinished."""

    @abstractmethod
    def own_tracks(self) -> Sequence[Track]: ...

    def setter(self, field: str) -> Callable[[object, Thrower], Outcome]:
        """The `change` of a track that is simply one field of the character's condition."""
        character = self.now.findings.character
        return lambda value, _: Outcome(with_condition(character, **{field: value}))

    def magazines(self) -> Sequence[Magazine]:
        return ()

    @cached_property
    def armoury(self) -> Armoury:
        return Armoury(self.now, self.magazines())

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def health_left(self) -> float:
        """For a gauge: 1 when unhurt, and 0 or less when there is none."""

    @abstractmethod
    def turn(self) -> Turn: ...

    @abstractmethod
    def figures(self) -> Sequence[Value]:
        """Four to six numbers that a GM compares across a party: the same ones for everybody."""
