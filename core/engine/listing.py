"""What can be said of a game without loading it."""

from typing import NamedTuple


class Handout(NamedTuple):
    """A handout that the game rolls for its GM. `Game.handouts` makes it."""

    id: str
    title: str


class Listing(NamedTuple):
    id: str
    title: str
    credit: str
    pitch: str
    handouts: tuple[Handout, ...] = ()
