"""Reads a sign-up list as rows of named cells, by what the file holds, whatever it is called."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from core.errors import MusterError, describe_os_error, shortened
from core.generate import can_pin
from core.registry import GAMES
from core.signup.columns import FIELDS, GAME, NAME, column_keys, header_score
from core.signup.decoding import decode
from core.signup.delimited import read_delimited
from core.signup.grid import LARGEST_FILE, Grid, GridRow
from core.storage.reading import UnreadableError
from core.words import listed

_HEADER_WITHIN = 100
_MOST_NAMED = 8
_SAVE_AGAIN = "save it as .xlsx or CSV"


@dataclass(frozen=True)
class Row:
    # As the user sees it in a spreadsheet: "row 4", or "Sunday, row 4".
    place: str
    # The cells that are not empty, by field or by the key of a pin.
    cells: Mapping[str, str]
    fault: str = ""


@dataclass
class SignUpList:
    rows: list[Row] = field(default_factory=list)
    # What was guessed or passed over, in sentences.
    notes: list[str] = field(default_factory=list)


def read_list(
    path: Path, *, needs_game: bool = True, is_pin: Callable[[str], bool] | None = None
) -> SignUpList:
    """`is_pin` knows any keys that house rules add. Raises for a file that is no list at all."""
    found = SignUpList()
    needed = [GAME, NAME] if needs_game else [NAME]

    def is_used(key: str) -> bool:
        return key in FIELDS or bool(key and ((is_pin and is_pin(key)) or _is_standard_pin(key)))

    try:
        with path.open("rb") as file:
            grids = [grid for grid in _grids(file.read(LARGEST_FILE + 1), found) if grid.rows]
        headed = [(grid, _header(grid, needed)) for grid in grids]
        lists = [(grid, header) for grid, header in headed if header]
        if not lists:
            raise MusterError(_no_header(grids, needed))
        for grid, header in lists:
            sheet = f"{grid.sheet}, " if lists[1:] else ""
            found.rows += _rows(grid, header, sheet, is_used, found.notes)
        if not found.rows:
            raise MusterError("it has a header, but no rows under it")
    except OSError as error:
        raise UnreadableError(path, describe_os_error(error)) from error
    except MusterError as error:
        raise UnreadableError(path, str(error)) from error
    if others := [grid.sheet for grid, header in headed if not header]:
        found.notes.append(f"Sheets with no {listed(needed)} columns: {_some(others)}.")
    found.notes = list(dict.fromkeys(found.notes))
    return found


@cache
def _is_standard_pin(key: str) -> bool:
    return any(can_pin(game, key) for game in GAMES.values())


def _grids(data: bytes, found: SignUpList) -> list[Grid]:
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
        from core.signup.workbook import read_workbook

        return read_workbook(data)
    text, note = decode(data)
    found.notes += [note] * bool(note)
    return [read_delimited(text, header_score)]


def _header(grid: Grid, needed: list[str]) -> GridRow | None:
    rows = grid.rows[:_HEADER_WITHIN]
    fitting = [row for row in rows if set(column_keys(row.cells)).issuperset(needed)]
    # A title may be the one word "Name", but a list may also repeat its header, with additions.
    return next((row for row in fitting if sum(map(bool, row.cells)) > 1), None) or next(
        iter(fitting), None
    )


def _no_header(grids: list[Grid], needed: list[str]) -> str:
    rows = [row for grid in grids for row in grid.rows[:_HEADER_WITHIN]]
    if not rows:
        return "it is empty"
    best = max(rows, key=header_score)
    if not header_score(best):
        return f"it has no header; its first row should name the columns {listed(needed)}"
    lacking = [key for key in needed if key not in column_keys(best.cells)]
    hint = " (its cells may be empty)" if lacking == [NAME] else ""
    return f"the header in row {best.number} has no column “{lacking[0]}”; add one{hint}"


def _rows(
    grid: Grid, header: GridRow, sheet: str, is_used: Callable[[str], bool], notes: list[str]
) -> Iterator[Row]:
    keys = column_keys(header.cells)
    used = {column: key for column, key in enumerate(keys) if is_used(key)}
    if unused := [cell for column, cell in enumerate(header.cells) if cell and column not in used]:
        notes.append(f"Columns not used: {_some(unused)}.")
    passed_over = []
    for row in grid.rows[grid.rows.index(header) + 1 :]:
        cells: dict[str, str] = {}
        fault = ""
        for column, key in used.items():
            text = row.cells[column] if column < len(row.cells) else ""
            if text and cells.setdefault(key, text).casefold() != text.casefold():
                both = f"“{shortened(cells[key])}” and “{shortened(text)}”"
                fault = f"two columns give its {key}: {both}"
        if not cells:
            passed_over.append(f"{sheet}row {row.number}")
        elif any(column_keys([text]) != [key] for key, text in cells.items()) or len(cells) < 2:
            # Any other is the header again, as where two lists were joined.
            yield Row(f"{sheet}row {row.number}", cells, fault)
    if passed_over:
        notes.append(f"Nothing in the columns that are used: {_some(passed_over)}.")


def _some(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED} more"] if names[_MOST_NAMED:] else []
    return listed([*map(shortened, names[:_MOST_NAMED]), *more])
