"""What a game gives the shared wizard, printer and command line."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from core.character import Character, new_id
from core.dice import SEED_LIMIT, chooser
from core.evaluation import Evaluation
from core.model import build, revise
from core.names import suggest_name
from core.shop import Shop
from core.switches import Switch

if TYPE_CHECKING:
    from core.printing.layout import Band, Style

C = TypeVar("C", bound=Character)
E = TypeVar("E", bound=Evaluation)


@dataclass(frozen=True)
class Step:
    id: str
    name: str


class Game(ABC, Generic[C, E]):
    id: str
    title: str
    credit: str
    pitch: str
    model: type[C]
    steps: tuple[Step, ...]
    # The list in resources/names that suggests names.
    names: str

    def new(self, *, seed: int | None = None, by_hand: bool = False) -> C:
        seed = secrets.randbelow(SEED_LIMIT) if seed is None else seed
        return build(self.model, {"id": new_id(), "seed": seed, "by_hand": by_hand})

    def finish(self, character: C) -> C:
        """What "Finish for me" does."""
        if not character.name.strip():
            choices = chooser(character.seed, "name")
            name = suggest_name(self.names, choices, character.pins.get("sex"))
            character = revise(character, name=name)
        return self.complete(character)

    @property
    @abstractmethod
    def switches(self) -> Mapping[str, Switch]: ...

    @property
    @abstractmethod
    def shop(self) -> Shop: ...

    @abstractmethod
    def evaluate(self, character: C) -> E:
        """Values, problems and options. Pure: it never rolls, and accepts any character."""

    @abstractmethod
    def complete(self, character: C) -> C:
        """Make the missing rolls and choices: legally if those made allow it, changing none."""

    @abstractmethod
    def pin(self, character: C, values: Mapping[str, str]) -> C:
        """Record values that the GM fixes. Raises MusterError for pins that cannot hold."""

    @abstractmethod
    def report_values(self, evaluation: E) -> dict[str, Any]:
        """The `values` of the JSON report."""

    @abstractmethod
    def stat_block(self, evaluation: E) -> list[tuple[str, str]]:
        """Labelled lines that sum the character up in text."""

    @abstractmethod
    def tables(self) -> dict[str, Any]:
        """The game's own tables as JSON data, each a list of entries with an id and a name."""

    @abstractmethod
    def sheet(self, evaluation: E | None, style: "Style") -> list["Band"]:
        """The printed sheet from top to bottom; a blank one for None."""


AnyGame = Game[Any, Any]
