"""Suggests names and quirks from the lists in resources/names."""

import random
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count

from resources import resource

USUAL_NAMES = "american"
SEXES = ("female", "male")
_TRIES_FOR_A_NEW_NAME = 60
_LARGEST_SQUAD = 40


@cache
def _name_list(name: str) -> dict[str, list[str]]:
    return tomllib.loads(resource("names", f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _nationalities() -> set[str]:
    """A file or a pack may name any list, so only these are ever opened."""
    return {path.stem for path in resource("names").glob("*.toml")} - {"quirks"}


def suggest_name(name_list: str, chooser: random.Random, sex: str | None = None) -> str:
    names = _name_list(name_list if name_list in _nationalities() else USUAL_NAMES)
    sex = sex if sex in SEXES else chooser.choice(SEXES)
    family = names.get(f"family_{sex}", names["family"])
    return f"{chooser.choice(names[sex])} {chooser.choice(family)}"


class Namer:
    """Gives out names and quirks, so that no two in a squad are alike."""

    def __init__(self, names: Iterable[str] = (), quirks: Iterable[str] = ()) -> None:
        """These are taken already."""
        self._names = set(names)
        self._words = {word for name in self._names for word in name.split()}
        self._quirks = set(quirks)

    def name(self, suggest: Callable[[], str]) -> str:
        """In a squad, not even a given or family name comes twice; in a crowd, no whole name."""
        for attempt in range(_TRIES_FOR_A_NEW_NAME):
            name = suggest()
            crowded = attempt > _TRIES_FOR_A_NEW_NAME // 2 or len(self._names) > _LARGEST_SQUAD
            if name not in self._names and (crowded or self._words.isdisjoint(name.split())):
                break
        name = next(n for n in _numbered(name) if n not in self._names)
        self._names.add(name)
        self._words.update(name.split())
        return name

    def quirk(self, chooser: random.Random, own: Sequence[str] = ()) -> str:
        """`own` are those that suit the character's role; they come up one time in three."""
        common = _name_list("quirks")["quirks"]
        if self._quirks.issuperset(common):
            self._quirks.clear()
        suited = [each for each in own if each not in self._quirks]
        free = [each for each in common if each not in self._quirks]
        quirk = chooser.choice(suited if suited and chooser.random() < 1 / 3 else free)
        self._quirks.add(quirk)
        return quirk


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} {number}" for number in count(2))
