"""Sign-up lists, saved in the ways that the tests need."""

import io
import zipfile
from pathlib import Path

from openpyxl import Workbook

from core.generation.signup.reading import read_list

EXPORTS = Path(__file__).parent / "exports"
SHEET = "xl/worksheets/sheet1.xml"


def workbook(*rows, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, lines in (sheets or {"Sheet": rows}).items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def repacked(data, part, change):
    """The workbook with one of its parts changed."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8, True, 1) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return file.getvalue()


def written(folder, data, name="list.csv"):
    (path := folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def rows_of(folder, data):
    return [(row.place, dict(row.cells)) for row in read_list(written(folder, data)).rows]
