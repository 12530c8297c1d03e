import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from core.base.errors import MusterError, UnreadableError
from core.base.model import revise
from core.character.model import FORMAT
from core.output.report import report
from core.storage.format import dump_character, parse_character
from core.storage.reading import expand, read_characters
from core.storage.roster import Roster
from core.storage.writing import file_stem, write_atomically
from tests import TESTS
from tests.rosters import adopt, load

SAMPLES = TESTS / "samples"
ZOFIA = SAMPLES / "format-1" / "lfod-zofia.muster"
TEXT = ZOFIA.read_text(encoding="utf-8")
[CHARACTER] = read_characters(ZOFIA)


def holds(saved, stored):
    """Whether a file saved today has all that a stored one had. It may have more fields."""
    if isinstance(stored, dict):
        return all(key in saved and holds(saved[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(saved) == len(stored) and all(map(holds, saved, stored))
    return saved == stored


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/*.muster")), ids=lambda path: path.name)
def test_each_stored_sample_opens_whole_and_legal(path):
    [character] = read_characters(path)
    stored = json.loads(path.read_bytes()) | {"format": FORMAT}
    assert holds(json.loads(dump_character(character)), stored)
    assert report(character)["legal"]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/*.pdf")), ids=lambda path: path.name)
def test_each_stored_pdf_gives_back_its_character(path):
    assert read_characters(path) == read_characters(path.with_suffix(".muster"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_a_file_saved_by_notepad_reads_the_same(encoding):
    assert parse_character(TEXT.replace("\n", "\r\n").encode(encoding)) == CHARACTER


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[1, 2]", "not a Muster character"),
        (b"[" * 100_000, "too deeply nested"),
        (TEXT[:200].encode(), "not valid JSON at line"),
        (TEXT.encode("cp1250", "replace"), "save it again as UTF-8"),
        (TEXT.replace('"format": 1', '"format": 99').encode(), "newer Muster"),
        (TEXT.replace('"lfod"', '"chess"').encode(), "no game “chess”"),
        (TEXT.replace('"player"', '"playr"').encode(), "playr: Muster has no such field"),
        (TEXT.replace('"player"', '"name"').encode(), "“name” is given twice"),
        (TEXT.replace('"count": 1', '"count": -1').encode(), r"gear\.0\.count"),
        (b"%PDF-1.4 and then nothing", "PDF is damaged"),
    ],
    ids=range(11),
)
def test_a_malformed_file_gives_one_readable_error(tmp_path, data, cause):
    (tmp_path / "x.muster").write_bytes(data)
    with pytest.raises(UnreadableError, match=rf"x\.muster: .*{cause}"):
        read_characters(tmp_path / "x.muster")


@pytest.mark.parametrize(
    ("password", "cause"), [(None, "no character: it was not made by Muster"), ("x", "encrypted")]
)
def test_a_foreign_pdf_says_why_it_has_nothing(tmp_path, password, cause):
    canvas = Canvas(str(tmp_path / "other.pdf"), encrypt=password)
    canvas.showPage()
    canvas.save()
    with pytest.raises(UnreadableError, match=cause):
        read_characters(tmp_path / "other.pdf")


@given(st.text(max_size=200))
def test_any_text_is_stored_exactly(text):
    character = revise(CHARACTER, name=text, notes=text)
    assert parse_character(dump_character(character)) == character


@given(st.text())
def test_any_name_gives_a_portable_file_name(name):
    stem = file_stem(name)
    assert 0 < len(stem.encode()) < 200
    assert not set(stem) & set('<>:"/\\|?*. \0')


def test_names_that_windows_reserves_are_avoided():
    assert file_stem("Con") == "con-character"


def test_a_character_cannot_be_changed_in_place():
    with pytest.raises(TypeError):
        CHARACTER.rolls["x"] = None


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.muster").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MusterError, match="no space left"):
        write_atomically(tmp_path / "a.muster", b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_folder_stands_for_its_characters_in_any_letter_case(tmp_path):
    for name in ("a.MUSTER", "b.Pdf", "._a.muster", "notes.txt"):
        (tmp_path / name).touch()
    assert [path.name for path in expand(tmp_path)] == ["a.MUSTER", "b.Pdf"]


def test_adopting_adds_a_character_once_and_keeps_a_differing_version_beside_it(home):
    roster, older = Roster(home), revise(CHARACTER, notes="older")
    for _ in range(2):
        adopt(roster, [CHARACTER, older])
    kept = [entry.character for entry in load(roster)[0]]
    assert sorted(c.notes for c in kept) == sorted([CHARACTER.notes, "older"])
    assert CHARACTER in kept
    assert len({c.id for c in kept}) == 2
