import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.base.errors import MusterError
from core.generation.signup.making import SignUp
from core.generation.signup.reading import read_list
from tests.core.generation.signup.lists import SHEET, repacked, rows_of, saved, workbook, written

CLEAN = "game,name,count\nlfod,Zoë Müller,2\ngi,Søren,\n"
CELLS = [{"game": "lfod", "name": "Zoë Müller", "count": "2"}, {"game": "gi", "name": "Søren"}]
BOOK = saved(workbook(["game", "name", "count"], ["lfod", "Zoë Müller", 2], ["gi", "Søren"]))
ALIKE = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "excel's hint": "sep=:\r\n" + CLEAN.replace(",", ":"),
    "cr only": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "short row": CLEAN.replace("Søren,", "Søren"),
    "spaces": CLEAN.replace(",", " ,\xa0").replace("Zoë M", "Zoë\xa0 M"),
    "quoted line break": CLEAN.replace("Zoë Müller", ' "Zoë\r\nMüller" '),
    "headings": CLEAN.replace("game,name,count", " GAME: ,Character Name *,Count (NPCs)"),
    "decomposed": CLEAN.replace("ë", "e\u0308"),
    "header twice": CLEAN.replace("gi,", "\ufeffGame,Name,Count\ngi,"),
    "column twice": "game,name,count,Name\nlfod,Zoë Müller,2,\ngi,,,Søren\n",
    "extra columns": ",mail,game,name,count\n1,a;b;c;d;e,lfod,Zoë Müller,2\n2,,gi,Søren,,more\n",
    "blank rows": CLEAN + ",,\r\n" * 200_000,
    **{codec: CLEAN.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    **{codec: CLEAN.encode(codec) for codec in ("utf-32", "cp1252", "mac_roman", "cp850")},
    "two encodings": CLEAN[:-10].encode() + CLEAN[-10:].encode("cp1252"),
    "xlsx": BOOK,
    "wrong size": repacked(BOOK, SHEET, lambda xml: xml.replace(b"A1:C3", b"A1:A1")),
    "float": repacked(BOOK, SHEET, lambda xml: xml.replace(b"<v>2</v>", b"<v>2.0</v>")),
    "formula": repacked(BOOK, SHEET, lambda xml: xml.replace(b"<v>2</v>", b"<f>1+1</f><v>2</v>")),
    "bad styles": repacked(BOOK, "xl/styles.xml", lambda xml: xml[:50]),
}


@pytest.mark.parametrize("data", ALIKE.values(), ids=ALIKE)
def test_lists_as_people_save_them_read_alike(tmp_path, data):
    assert [cells for _, cells in rows_of(tmp_path, data)] == CELLS


@pytest.mark.parametrize(
    ("codec", "name"),
    [
        ("cp1250", "Paweł Wałęsa"),
        ("cp1250", "Jiří Dvořák"),
        ("cp1251", "Ольга Орлова"),
        ("cp1252", "Seán O’Brien “Éclair”"),
        ("cp1252", "MÜLLER"),
        ("cp1253", "Νίκος Παππάς"),
        ("cp1254", "Çağrı Yılmaz"),
        ("cp1254", "Ayşe Yılmaz"),
        ("cp1254", "Ayşe Demir"),
        ("cp1252", "Hafþór Sigurðsson"),
        ("cp1250", "Ionuţ Výborný"),
        ("cp1255", "דוד לוי"),
    ],
)
def test_a_code_page_is_told_from_the_names_and_the_guess_is_owned_up_to(tmp_path, codec, name):
    found = read_list(written(tmp_path, f"game,name\ngi,{name}\n".encode(codec)))
    assert found.rows[0].cells["name"] == name
    assert f"Windows-{codec[2:]}" in found.notes[0]


def test_rows_have_the_numbers_that_a_spreadsheet_shows(tmp_path):
    text = 'sep=;\nSaturday, table 2\n\ngame;name\ngi;"Two\nlines"\n;\n\ngi;Last\n'
    assert [place for place, _ in rows_of(tmp_path, text)] == ["row 4", "row 7"]


def test_a_stray_quote_swallows_no_row_and_a_nickname_keeps_its_own(tmp_path):
    text = 'game,name\ngi,"Ann\ngi,"Doc" Reyes\ngi,"Al ""Two"", Jr"\n'
    names = [cells["name"] for _, cells in rows_of(tmp_path, text)]
    assert names == ['"Ann', '"Doc" Reyes', 'Al "Two", Jr']


