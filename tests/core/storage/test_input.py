"""The limits on what is read, PDFs as input, file names and the schema."""

import base64
import json
import struct
import unicodedata
import zlib

import jsonschema
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from core.base.errors import MusterError
from core.base.model import revise
from core.character.portrait import make_portrait
from core.storage.format import LARGEST_CHARACTER, MOST_VALUES, dump_character, parse_character
from core.storage.reading import LARGEST_PDF, read_characters
from core.storage.roster import Roster
from core.storage.writing import file_stem, write_new
from tests.core.cli.running import run
from tests.core.storage.test_files import CHARACTER, SAMPLES, TEXT, ZOFIA


def with_field(text):
    return TEXT.replace('"player"', f'{text}, "player"').encode()


def pdf_carrying(stream, filters):
    return (
        b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R/Names<</EmbeddedFiles<</Names[(A.MUSTER)"
        b"<</F(A.MUSTER)/EF<</F 4 0 R>>>>]>>>>>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page>>endobj\n"
        + b"4 0 obj<</Length %d/Filter[%s]>>stream\n" % (len(stream), b"/FlateDecode" * filters)
        + stream
        + b"\nendstream endobj\ntrailer<</Root 1 0 R>>"
    )


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ('"x": ' + "[" * 33 + "]" * 33, "too deeply nested"),
        ('"x": [' + "0," * MOST_VALUES + "0]", "more than the 250,000 values"),
        ('"x": NaN', "not a number"),
        ('"x": 1e999', "too large"),
        ('"x": ' + "9" * 5000, "too large"),
        ('"quirk": "\\ud83d"', "half of a letter"),
        (f'"{"x" * 5000}": 1', "x…: Muster has no such field"),
    ],
    ids=range(7),
)
def test_what_passes_a_limit_is_refused_briefly(field, cause):
    with pytest.raises(MusterError, match=cause) as refusal:
        parse_character(with_field(field))
    assert len(str(refusal.value)) < 200


def test_the_longest_notes_are_within_the_limits_whatever_they_hold():
    character = revise(CHARACTER, notes='[,{"\\' * 100_000, gm_notes="\x01" * 500_000)
    assert parse_character(dump_character(character)) == character


def test_a_character_too_large_to_open_again_is_not_saved(home, monkeypatch):
    monkeypatch.setattr("core.storage.format.MOST_VALUES", 10)
    with pytest.raises(MusterError, match="cannot write Zofia"):
        Roster(home).add(CHARACTER)


@pytest.mark.parametrize(("start", "size"), [(b"{", LARGEST_CHARACTER), (b"%PDF-", LARGEST_PDF)])
def test_a_file_past_its_size_is_refused(tmp_path, start, size):
    with (tmp_path / "big").open("wb") as file:
        file.write(start)
        file.truncate(size + 1)
    with pytest.raises(MusterError, match=f"larger than the {size // 10**6} MB"):
        read_characters(tmp_path / "big")


def test_an_attachment_is_read_in_any_letter_case_unless_it_is_a_bomb(tmp_path):
    path = tmp_path / "a.PDF"
    path.write_bytes(pdf_carrying(zlib.compress(TEXT.encode("utf-16")), 1))
    assert read_characters(path) == [CHARACTER]
    bomb = zlib.compress(bytes(130 * 10**6), 1)
    wrapped = pdf_carrying(base64.a85encode(bomb) + b"~>", 1).replace(
        b"[/Fl", b"[/ASCII85Decode/Fl"
    )
    for data in (wrapped, pdf_carrying(bomb, 1), pdf_carrying(zlib.compress(bomb), 2)):
        path.write_bytes(data)
        with pytest.raises(MusterError, match="unpacks to far more"):
            read_characters(path)


def test_a_sheet_stripped_of_its_attachment_says_so(tmp_path):
    with pypdfium2.PdfDocument(ZOFIA.with_suffix(".pdf")) as pdf:
        pdf.del_attachment(0)
        pdf.save(tmp_path / "stripped.pdf")
    with pytest.raises(MusterError, match=r"blank sheet.* lost its attachment"):
        read_characters(tmp_path / "stripped.pdf")


