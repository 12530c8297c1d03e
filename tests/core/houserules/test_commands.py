import json

import pytest

from core.base.model import revise
from core.generation.characters import generate
from core.houserules.differences import rule_differences
from core.output.judging import consequences, judge, move
from core.registry import GAMES, under
from core.storage.format import dump_character
from tests.core.cli.running import run
from tests.core.houserules.making import EXAMPLES, WINTER, example, pack_of
from tests.pdfs import pdf_text


@pytest.fixture
def made(tmp_path):
    """A character whose pack is gone from this computer."""
    pack = tmp_path / "pack.toml"
    pack.write_bytes(WINTER.read_bytes())
    options = ["--set", "template=trapper", "--name", "Ann", "--seed", 1, "--out", tmp_path]
    assert run("npc", "--game", "lfod", "--rules", pack, *options).status == 0
    pack.unlink()
    return tmp_path / "ann.muster"


def test_a_character_carries_its_pack_into_reports_and_sheets(made, tmp_path):
    report = json.loads(run("show", made, "--json").out)
    assert (report["legal"], report["values"]["template"]) == (True, "trapper")
    assert report["values"]["skills"]["trapping"] >= 4
    assert report["pack"] == {"name": "Hard Winter", "version": "2"}
    run("pdf", made, "-o", tmp_path / "ann.pdf")
    sheet = pdf_text((tmp_path / "ann.pdf").read_bytes())
    for text in (run("check", tmp_path / "ann.pdf").out, run("show", made).out, sheet):
        assert "Legal under house rules “Hard Winter”" in text
        assert "Hard Winter, version 2; Creation chapter: Class descriptions" in text
        assert "standard rules" not in text


def test_a_carried_pack_that_no_longer_holds_is_a_problem_and_is_kept(made, tmp_path):
    fields = json.loads(made.read_bytes())
    fields["pack"]["changes"]["gear"]["mres"]["cost"] = "dear"
    made.write_text(json.dumps(fields))
    checked = run("check", made)
    assert checked.status == 1
    assert "do not hold (gear.mres.cost: “dear” is not a number)" in checked.out
    assert run("pdf", made, "-o", tmp_path / "ann.pdf").status == 0
    assert "“dear”" in run("check", tmp_path / "ann.pdf").out


def test_every_mistake_gets_a_line_with_file_entry_and_cause(tmp_path):
    pack = tmp_path / "bad.toml"
    pack.write_text(WINTER.read_text().replace('"nods"', '"nod"').replace("kg = 1.8", "kg = -1"))
    result = run("npc", "--game", "lfod", "--rules", pack, "--out", tmp_path / "out")
    first, second = result.err.splitlines()
    assert f"{pack}: remove.gear.nod: there is no such entry to remove; did you mean" in first
    assert f"{pack}: gear.snowshoes.kg: it must be from 0" in second
    assert (result.status, (tmp_path / "out").exists()) == (2, False)


def test_rules_and_blank_take_a_pack_but_not_another_games(tmp_path):
    listing = json.loads(run("rules", "--game", "lfod", "--rules", WINTER, "--json").out)
    costs = {ware["name"]: ware["cost"] for ware in listing["gear"]}
    assert (costs["Snowshoes"], "GPS" in costs) == (2, False)
    run("blank", "--game", "lfod", "--rules", WINTER, "-o", tmp_path / "blank.pdf")
    sheet = pdf_text((tmp_path / "blank.pdf").read_bytes())
    assert ("Trapping" in sheet, "Hard Winter" in sheet) == (True, True)
    refused = run("rules", "--game", "gi", "--rules", WINTER)
    assert (refused.status, "are for Live Free or Die, not G.I." in refused.err) == (2, True)


def test_check_holds_a_character_against_the_gms_pack(made, tmp_path):
    assert run("check", made, "--rules", WINTER).status == 0
    stricter = tmp_path / "three.toml"
    stricter.write_text(WINTER.read_text().replace('"2"', '"3"').replace("dice = 10", "dice = 9"))
    checked = run("check", made, "--rules", stricter)
    assert checked.status == 1
    assert "Built under another version: Hard Winter, version 2" in checked.out
    assert run("check", made, "--rules", EXAMPLES / "chrome.toml").status == 2


def test_judging_says_what_was_carried_and_overrules_the_packs_switches(tmp_path):
    pack, other = example("quartermaster"), pack_of("gi", "")
    own = revise(next(generate(under("gi", pack), 1)), switches={"attack-die": "d20"})
    now, remarks = judge(own, pack)
    assert remarks == ["Attack die: built with “1d20”, but the table plays “2d10”"]
    assert now.findings.switches["attack-die"] == "2d10"
    for character, wanted, carried in (
        (own, other, "other house rules"),
        (own, None, "other house rules"),
        (own, revise(pack, changes={}), "another version"),
        (move(own, None), pack, "the standard rules"),
    ):
        assert judge(character, wanted)[1][0].startswith(f"Built under {carried}")
    assert dump_character(move(move(own, None), pack)) == dump_character(move(own, pack))


def test_differences_name_each_change_in_the_rules_and_its_effect():
    assert rule_differences(GAMES["techno"].outline(), None, example("chrome")) == [
        "Starting dollars: 150 → 500",
        "Free dots: 25 → 35",
        "Skills: Swimming is removed",
        "Skills: Drones is added",
        "Gear: Monowire is added",
    ]
    fresh = GAMES["techno"].new(seed=1)
    assert "Money: $150 → $500" in consequences(fresh, move(fresh, example("chrome")))
