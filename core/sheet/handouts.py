"""A GM's handout: pages that a game rolls from its tables, such as a market."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.sheet.tree import Tree

PLAYERS, GM, BOTH = "players", "gm", "both"
# Whose pages are printed. What only the GM should know is never on the players'.
READERS = {BOTH: "Both", PLAYERS: "Players", GM: "GM"}

# Given a seed and one of READERS. The same seed rolls the same for each reader.
RollHandout = Callable[[str, str], "Tree"]
