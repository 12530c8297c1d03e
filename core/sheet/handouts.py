"""A GM's handout: a handout that a game rolls from its tables, such as a market."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.sheet.layout import Band, Style

PLAYERS, GM, BOTH = "players", "gm", "both"
# Whose pages are printed. What only the GM should know is never on the players'.
READERS = {BOTH: "Both", PLAYERS: "Players", GM: "GM"}

# Given a seed, one of READERS and the page's style. The same seed rolls the same for each reader.
RollHandout = Callable[[str, str, "Style"], Sequence["Band"]]
