"""What can be said of a game without loading it."""

from typing import NamedTuple


class Aid(NamedTuple):
    """A handout that the game rolls for its GM. `Game.aids` makes it."""

    id: str
    title: str


class Listing(NamedTuple):
    id: str
    title: str
    credit: str
    pitch: str
    aids: tuple[Aid, ...] = ()