def test_a_forms_name_beside_a_character_name_is_the_players(tmp_path):
    [(_, cells)] = rows_of(tmp_path, "Name,Character's name,System\nJo,Wren,gi\n")
    assert cells == {"player": "Jo", "name": "Wren", "game": "gi"}


def test_every_visible_sheet_with_a_header_is_read_with_its_merged_cells(tmp_path):
    book = workbook(
        About=[["Welcome"]],
        Saturday=[["The con"], [], ["Game", "Name"], ["gi", "Al"], [None, "Bo"]],
        Old=[["game", "name"], ["gi", "Gone"]],
        Sunday=[["name", "game"], [1917, "lfod"]],
    )
    book["Saturday"].merge_cells("A1:B1")
    book["Saturday"].merge_cells("A4:A5")
    book["Old"].sheet_state = "hidden"
    assert rows_of(tmp_path, saved(book)) == [
        ("Saturday, row 4", {"game": "gi", "name": "Al"}),
        ("Saturday, row 5", {"game": "gi", "name": "Bo"}),
        ("Sunday, row 2", {"name": "1917", "game": "lfod"}),
    ]
    assert "About" in read_list(tmp_path / "list.csv").notes[0]


def in_sheet(more):
    return repacked(BOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", more + b"</sheetData>"))


REFUSED = {
    "empty": (lambda: " \n", "it is empty"),
    "no header": (lambda: "lfod,Ann\n", "should name the columns game and name"),
    "no name": (lambda: "Title\ngame,nmae\ngi,Al\n", "row 2 has no column “name”"),
    "no rows": (lambda: "game,name\n,\n", "no rows under it"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), r"old \.xls.*save it as \.xlsx or CSV"),
    "ods": (lambda: b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.sp", r"\.ods"),
    "binary": (lambda: bytes(range(256)) * 9, "neither text nor"),
    "cut short": (lambda: BOOK[:900], "damaged"),
    "large": (lambda: b"x" * 20_000_001, "larger than the 20 MB"),
    "rows": (lambda: "game,name\n" + "gi,Al\n" * 5001, "5,000 rows"),
    "cells": (lambda: "game,name\n" + "x," * 400_000, "300,000 cells"),
    "characters": (lambda: "game,name,count\n" + "gi,,1000\n" * 11, "10,000 characters"),
    "zip bomb": (lambda: in_sheet(b" " * 31_000_000), "far more than a list needs"),
    "many elements": (lambda: in_sheet(b"<row/>" * 400_000), "far more than a list needs"),
    "far row": (lambda: in_sheet(b'<row r="99999999999"/>'), "beyond the end"),
    "entities": (
        lambda: repacked(BOOK, SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml),
        "XML entities",
    ),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_is_no_list_or_passes_a_limit_is_refused_by_name(tmp_path, make, cause):
    with pytest.raises(MusterError, match=f"list.csv: .*{cause}"):
        SignUp(written(tmp_path, make()))


PIECES = st.sampled_from([b'"', b",", b";", b"\r", b"\n", b"\0", b"\xff", b"<", b"-1", b"sep=\\\n"])
SPLICES = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), PIECES | st.binary(max_size=4)))


def spliced(data, splices):
    for share, length, piece in splices[:4]:
        at = int(share * len(data))
        data = data[:at] + piece + data[at + length :]
    return data


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["text", "zip", SHEET, "xl/workbook.xml"]), SPLICES)
def test_a_mutated_list_gives_characters_or_plain_causes(tmp_path, where, splices):
    if where == "text":
        data = spliced(b"game,name,role,count,level\ngi,Al,,1,2\nlfod,,medic,,\n", splices)
    elif where == "zip":
        data = spliced(BOOK, splices)
    else:
        data = repacked(BOOK, where, lambda xml: spliced(xml, splices))
    try:
        outcomes = SignUp(written(tmp_path, data)).make("1")
    except MusterError as error:
        assert "list.csv: " in str(error)
    else:
        for outcome, _ in zip(outcomes, range(4), strict=False):
            assert outcome.fault or outcome.character.name.strip()
