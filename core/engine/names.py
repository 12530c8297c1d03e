"""Suggests names and quirks from the lists in resources/names."""

import random
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache
from itertools import chain, count

import tomli

from resources import resource

USUAL_NAMES = "american"
SEXES = ("female", "male")
_TRIES_FOR_A_NEW_NAME = 60
_LARGEST_SQUAD = 40


@cache
def _name_list(name: str) -> dict[str, list[str]]:
    return tomli.loads(resource("names", f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _nationalities() -> set[str]:
    """A file or a pack may name any list, so only these are ever opened."""
    return {path.stem for path in resource("names").glob("*.toml")} - {"quirks"}


def suggest_name(name_list: str, chooser: random.Random, sex: str | None = None) -> str:
    names = _name_list(name_list if name_list in _nationalities() else USUAL_NAMES)
    sex = sex if sex in SEXES else chooser.choice(SEXES)
    family = names.get(f"family_{sex}", names["family"])
    return f"{chooser.choice(names[sex])} {chooser.choice(family)}"


def likely_sex(name: str) -> str | None:
    """None unless the lists have its given name for one sex only."""
    given = next(iter(name.title().split()), "")
    lists = map(_name_list, _nationalities() if given else ())
    found = {sex for names in lists for sex in SEXES if given in names[sex]}
    return found.pop() if len(found) == 1 else None


def likeness(name: str, name_list: str) -> int:
    """How many of a name's words are in that list."""
    lists = _name_list(name_list).values() if name_list in _nationalities() else ()
    return sum(any(word in each for each in lists) for word in name.title().split())


class Namer:
    """Gives out names and quirks, so that no two in a squad are alike."""

    def __init__(
        self, names: Iterable[str] = (), quirks: Iterable[str] = (), elsewhere: Container[str] = ()
    ) -> None:
        """These are taken already. Of the names `elsewhere`, only the whole is avoided."""
        self._elsewhere = elsewhere
        self._names = set(names)
        self._words = {word for name in self._names for word in name.split()}
        self._quirks = set(quirks)

    def is_new(self, name: str, quirk: str = "", *, crowded: bool = False) -> bool:
        """In a squad, not even a given or family name comes twice; in a crowd, no whole name."""
        if name and (name in self._names or name in self._elsewhere):
            return False
        if quirk and quirk in self._quirks and not self._quirks.issuperset(_common_quirks()):
            return False
        return crowded or len(self._names) > _LARGEST_SQUAD or self._words.isdisjoint(name.split())

    def take(self, name: str, quirk: str = "") -> None:
        self._names.add(name)
        self._words.update(name.split())
        self._quirks.add(quirk)

    def name(self, suggest: Callable[[], str]) -> str:
        for attempt in range(_TRIES_FOR_A_NEW_NAME):
            name = suggest()
            if self.is_new(name, crowded=attempt > _TRIES_FOR_A_NEW_NAME // 2):
                break
        numbered = chain([name], (f"{name} {number}" for number in count(2)))
        name = next(each for each in numbered if self.is_new(each, crowded=True))
        self.take(name)
        return name

    def quirk(self, chooser: random.Random, own: Sequence[str] = ()) -> str:
        """`own` are those that suit the character's role; they come up one time in three."""
        common = _common_quirks()
        if self._quirks.issuperset(common):
            self._quirks.clear()
        suited = [each for each in own if each not in self._quirks]
        free = [each for each in common if each not in self._quirks]
        quirk = chooser.choice(suited if suited and chooser.random() < 1 / 3 else free)
        self._quirks.add(quirk)
        return quirk


def _common_quirks() -> list[str]:
    return _name_list("quirks")["quirks"]
