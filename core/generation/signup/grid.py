"""A list's cells as the user sees them in a spreadsheet, and the limits on a list."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from core.base.errors import MusterError

LARGEST_FILE = 20 * 10**6
MOST_ROWS = 5000
HEADER_WITHIN = 100
MOST_COLUMNS = 256
MOST_CELLS = 300_000
MOST_OF_A_ROW = 1000
MOST_CHARACTERS = 10_000
# Longer than any cell that can be used, so that cutting one here never hides that it is too long.
_LONGEST_CELL = 2000
# In place of a formula that was saved without its result.
NO_RESULT = "#FORMULA!"
# Marks that pasting from a web page or joining two files leaves behind.
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\u202a-\u202e]")
# Excel stores a line break or a tab under such a name.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]|_x000[9AD]_")


class GridRow(NamedTuple):
    number: int
    cells: tuple[str, ...]
    # In text, the first cell after a delimiter and a space, as in: Reyes, Doc. 0 for none.
    spaced: int = 0


@dataclass(frozen=True)
class Grid:
    # Only those that hold something.
    rows: list[GridRow]
    sheet: str = ""


def tidy(cell: str) -> str:
    text = _INVISIBLE.sub("", cell.lstrip()[:_LONGEST_CELL])
    return " ".join(_CONTROL.sub(" ", unicodedata.normalize("NFC", text)).split())


def weight(cell: str) -> int:
    """A long cell counts as several, since it takes as long to read."""
    return 1 + len(cell) // 20


def too_many(most: int, things: str) -> MusterError:
    return MusterError(f"it has more than the {most:,} {things} of one list; split it")
