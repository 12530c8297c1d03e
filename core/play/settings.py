"""What the player sets before an action: its difficulty, a modifier, an amount."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from core.base.words import one_line

Given = Mapping[str, int | str]


@dataclass(frozen=True)
class _Setting:
    key: str
    label: str


@dataclass(frozen=True, kw_only=True)
class _Manner:
    note: str = ""
    # A lasting setting stays as it is for the next action that has its key.
    lasting: bool = False
    # Any other stays while the action is chosen, unless it is for one roll only, as Hooah is.
    once: bool = False
    # The key of an earlier Choice, and those of its options under which this one applies.
    only_if: tuple[str, Collection[str]] | None = None
    # Set by a follow-up alone, to carry on from where a roll left off.
    hidden: bool = False


@dataclass(frozen=True)
class Choice(_Manner, _Setting):
    options: Mapping[str, str]
    # The first option, if this is none of them.
    default: str = ""
    # Each option shows the chance that it would give.
    shows_odds: bool = False

    def settle(self, given: int | str | None) -> str:
        return next(key for key in (str(given), self.default, *self.options) if key in self.options)


@dataclass(frozen=True)
class Number(_Manner, _Setting):
    least: int
    most: int
    default: int = 0

    def settle(self, given: int | str | None) -> int:
        return max(self.least, min(self.most, given if isinstance(given, int) else self.default))


@dataclass(frozen=True)
class Words(_Manner, _Setting):
    prompt: str = ""

    def settle(self, given: int | str | None) -> str:
        return one_line(given) if isinstance(given, str) else ""


Setting = Choice | Number | Words


class Picks:
    """A valid value for each setting, whatever was given."""

    def __init__(self, settings: Sequence[Setting], given: Given) -> None:
        self._values: dict[str, int | str] = {}
        self.shown: list[Setting] = []
        for setting in settings:
            key, options = setting.only_if or ("", ())
            applies = not key or self._values[key] in options
            self._values[setting.key] = setting.settle(given.get(setting.key) if applies else None)
            self.shown += [setting] if applies and not setting.hidden else []

    def text(self, key: str) -> str:
        return str(self._values[key])

    def number(self, key: str) -> int:
        """Of a Number, or of a Choice whose options are numbers."""
        return int(self._values[key])


MOST_MODIFIER = 20


def modifier(label: str = "Modifier", note: str = "As the GM says.") -> Number:
    return Number("modifier", label, -MOST_MODIFIER, MOST_MODIFIER, note=note, once=True)
