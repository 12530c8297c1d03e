from pathlib import Path

import pytest

from core.generation.signup.making import SignUp
from core.output.report import report
from core.registry import game_of
from core.storage.reading import read_characters
from tests import ROOT
from tests.core.cli.running import run
from tests.core.generation.signup.lists import saved, workbook, written

WINTER = ROOT / "docs" / "examples" / "hard-winter.toml"


def made(folder, data):
    return list(SignUp(written(folder, data)).make("1"))


def from_list(folder, text, *flags):
    result = run("npc", "--from", written(folder, text), "--out", folder / "out", *flags)
    return result, [read_characters(Path(line))[0] for line in result.out.splitlines()]


def test_each_row_makes_what_it_asks_for(tmp_path):
    text = """game,name,player,role,quality,count,guts,str,level,sex
        Live Free Or Die,Ann,Jo,Machine Gunner,VETERAN,,Superior,,,F
        Twilight 2000,,,,,,,7.0,,
        G.I.,Guard,-,,,3.0,,,4,
        TECHNO DEATH,Neon,,n/a,,,,,,
    """
    ann, nameless, *guards, neon = everyone = [each.character for each in made(tmp_path, text)]
    assert (ann.name, ann.player, ann.npc, ann.quirk) == ("Ann", "Jo", False, "")
    assert (ann.role, ann.quality, ann.pins["sex"]) == ("machine-gunner", "veteran", "female")
    assert report(ann)["values"]["aptitudes"]["guts"] == "superior"
    assert (len(nameless.name.split()), report(nameless)["values"]["attributes"]["str"]) == (2, 7)
    assert [guard.name for guard in guards] == ["Guard", "Guard 2", "Guard 3"]
    assert {(report(guard)["values"]["level"], guard.npc) for guard in guards} == {(4, True)}
    assert neon.game == "techno"
    assert all(game_of(each).evaluate(each).findings.legal for each in everyone)


def test_a_row_stays_the_same_when_others_are_added_mended_or_moved(tmp_path):
    before = made(tmp_path, "game,name,count\ngurps,Al\ngi,,2\ngi,Bo\ngi,Bo\n")
    after = made(tmp_path, "game,name,count\ngi,Bo\nlfod,\nGI,Al\nG.I.,,3\ngi,Bo\n")
    kept = [each.character for each in before if each.character]
    assert len({each.id for each in kept}) == 4
    assert all(each in [outcome.character for outcome in after] for each in kept)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("gurps,Al", "no game “gurps”"),
        (",Al", "its game is empty"),
        ("lfod,Al,wizard", "no role “wizard”"),
        ("lfod,Al,,elite", "no quality “elite”"),
        ("lfod,Al,,,0", "count cannot be “0”"),
        ("lfod,Al,,,2.5", "count cannot be “2.5”"),
        ("lfod,Al,,,1.000", "count cannot be “1.000”"),
        ("lfod,Al,,,1001", "from 1 to 1000"),
        ("gi,Al,,,,superior", "G.I. has no “guts”"),
        ("lfod,Al,,,,huge", "guts cannot be “huge”"),
        ("lfod,#REF!", "its name is the spreadsheet error #REF!"),
        ("lfod,Al,,,,,Bo", "two columns give its name"),
        ("lfod," + "x" * 3000, "longer than 1,000"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_row_is_named_with_its_cause_and_the_others_are_made(tmp_path, row, cause):
    text = f"game,name,role,quality,count,guts,name\ngi,First\n{row}\ngi,Last\n"
    result, characters = from_list(tmp_path, text, "--seed", 1)
    [line] = result.err.splitlines()
    assert (result.status, [each.name for each in characters]) == (2, ["First", "Last"])
    assert "list.csv: row 3: " in line
    assert cause in line


def test_a_formula_without_a_result_is_not_taken_for_an_empty_cell(tmp_path):
    [outcome] = made(tmp_path, saved(workbook(["game", "name", "count"], ["gi", "Al", "=1+1"])))
    assert "its count is a formula that was saved without a result" in outcome.fault


def test_flags_fill_the_gaps_and_rules_hold_for_their_own_game(tmp_path):
    flags = ["--game", "lfod", "--quality", "green", "--set", "guts=superior", "--rules", WINTER]
    result, (al, bo) = from_list(tmp_path, "name,game,quality,mail\nAl\nBo,gi,veteran,b\n", *flags)
    assert (result.status, "Columns not used: mail." in result.err) == (0, True)
    assert (al.game, al.quality, al.pack.name) == ("lfod", "green", "Hard Winter")
    assert report(al)["values"]["aptitudes"]["guts"] == "superior"
    assert (bo.game, bo.quality, bo.pack) == ("gi", "veteran", None)


@pytest.mark.parametrize("flag", ["--count=2", "--name=Al", "--squad=checkpoint", "--set=luck=1"])
def test_flags_that_cannot_go_with_a_list_are_refused(tmp_path, flag):
    result, characters = from_list(tmp_path, "game,name\nlfod,Al\n", flag)
    assert (result.status, characters, len(result.err.splitlines())) == (2, [], 1)
