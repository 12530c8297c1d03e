"""What is asked of the printer and what it gives back. Nothing here loads reportlab or a game."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from core.game import AnyGame

SHEET, CARDS, PACK = "sheet", "cards", "pack"
# Every game has these. A game may add its own in `Game.layouts`.
SHARED_LAYOUTS = {SHEET: "Sheet", CARDS: "Cards", PACK: "Convention pack"}

T = TypeVar("T")
# Work done a few milliseconds at a time. It yields the share done, and is cancelled by closing it.
Steps = Generator[float, None, T]


@dataclass(frozen=True)
class Options:
    layout: str = SHEET
    paper: str = "a4"
    two_sided: bool = False
    gm_notes: bool = False
    attachment: bool = True
    # The pages show each character unhurt and loaded. The attachment still has it as it stands.
    fresh: bool = False
    # Blank sheets of each game at the end of a convention pack.
    blanks: int = 2


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]
    paper: str


def layouts_of(games: Iterable["AnyGame"]) -> dict[str, str]:
    """The names, by id, of the layouts that every one of these games has."""
    each = [{**SHARED_LAYOUTS, **game.layouts} for game in games] or [SHARED_LAYOUTS]
    return {key: name for key, name in each[0].items() if all(key in other for other in each)}


def finish(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


def portion(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The steps, as the part of a longer job that runs between these two shares."""
    try:
        while True:
            yield start + next(steps) * (end - start)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        steps.close()


def ready(result: T) -> Steps[T]:
    """Work that is already done."""
    yield 1
    return result
