import json
from pathlib import Path

import pytest

from core.storage import settings
from tests import TESTS

SAMPLE = (TESTS / "samples/settings/format-1.json").read_text()


@pytest.fixture
def stored(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_reads_whole_however_an_editor_saved_it(stored, encoding):
    stored.write_text(SAMPLE, encoding, newline="\r\n")
    assert settings.THEME.get() == "dark"
    assert settings.TEXT_SIZE.get() == 125
    assert settings.PAPER.get() == "letter"
    assert settings.WINDOW_SIZE.get() == [1200, 700]
    assert settings.WINDOW_MAXIMISED.get() is True
    assert settings.RECENT_FILES.get() == ["/games/zofia.muster"]
    assert settings.LAST_FOLDER.get() == "/games"


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff\x00\xfe", SAMPLE.encode()[:40]])
def test_a_damaged_file_gives_the_defaults_and_is_mended(stored, damage):
    stored.write_bytes(damage)
    assert settings.THEME.get() == "system"
    settings.THEME.set("light")
    assert json.loads(stored.read_text()) == {"format": 1, "theme": "light"}


def test_one_bad_value_does_not_spoil_the_others(stored):
    bad = {"theme": ["dark"], "text_size": 9000, "window_size": [0, "x"], "recent_files": [1]}
    stored.write_text(json.dumps({**bad, "paper": "a4"}))
    assert (settings.THEME.get(), settings.TEXT_SIZE.get()) == ("system", 100)
    assert (settings.WINDOW_SIZE.get(), settings.RECENT_FILES.get()) == ([1366, 768], [])
    assert settings.PAPER.get() == "a4"


def test_what_a_later_version_stored_is_kept(stored):
    stored.write_text('{"format": 2, "sound": {"dice": true}}')
    settings.PAPER.set("a4")
    assert json.loads(stored.read_text()) == {"format": 2, "sound": {"dice": True}, "paper": "a4"}


def test_a_home_that_cannot_be_written_is_no_error(home):
    home.write_text("a file where the folder should be")
    settings.THEME.set("dark")
    assert settings.THEME.get() == "system"


def test_recent_files_are_the_last_ten_without_repeats(tmp_path):
    for number in [*range(12), 5]:
        settings.remember_file(tmp_path / str(number))
    names = [Path(name).name for name in settings.RECENT_FILES.get()]
    assert names == ["5", "11", "10", "9", "8", "7", "6", "4", "3", "2"]


def test_a_file_that_cannot_be_read_is_set_aside_before_it_is_replaced(home):
    home.mkdir(exist_ok=True)
    settings.settings_path().write_text('{"theme": "dark",}')
    settings.PAPER.set("letter")
    assert (home / "settings.damaged.json").read_text() == '{"theme": "dark",}'
    assert settings.PAPER.get() == "letter"
