"""What a game says of a character, once. Each layout chooses which of these facts to show."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple

from core.base.words import joined
from core.engine.evaluation import E
from core.engine.kit import Owned
from core.sheet.tree import Boxes, Track


@lru_cache(maxsize=1024)
def safe_key(name: str) -> str:
    """A name, which a user may have typed, as one step of a field's key."""
    return re.sub(r"[^\w-]+", "-", name)


def besides(gear: Iterable[Owned], others: Iterable[Owned]) -> list[Owned]:
    """By identity, since comparing each line with each of the others would be slow."""
    shown = set(map(id, others))
    return [line for line in gear if id(line) not in shown]


class Reach(NamedTuple):
    """How far a weapon carries, and any roll that it needs there."""

    distance: str
    roll: str = ""

    def __str__(self) -> str:
        return joined(self)


@dataclass(frozen=True, kw_only=True)
class Weapon:
    line: Owned
    # With how many there are, and whether it is stashed.
    name: str
    damage: str
    rounds: Boxes
    to_hit: str = ""
    reaches: Sequence[Reach] = ()
    rate: str = ""
    calibre: str = ""
    weight: str = ""
    note: str = ""
    # Its spare rounds in words and its spare magazines; or, if it is used up, a box for each.
    spare: str = ""
    reloads: Boxes | None = None
    used: Boxes | None = None


@dataclass(frozen=True, kw_only=True)
class Skill:
    id: str
    name: str
    # All of it in a few words, for a list.
    brief: str
    level: int = 0
    rolls: Sequence[str] = ()
    note: str = ""
    retests: Boxes | None = None


class StatLine(NamedTuple):
    label: str
    items: Sequence[str]
    between: str = ", "

    @property
    def text(self) -> str:
        return joined(self.items, self.between)


class Description(ABC, Generic[E]):
    """Each game subclasses this. A fact is worked out when it is asked for."""

    def __init__(self, now: E) -> None:
        self.now = now

    @abstractmethod
    def figures(self) -> dict[str, str]:
        """Four or five numbers that a fight turns on, under the same labels for everyone."""

    @abstractmethod
    def weapons(self) -> list[Weapon]: ...

    @abstractmethod
    def skills(self) -> list[Skill]:
        """Those that the character has learnt."""

    @abstractmethod
    def tracks(self) -> Sequence[Track]:
        """What a fight wears down, besides rounds."""

    @abstractmethod
    def stat_lines(self) -> list[StatLine]:
        """The character summed up in text. What has grown is told by comparing their items."""

    def arms(self) -> list[Owned]:
        """The lines of gear that are weapons, in the order in which to name them."""
        return list({id(weapon.line): weapon.line for weapon in self.weapons()}.values())

    def gear_besides(self, weapons: Iterable[Weapon]) -> list[Owned]:
        return besides(self.now.kit.lines, (weapon.line for weapon in weapons))

    def key_of(self, line: Owned) -> str:
        """Unlike the line's own key, it has no full stop, and tells two of a kind apart."""
        return self._keys[id(line)]

    @cached_property
    def _keys(self) -> dict[int, str]:
        keys, seen = {}, Counter[str]()
        for line in sorted(self.now.kit.lines, key=lambda line: line.item.stashed):
            key = safe_key(line.key) + ("~custom" if line.item.custom else "")
            seen[key] += 1
            keys[id(line)] = key if seen[key] == 1 else f"{key}~{seen[key]}"
        return keys
