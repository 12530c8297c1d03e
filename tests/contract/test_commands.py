import json

from tests.core.cli.running import run
from tests.pdfs import pdf_text


def test_every_command_takes_the_game(game, tmp_path):
    made, sheets, blank = tmp_path / "made", tmp_path / "all.pdf", tmp_path / "blank.pdf"
    assert run("npc", "--game", game.id, "--out", made, "--count", 3, "--seed", 7).status == 0
    assert run("check", made).status == 0
    reports = [json.loads(line) for line in run("show", made, "--json").out.splitlines()]
    assert [(r["game"], r["legal"], r["problems"]) for r in reports] == [(game.id, True, [])] * 3
    assert all(r["name"] in run("show", made).out for r in reports)

    assert run("pdf", made, "-o", sheets, "--paper", "letter").status == 0
    assert run("show", sheets, "--json").out == run("show", made, "--json").out
    assert run("blank", "--game", game.id, "-o", blank).status == 0
    assert game.title.upper() in pdf_text(blank.read_bytes())

    rules = json.loads(run("rules", "--game", game.id, "--json").out)
    prices = {ware["name"]: ware["cost"] for ware in rules["gear"]}
    assert all(prices[item["name"]] == item["cost"] for r in reports for item in r["gear"])
    assert isinstance(rules["roles"], list)
    listing = run("rules", "--game", game.id).out
    assert all(name in listing for name in prices)


def test_a_seed_gives_the_same_files_whatever_the_count(game, tmp_path):
    def files(folder, count, seed):
        run("npc", "--game", game.id, "--out", tmp_path / folder, "--count", count, "--seed", seed)
        return {path.name: path.read_bytes() for path in (tmp_path / folder).iterdir()}

    few = files("few", 2, "squad")
    assert files("many", 6, "squad").items() >= few.items()
    assert files("other", 2, "platoon") != few
