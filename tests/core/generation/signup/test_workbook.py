import io
import re
import zipfile
from datetime import date, datetime, time

import pytest
from openpyxl.utils.datetime import MAC_EPOCH

from core.base.errors import MusterError
from core.generation.signup.making import SignUp
from tests.core.generation.signup.lists import (
    EXPORTS,
    SHEET,
    repacked,
    rows_of,
    saved,
    workbook,
    written,
)

BOOK = saved(workbook(["game", "name", "player"], ["gi", "Hawk", "Ben"]))
HAWK = [("row 2", {"game": "gi", "name": "Hawk", "player": "Ben"})]
MAIN = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def changed(part, pattern, replacement, data=BOOK):
    def change(xml):
        assert re.search(pattern, xml)
        return re.sub(pattern, replacement, xml)

    return repacked(data, part, change)


def renamed(rename, data=BOOK, **more):
    """A part that is given no name is left out."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for name in filter(rename, old.namelist()):
            new.writestr(rename(name), old.read(name))
        for name, xml in more.items():
            new.writestr(name, xml)
    return file.getvalue()


def with_shared_strings():
    link = b'<Relationship Id="s" Type="x/sharedStrings" Target="SharedStrings.xml"/>\\g<0>'
    data = changed("xl/_rels/workbook.xml.rels", b"</Relationships>", link)
    data = changed(SHEET, rb'<c r="B2".*?</c>', b'<c r="B2" t="s"><v>1</v></c>', data)
    runs = b"<r><rPr><family val='99'/></rPr><t>Ha</t></r><r><t>wk</t></r><rPh><t>x</t></rPh>"
    strings = b'<sst xmlns="%s"><si><t/></si><si>%s</si></sst>' % (MAIN, runs)
    return renamed(str, data, **{"xl/sharedStrings.xml": strings})


QUIRKS = {
    "strict": (EXPORTS / "strict.xlsx").read_bytes(),
    "shared strings in runs": with_shared_strings(),
    "no size": changed(SHEET, b"A1:C2", b""),
    "half a size": changed(SHEET, b"A1:C2", b"A1:"),
    "no addresses": changed(SHEET, rb' r="\w+"', b""),
    "odd view": changed(SHEET, b"<sheetView ", b'<sheetView zoomScale="big" own="1" '),
    "odd margins": changed(SHEET, b'left="0.75"', b'left="0,75"'),
    "odd book": changed("xl/workbook.xml", b"<workbookView ", b'<workbookView own="1" '),
    "prefixes": changed(SHEET, b"xmlns=", b"xmlns:x=", changed(SHEET, b"<(/?)", rb"<\1x:")),
    "odd properties": changed("docProps/core.xml", rb"\d{4}-\d\d-\d\dT", b"yesterday "),
    "no styles or properties": renamed(lambda n: "" if re.search("styles|docProps", n) else n),
    "backslashes": renamed(lambda name: name.replace("/", "\\")),
}


@pytest.mark.parametrize("data", QUIRKS.values(), ids=QUIRKS)
def test_other_writers_workbooks_are_read(tmp_path, data):
    assert rows_of(tmp_path, data) == HAWK


@pytest.mark.parametrize("setting", [{}, {"iso_dates": True}, {"epoch": MAC_EPOCH}], ids=str)
def test_a_date_is_read_as_a_date_and_not_as_its_number(tmp_path, setting):
    moments = (date(2026, 5, 4), datetime(2026, 5, 4, 9, 30), time(10), 2)
    book = workbook(["game", "name"], *(["gi", each] for each in moments))
    book.active["B5"].number_format = "d-mmm"
    for name, value in setting.items():
        setattr(book, name, value)
    names = [cells["name"] for _, cells in rows_of(tmp_path, saved(book))]
    assert names == ["2026-05-04", "2026-05-04 09:30", "10:00", "2"]


@pytest.mark.parametrize("as_workbook", [False, True], ids=["csv", "xlsx"])
def test_the_limit_of_rows_leaves_out_the_title_and_the_header(tmp_path, as_workbook):
    def signup(size):
        rows = [["The con"], ["game", "name"], *[["gi", "Al"]] * size]
        text = "\n".join(map(",".join, rows))
        return SignUp(written(tmp_path, saved(workbook(*rows)) if as_workbook else text))

    assert signup(5000).size == 5000
    with pytest.raises(MusterError, match="5,000 rows"):
        signup(5001)
