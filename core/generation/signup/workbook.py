"""Reads the cells of an .xlsx workbook, without trusting its size or its XML.

Not with openpyxl's loader: that knows no strict workbooks, and refuses a whole file over one
sloppy attribute in a part that a list has no use for.
"""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

from core.base.errors import MusterError
from core.generation.signup.grid import (
    HEADER_WITHIN,
    MOST_COLUMNS,
    MOST_OF_A_ROW,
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
# In XML elements. This many take about a second.
_MOST_WORK = 400_000
_LAST_ROW = 1_048_576
_TOO_LARGE = "it holds far more than a list needs; copy the list into a new workbook, or use CSV"


class _Package:
    """Charges for each part as it is opened, and refuses before the parsing starts."""

    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(BytesIO(data))
        self._parts = {_plain(each.filename): each for each in self._zip.infolist()}
        self._bytes_left, self._work_left = MOST_UNPACKED, _MOST_WORK

    def charge(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0 or self._bytes_left < 0:
            raise MusterError(_TOO_LARGE)

    def xml(self, name: str) -> Element:
        """Without namespaces, which are all that sets a strict workbook apart."""
        # Only these two kinds are unpacked a piece at a time.
        if self._parts[name].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise MusterError("it is packed in a way that no spreadsheet uses")
        with self._zip.open(self._parts[name]) as part:
            data = part.read(self._bytes_left + 1)
        self._bytes_left -= len(data)
        # Without its zeros, UTF-16 can be searched like UTF-8.
        plain = data.replace(b"\0", b"")
        self.charge(plain.count(b"<") - plain.count(b"</") + plain.count(b"=") // 8)
        if b"<!DOCTYPE" in plain or b"<!ENTITY" in plain:
            raise MusterError("it defines XML entities, which no spreadsheet does")
        root = fromstring(data.lstrip())
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        return root

    def links(self, name: str) -> dict[str, str]:
        """The parts that this one leads to, each by its id and by its kind."""
        folder, file = posixpath.split(name)
        return {
            key: target
            for link in self.xml(posixpath.join(folder, "_rels", f"{file}.rels"))
            if (target := _plain(posixpath.join(folder, link.get("Target", "")))) in self._parts
            for key in (link.get("Id", ""), posixpath.basename(link.get("Type", "")))
        }


def _plain(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/").lower()


def read_workbook(data: bytes) -> list[Grid]:
    """Every sheet that is not hidden."""
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise MusterError(_TOO_LARGE)
    try:
        return list(_Workbook(data).grids())
    except MusterError:
        raise
    except Exception as error:
        # A damaged part can make zipfile or the XML parser raise nearly anything.
        raise MusterError("it is damaged, or is not an .xlsx workbook") from error


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self._package = package = _Package(data)
        name = package.links("")["officeDocument"]
        self._book, self._links = package.xml(name), package.links(name)
        shared = package.xml(part) if (part := self._links.get("sharedStrings")) else ()
        self._strings = [_string(each) for each in shared]
        mac = any(each.get("date1904") in ("1", "true") for each in self._book.iter("workbookPr"))
        self._epoch = MAC_EPOCH if mac else WINDOWS_EPOCH
        self._date_styles: set[str] = set()
        # Styles may be missing, malformed or huge. Dates are then read as their numbers.
        with suppress(Exception):
            styles = _Package(data).xml(self._links["styles"])
            codes = {str(number): code for number, code in BUILTIN_FORMATS.items()}
            codes |= {f.attrib["numFmtId"]: f.attrib["formatCode"] for f in styles.iter("numFmt")}
            dates = {number for number, code in codes.items() if is_date_format(code[:80])}
            used = enumerate(styles.iterfind("cellXfs/xf"))
            self._date_styles = {str(n) for n, style in used if style.get("numFmtId") in dates}

    def grids(self) -> Iterator[Grid]:
        rows_left = HEADER_WITHIN + MOST_ROWS
        for sheet in self._book.iterfind("sheets/sheet"):
            link = next((text for key, text in sheet.items() if key.endswith("}id")), None)
            if sheet.get("state", "visible") != "visible" or link not in self._links:
                continue
            rows = self._rows(self._package.xml(self._links[link]))
            if (rows_left := rows_left - len(rows)) < 0:
                raise too_many(MOST_ROWS, "rows")
            listed = [
                GridRow(number, tuple(cells.get(n + 1, "") for n in range(max(cells))))
                for number, cells in sorted(rows.items())
            ]
            yield Grid(listed, tidy(sheet.get("name", "")) or "Sheet")

    def _rows(self, sheet: Element) -> dict[int, dict[int, str]]:
        rows: dict[int, dict[int, str]] = {}
        number = 0
        for row in sheet.iterfind("sheetData/row"):
            number, column = int(float(row.get("r", number + 1))), 0
            if number > _LAST_ROW:
                raise MusterError("it is damaged: it has a row beyond the end of a sheet")
            for cell in row:
                column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
                # One long string may be shared by every cell.
                self._package.charge(weight(text := self._text(cell)) - 1)
                if column <= MOST_COLUMNS and (text := tidy(text)):
                    rows.setdefault(number, {})[column] = text
        # A cell merged down several rows, such as one game for a whole table, is in each of them.
        for merged in sheet.iterfind("mergeCells/mergeCell"):
            left, top, _, bottom = (n or 0 for n in range_boundaries(merged.get("ref") or "A1"))
            if text := rows.get(top, {}).get(left, ""):
                self._package.charge(abs(bottom - top) // 8)
                for number in filter(rows.__contains__, range(top, bottom + 1)):
                    rows[number].setdefault(left, text)
        return rows

    def _text(self, cell: Element) -> str:
        kind, text = cell.get("t", "n"), cell.findtext("v", "")
        if (inline := cell.find("is")) is not None:
            return _string(inline)
        if not text:
            # A formula whose result is empty text is marked as text.
            return NO_RESULT if kind == "n" and cell.find("f") is not None else ""
        if kind == "s":
            return self._strings[int(text)]
        if kind == "b":
            return str(text in ("1", "true"))
        with suppress(ValueError, OverflowError):
            if kind == "d":
                return _date(from_ISO8601(text))
            if kind == "n":
                whole = (number := float(text)).is_integer()
                # A count or a score typed into a column of dates is still a number.
                if cell.get("s") in self._date_styles and not (whole and number <= MOST_OF_A_ROW):
                    return _date(from_excel(number, self._epoch))
                return text if text.isdecimal() else str(int(number) if whole else number)
        return text


def _string(item: Element) -> str:
    """The text of its runs, but not of any guide to pronouncing it."""
    pieces = item.findall("t") + item.findall("r/t")
    return "".join(each.text or "" for each in pieces).replace("_x005F_", "_")


def _date(moment: object) -> str:
    return str(moment).partition(".")[0].removesuffix(" 00:00:00").removesuffix(":00")
