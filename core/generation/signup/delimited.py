"""Splits CSV and its relatives into cells.

Not with the csv module: it lets one stray quote swallow every row after it, and drops the quotes
of a typed name such as "Doc" Reyes.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from core.generation.signup.grid import (
    HEADER_WITHIN,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Grid,
    GridRow,
    tidy,
    too_many,
    weight,
)

_DELIMITERS = ",;\t|"
_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n?|\n|\Z)', re.IGNORECASE)
_SAMPLE = 200_000
_ROW_WEIGHT = 3


def read_delimited(text: str, score: Callable[[GridRow], int]) -> Grid:
    """The delimiter is the one that gives the likeliest header, or failing that the most cells."""
    delimiters = _DELIMITERS
    if hint := _HINT.match(text):
        # Excel obeys this line and does not show it, so it has no row number.
        text, delimiters = text[hint.end() :], hint[1].strip('"\r') + delimiters

    def fit(delimiter: str) -> tuple[int, int]:
        rows = list(islice(_rows(text[:_SAMPLE], delimiter), HEADER_WITHIN))
        best = max(map(score, rows), default=0)
        return best, 0 if best else sum(len(row.cells) for row in rows)

    rows = list(islice(_rows(text, max(delimiters, key=fit)), HEADER_WITHIN + MOST_ROWS + 1))
    if len(rows) > HEADER_WITHIN + MOST_ROWS:
        raise too_many(MOST_ROWS, "rows")
    return Grid(rows)


def _rows(text: str, delimiter: str) -> Iterator[GridRow]:
    mark = re.escape(delimiter)
    pad = f"(?:(?!{mark})[ \t\xa0])*+"
    quoted = rf'{pad}"([^"]*+(?:""[^"]*+)*+)"{pad}'
    cell = re.compile(rf"(?:{quoted}|([^{mark}\r\n]*+))({mark}|\r\n?|\n|\Z)")
    # A spreadsheet may save a million rows of nothing but delimiters.
    blank = re.compile(rf"[{mark} \t\r\n]*[\r\n]")
    at, number, budget = 0, 0, MOST_CELLS
    while at < len(text):
        if gap := blank.match(text, at):
            at, number = gap.end(), number + len(gap[0].splitlines())
        cells, more = [], True
        while more and (found := cell.match(text, at)):
            cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
            at, more, budget = found.end(), found[3] == delimiter, budget - weight(cells[-1])
            if budget < 0:
                raise too_many(MOST_CELLS, "cells")
        number, budget = number + 1, budget - _ROW_WEIGHT
        if any(tidied := tuple(map(tidy, cells[:MOST_COLUMNS]))):
            spaced = (n for n, each in enumerate(tidied) if n and each and cells[n][0] == " ")
            yield GridRow(number, tidied, next(spaced, 0))
