"""Reads a sign-up list as tables, by what the file holds, whatever it is called."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path

from core.base.errors import MusterError, UnreadableError, reading
from core.base.words import listed
from core.generation.signup.columns import GAME, NAME, Games, header_score
from core.generation.signup.decoding import decode
from core.generation.signup.delimited import read_delimited
from core.generation.signup.grid import LARGEST_FILE, MOST_ROWS, Grid, too_many
from core.generation.signup.table import Row, Table, some
from core.registry import GAMES

_SAVE_AGAIN = "save it as .xlsx or CSV"


@dataclass
class SignUpList:
    tables: list[Table]
    # What was guessed about the file, if anything, as a sentence.
    guess: str

    @property
    def used(self) -> list[Table]:
        return [table for table in self.tables if any(table.keys)]

    @property
    def rows(self) -> list[Row]:
        return [row for table in self.used for row in table.rows(named=len(self.used) > 1)]

    @property
    def notes(self) -> list[str]:
        used = self.used
        notes = [note for table in used for note in table.notes(named=len(used) > 1)]
        if used and (others := [table.grid.sheet for table in self.tables if table not in used]):
            notes.append(f"Sheets that do not look like lists: {some(others)}.")
        return [self.guess, *notes] if self.guess else notes

    def take_over(self, old: "SignUpList") -> None:
        for table, earlier in product(self.tables, old.tables):
            if table.grid.sheet == earlier.grid.sheet:
                table.take_over(earlier)


def open_list(path: Path, games: Games, *, needs_game: bool = True) -> SignUpList:
    """Whether or not its columns are understood. Raises for a file that has no cells to offer."""
    with reading(path), path.open("rb") as file:
        grids, guess = _grids(file.read(LARGEST_FILE + 1))
        tables = [Table(grid, games, needs_game=needs_game) for grid in grids if grid.rows]
        if not tables:
            raise MusterError("it is empty")
        lists = [table for table in tables if not table.lacks]
        for table in tables:
            table.keys = [""] * len(table.keys) if lists and table.lacks else table.keys
        if sum(len(table.body) for table in lists or tables) > MOST_ROWS:
            raise too_many(MOST_ROWS, "rows")
    return SignUpList(sorted(tables, key=lambda table: bool(table.lacks)), guess)


def read_list(path: Path, games: Games = GAMES.values, *, needs_game: bool = True) -> SignUpList:
    """For where nobody can pick the columns: it raises unless they are understood."""
    found = open_list(path, games, needs_game=needs_game)
    if all(table.lacks for table in found.tables):
        best = max(found.tables, key=lambda table: header_score(table.header))
        needed = listed([GAME, NAME] if needs_game else [NAME])
        cause = f"it has no header; its first row should name the columns {needed}"
        if header_score(best.header):
            cure = "add one, or give --game" if best.lacks == GAME else "add one, or one for player"
            cause = f"the header in row {best.header.number} has no column “{best.lacks}”; {cure}"
        raise UnreadableError(path, cause)
    if not found.rows:
        raise UnreadableError(path, "it has a header, but no rows under it")
    return found


def _grids(data: bytes) -> tuple[list[Grid], str]:
    if len(data) > LARGEST_FILE:
        raise MusterError(f"larger than the {LARGEST_FILE // 10**6} MB of one list")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise MusterError(f"it is an old .xls workbook, or has a password; {_SAVE_AGAIN}")
    if data.startswith(b"%PDF-"):
        raise MusterError("it is a PDF, not a list; give the .xlsx or CSV that it was made from")
    if data.startswith(b"PK\x03\x04"):
        for sign, kind in (
            (b"vnd.oasis.opendocument", "an OpenDocument (.ods)"),
            (b"Index/Document.iwa", "a Numbers"),
            (b"xl/workbook.bin", "a binary Excel (.xlsb)"),
        ):
            if sign in data and b"xl/workbook.xml" not in data:
                raise MusterError(f"it is {kind} file, which Muster cannot read; {_SAVE_AGAIN}")
        # Imported here because openpyxl is slow to load.
        from core.generation.signup.workbook import read_workbook

        return read_workbook(data), ""
    text, note = decode(data)
    return [read_delimited(text, header_score)], note
