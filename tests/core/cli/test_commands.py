import json
import os
import subprocess
import sys

import pytest

from core.base.model import revise
from core.storage.format import dump_character
from core.storage.reading import read_characters
from tests.core.cli.running import run
from tests.pdfs import page_texts


def npc(folder, *arguments):
    return run("npc", "--game", "lfod", "--out", folder, "--seed", 1, *arguments)


def reports(folder):
    return [json.loads(line) for line in run("show", folder, "--json").out.splitlines()]


@pytest.fixture
def mixed(tmp_path):
    """A legal, an illegal and a damaged file."""
    npc(tmp_path, "--name", "Good")
    [good] = read_characters(tmp_path / "good.muster")
    (tmp_path / "over.muster").write_bytes(dump_character(revise(good, coolness_spent=5)))
    (tmp_path / "bad.muster").write_text('{"format": 1,')
    return tmp_path


def test_check_exits_by_the_worst_it_finds(mixed):
    assert run("check", mixed / "good.muster").status == 0
    illegal = run("check", mixed / "over.muster", mixed / "good.muster")
    assert illegal.status == 1
    assert "Coolness can take only 1 extra die" in illegal.out
    assert run("check", mixed).status == 2


def test_a_bad_file_is_named_with_its_cause_and_the_good_ones_are_done(mixed):
    result = run("pdf", mixed, mixed / "absent.muster", "-o", mixed / "out" / "all.pdf")
    assert result.status == 2
    bad, absent = result.err.splitlines()
    assert "bad.muster: not valid JSON at line 1" in bad
    assert "absent.muster: no such file" in absent
    assert len(page_texts((mixed / "out" / "all.pdf").read_bytes())) == 2


def test_npc_overwrites_nothing(tmp_path):
    (tmp_path / "guard.muster").write_text("precious")
    result = npc(tmp_path, "--name", "Guard", "--count", 2)
    assert (tmp_path / "guard.muster").read_text() == "precious"
    assert result.out.splitlines() == [str(tmp_path / f"guard-{n}.muster") for n in (2, 3)]


def test_a_name_is_kept_whole_but_cannot_steer_the_file(tmp_path):
    name = '../../Ж:<b>*?"\n' + "x" * 400
    assert npc(tmp_path / "out", "--name", name).status == 0
    assert [r["name"] for r in reports(tmp_path / "out")] == [name]


def test_without_a_seed_the_one_used_is_told(tmp_path):
    seed = run("npc", "--game", "lfod", "--out", tmp_path / "a").err.split()[-1]
    run("npc", "--game", "Live Free or Die", "--out", tmp_path / "b", "--seed", seed)
    assert reports(tmp_path / "a") == reports(tmp_path / "b")


def test_pins_hold_and_are_recorded_as_the_gms(tmp_path):
    pins = ["--set", "Guts = Superior", "--set", "template=Elite Military", "--set", "sex=female"]
    assert npc(tmp_path, "--count", 25, *pins).status == 0
    for each in reports(tmp_path):
        assert each["legal"]
        assert each["values"]["template"] == "elite-military"
        assert "Guts set to Superior: pinned by the GM" in each["rulings"]
        assert "Template chosen by the GM" in each["rulings"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--set", "guts=inferior", "--set", "template=paramilitary"], "needs Superior Guts"),
        (["--set", "guts=7"], "use inferior, average or superior"),
        (["--set", "iq=14"], "has no “iq”"),
        (["--set", "guts"], "KEY=VALUE"),
        (["--set", "sex=7"], "female or male"),
        (["--set", "guts=average", "--set", "guts=superior"], "set twice"),
        (["--count", "0"], "from 1 to"),
        (["--name", "x" * 1001], "at most 1000 characters"),
        (["--game", "chess"], "no game “chess”"),
    ],
)
def test_bad_arguments_are_refused_with_the_reason(tmp_path, arguments, cause):
    result = npc(tmp_path / "out", *arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert not (tmp_path / "out").exists()


def test_an_output_that_cannot_be_written_is_refused(mixed):
    before = (mixed / "good.muster").read_bytes()
    for target in (mixed / "good.muster", mixed, mixed / "good.muster" / "x.pdf"):
        result = run("pdf", mixed / "good.muster", "-o", target)
        assert result.status == 2
        assert str(target) in result.err
    assert (mixed / "good.muster").read_bytes() == before


def test_printing_a_folder_into_itself_twice_does_not_double_it(tmp_path):
    npc(tmp_path, "--count", 2)
    for _ in range(2):
        run("pdf", tmp_path, "-o", tmp_path / "all.pdf")
    assert len(read_characters(tmp_path / "all.pdf")) == 2


def test_the_real_process_loads_no_qt_and_writes_utf8_to_any_pipe(tmp_path):
    npc(tmp_path, "--name", "Kałuża")
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "core.cli", "show", tmp_path],
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        check=True,
    )
    assert "Kałuża".encode() in done.stdout
    assert b"pydantic" in done.stderr
    assert b"PySide6" not in done.stderr


def test_a_folder_is_taken_in_the_order_that_a_person_would_count_it(tmp_path):
    (tmp_path / "guards.csv").write_text("game,name,count\ngi,Guard,12\n")
    run("npc", "--from", tmp_path / "guards.csv", "--out", tmp_path / "made")
    run("pdf", tmp_path / "made", "-o", tmp_path / "all.pdf")
    printed = [each.name for each in read_characters(tmp_path / "all.pdf")]
    assert printed == ["Guard", *(f"Guard {number}" for number in range(2, 13))]


def test_what_a_player_asked_for_is_not_put_down_to_the_gm(tmp_path):
    rows = "game,name,player,sex,template\nlfod,Ann,Jo,female,civilian\nlfod,Bo,,male,\n"
    (tmp_path / "list.csv").write_text(rows)
    run("npc", "--from", tmp_path / "list.csv", "--out", tmp_path / "made")
    ann, bo = map(json.loads, run("show", tmp_path / "made", "--json").out.splitlines())
    assert ann["rulings"] == ["Template chosen in advance"]
    assert bo["rulings"] == ["Sex chosen by the GM"]
