"""What can be said of a game without loading it."""

from typing import NamedTuple


class Listing(NamedTuple):
    id: str
    title: str
    credit: str
    pitch: str
