"""What the player sets before an action: its difficulty, a modifier, an amount."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from core.base.words import one_line

V = TypeVar("V", int, str)
# By the settings' keys. Make one with `Setting.to`, and join them with `|`.
Given = Mapping[str, int | str]
# The key of an earlier Choice, and those of its options under which a setting applies.
OnlyIf = tuple[str, Collection[str]]

AS_THE_GM_SAYS = "As the GM says."
MOST_MODIFIER = 20


@dataclass(frozen=True)
class _Setting(ABC, Generic[V]):
    key: str
    label: str
    _: KW_ONLY
    note: str = ""
    # A lasting setting stays as it is for the next action that has its key.
    lasting: bool = False
    # Any other stays while the action is chosen, unless it is for one roll only, as Hooah is.
    once: bool = False
    only_if: OnlyIf | None = None
    # Set by a follow-up alone, to carry on from where a roll left off.
    hidden: bool = False

    @abstractmethod
    def settle(self, given: int | str | None) -> V: ...

    def to(self, value: V) -> dict[str, int | str]:
        return {self.key: value}


@dataclass(frozen=True, kw_only=True)
class Choice(_Setting[str]):
    options: Mapping[str, str]
    # The first option, if this is none of them.
    default: str = ""
    # Each option shows the chance that it would give.
    shows_odds: bool = False

    def settle(self, given: int | str | None) -> str:
        key = str(given) if str(given) in self.options else self.default
        return key if key in self.options else next(iter(self.options))

    def at(self, *options: str) -> OnlyIf:
        return self.key, options


@dataclass(frozen=True, kw_only=True)
class Number(_Setting[int]):
    least: int = 0
    most: int
    default: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "default", max(self.least, self.default))

    def settle(self, given: int | str | None) -> int:
        return max(self.least, min(self.most, given if isinstance(given, int) else self.default))


@dataclass(frozen=True, kw_only=True)
class Words(_Setting[str]):
    prompt: str = ""

    def settle(self, given: int | str | None) -> str:
        return one_line(given) if isinstance(given, str) else ""


Setting = Choice | Number | Words


class Picks:
    """A valid value for each setting, whatever was given. One not offered has its default."""

    def __init__(self, settings: Sequence[Setting], given: Given) -> None:
        self.values: dict[str, int | str] = {}
        self.shown: list[Setting] = []
        for setting in settings:
            key, options = setting.only_if or ("", ())
            applies = not key or self.values[key] in options
            self.values[setting.key] = setting.settle(given.get(setting.key) if applies else None)
            self.shown += [setting] if applies and not setting.hidden else []

    def __getitem__(self, setting: _Setting[V]) -> V:
        return setting.settle(self.values.get(setting.key))


def modifier(label: str = "Modifier", note: str = AS_THE_GM_SAYS) -> Number:
    return Number("modifier", label, least=-MOST_MODIFIER, most=MOST_MODIFIER, note=note, once=True)