def test_a_picture_of_too_many_pixels_is_refused_by_its_header(tmp_path):
    Image.new("RGB", (8, 8)).save(path := tmp_path / "vast.bmp")
    data = path.read_bytes()
    path.write_bytes(data[:18] + struct.pack("<ii", 7000, 6000) + data[26:])
    with pytest.raises(MusterError, match=r"vast\.bmp: the picture has too many pixels"):
        make_portrait(path)


def test_an_iphones_own_format_says_what_to_do(tmp_path):
    (tmp_path / "IMG.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    with pytest.raises(MusterError, match="export it as a JPEG"):
        make_portrait(tmp_path / "IMG.HEIC")


def as_windows_and_macos_compare(name):
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())


def test_names_that_some_system_takes_for_one_get_files_of_their_own(tmp_path):
    names = [
        "Zoë",
        "Zoe\u0308",
        "ZOË",
        "Strauß",
        "Strauss",
        "ΟΔΟΣ",
        "οδοσ",
        "Işık",
        "Işik",
        "",
        "?",
    ]
    paths = [write_new(tmp_path, file_stem(name), ".muster", b"") for name in names]
    assert len({as_windows_and_macos_compare(path.name) for path in paths}) == len(names)


@pytest.mark.parametrize("name", ["李小龙", "محمد", "דָּוִד", "प्रिया", "สมศักดิ์"])
def test_a_name_in_any_script_stays_readable_as_a_file_name(name):
    assert file_stem(name) == unicodedata.normalize("NFC", name)


@given(st.from_regex(r"(?i)\A\W*(con|prn|aux|nul|(com|lpt)[1-9¹²³])\W*\Z"))
def test_no_spelling_of_a_windows_device_is_left_as_one(name):
    devices = {"con", "prn", "aux", "nul"} | {d + n for d in ("com", "lpt") for n in "123456789¹²³"}
    assert file_stem(name) not in devices


@pytest.fixture(scope="module")
def schema():
    printed = json.loads(run("schema").out)
    jsonschema.Draft202012Validator.check_schema(printed)
    return jsonschema.Draft202012Validator(printed)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/*.muster")), ids=lambda path: path.name)
def test_each_sample_fits_the_schema_as_stored_and_as_saved_today(schema, path):
    today = json.loads(dump_character(*read_characters(path)))
    schema.validate(today)
    schema.validate(json.loads(path.read_bytes()) | {"format": today["format"]})


@pytest.mark.parametrize(
    "change", [{"game": "gi"}, {"game": "chess"}, {"id": "x"}, {"format": 99}, {"playr": ""}]
)
def test_the_schema_refuses_what_muster_does(schema, change):
    assert not schema.is_valid(json.loads(dump_character(CHARACTER)) | change)


@pytest.mark.parametrize("filters", ["/LZWDecode", "/RL/RL", "/ASCIIHexDecode/FlateDecode"])
def test_a_long_stream_that_cannot_be_measured_is_refused_unopened(tmp_path, filters):
    path = tmp_path / "a.pdf"
    path.write_bytes(pdf_carrying(b"81" * 60_000, 0).replace(b"[]", f"[{filters}]".encode()))
    with pytest.raises(MusterError, match="packed in an old way"):
        read_characters(path)


def test_a_short_stream_is_read_however_it_is_packed(tmp_path):
    path, packed = tmp_path / "a.pdf", zlib.compress(TEXT.encode()).hex().encode()
    path.write_bytes(pdf_carrying(packed + b">", 1).replace(b"[/Fl", b"[/ASCIIHexDecode/Fl"))
    assert read_characters(path) == [CHARACTER]


def test_a_name_cannot_reverse_what_is_shown_after_it():
    assert revise(CHARACTER, name="\u202eשרה \u2067Levi").title == "שרה Levi"
