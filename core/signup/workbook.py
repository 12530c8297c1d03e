"""Reads the cells of an .xlsx workbook through openpyxl, without trusting its size or its XML."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import column_index_from_string

from core.errors import MusterError
from core.signup.grid import (
    MOST_COLUMNS,
    MOST_ROWS,
    NO_RESULT,
    Grid,
    GridRow,
    tidy,
    too_many,
    weight,
)

MOST_UNPACKED = 30 * 10**6
_MOST_PARTS = 2000
# In XML elements, each time that they are parsed. This many take about a second.
_MOST_WORK = 400_000
# What an element costs openpyxl beside one of a sheet's, by the root of its part.
_COSTS = {b"worksheet": 1, b"sst": 4}
_OTHER_COST = 15
_LAST_ROW = 1_048_576
_ROOT = re.compile(rb"<(?:\w+:)?(\w+)")
_FORMULA = re.compile(rb"<(?:\w{1,20}:)?f[ >/]")
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_TOO_LARGE = "it holds far more than a list needs; copy the list into a new workbook, or use CSV"


class _MeteredZip(ZipFile):
    """Charges for each part as openpyxl opens it, and refuses before the parsing starts."""

    def __init__(self, data: bytes) -> None:
        super().__init__(BytesIO(data))
        self.last = b""
        self._bytes_left, self._work_left = MOST_UNPACKED, _MOST_WORK

    def charge(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0 or self._bytes_left < 0:
            raise MusterError(_TOO_LARGE)

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        # Only these two kinds are unpacked a piece at a time.
        if self.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise MusterError("it is packed in a way that no spreadsheet uses")
        with super().open(name) as part:
            self.last = data = part.read(self._bytes_left + 1)
        self._bytes_left -= len(data)
        self.charge(0)
        # Without its zeros, UTF-16 can be searched like UTF-8.
        plain = data.replace(b"\0", b"")
        if b"<!DOCTYPE" in plain or b"<!ENTITY" in plain:
            raise MusterError("it defines XML entities, which no spreadsheet does")
        root = _ROOT.search(plain)
        elements = plain.count(b"<") - plain.count(b"</") + plain.count(b"=") // 8
        self.charge(elements * _COSTS.get(root[1] if root else b"", _OTHER_COST))
        return BytesIO(data)


def read_workbook(data: bytes) -> list[Grid]:
    """Every sheet that is not hidden."""
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise MusterError(_TOO_LARGE)
    try:
        with warnings.catch_warnings(action="ignore"), _MeteredZip(data) as archive:
            return list(_grids(data, archive))
    except MusterError:
        raise
    except Exception as error:
        # A damaged part can make zipfile, the XML parser or openpyxl raise nearly anything.
        raise MusterError("it is damaged, or is not an .xlsx workbook") from error


def _sheets(data: bytes, archive: _MeteredZip, *, results: bool) -> list[Any]:
    """As `load_workbook`, but without the styles: they are slow to read and often malformed."""
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=results, keep_links=False)
    reader.archive.close()
    reader.archive = archive
    reader.read_manifest()
    if results:
        reader.read_strings()
    else:
        reader.shared_strings = _Blanks()
    reader.read_workbook()
    reader.read_worksheets()
    return [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]


class _Blanks(list[Any]):
    """In place of the shared strings, where only the formulas are wanted."""

    def __getitem__(self, _: Any) -> Any:
        return ""


def _grids(data: bytes, archive: _MeteredZip) -> Iterator[Grid]:
    rows_left, with_formulas = MOST_ROWS, None
    for place, sheet in enumerate(_sheets(data, archive, results=True)):
        rows: dict[int, dict[int, str]] = {}
        empty = set()
        for number, column, cell in _cells(sheet, archive):
            if cell.value is None:
                # A formula whose result is empty text is marked as text.
                empty |= {(number, column)} if cell.data_type == "n" else set()
            elif text := _text(cell.value, archive):
                rows.setdefault(number, {})[column] = text
                if len(rows) > rows_left:
                    raise too_many(MOST_ROWS, "rows")
        xml = archive.last
        if empty and _FORMULA.search(xml):
            with_formulas = with_formulas or _sheets(data, archive, results=False)
            for number, column, cell in _cells(with_formulas[place], archive):
                if cell.data_type == "f" and (number, column) in empty:
                    rows.setdefault(number, {})[column] = NO_RESULT
        _fill_merged(rows, xml, archive)
        rows_left -= len(rows)
        listed = [
            GridRow(number, tuple(cells.get(column, "") for column in range(max(cells) + 1)))
            for number, cells in sorted(rows.items())
        ]
        yield Grid(listed, tidy(sheet.title))


def _cells(sheet: Any, archive: _MeteredZip) -> Iterator[tuple[int, int, Any]]:
    # Some programs state a size that is wrong.
    sheet.reset_dimensions()
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if number > _LAST_ROW:
            raise MusterError("it is damaged: it has a row beyond the end of a sheet")
        # The gaps are filled in, so they cost time though they are not in the file.
        if cells or not number % 8:
            archive.charge(1 + len(cells) // 16)
            yield from ((number, column, c) for column, c in enumerate(cells[:MOST_COLUMNS]))


def _text(value: object, archive: _MeteredZip) -> str:
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    # One long string may be shared by every cell.
    archive.charge(weight(text) - 1)
    return tidy(text)


def _fill_merged(rows: dict[int, dict[int, str]], xml: bytes, archive: _MeteredZip) -> None:
    """A cell merged down several rows, such as one game for a whole table, is in each of them."""
    for letters, first, last in _MERGE.findall(xml):
        column = column_index_from_string(letters.decode()) - 1
        if text := rows.get(int(first), {}).get(column):
            below = range(int(first) + 1, int(last) + 1)
            archive.charge(len(below) // 8)
            for number in filter(rows.__contains__, below):
                rows[number].setdefault(column, text)
