import random
import shlex
import tomllib
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from core.base.steps import finish
from core.generation.characters import Order, generate
from core.generation.squads.describe import command_for, what_the_seed_gives
from core.generation.squads.lineup import line_up, reroll
from core.generation.squads.seeds import SquadSeed, parse_seed
from core.registry import GAMES
from core.storage.reading import read_characters
from resources import resource
from tests.core.cli.running import run

LFOD = GAMES["lfod"]
POLES = Order(quality="mixed", pins={"nationality": "polish"}, npc=True, squad="rifle-squad")


def squad(size=12, order=POLES, earlier=None, seed="7"):
    return finish(
        line_up(LFOD, order, earlier.seed if earlier else parse_seed(seed), size, earlier)
    )


def keeping(lineup, *places):
    for place in places:
        lineup = lineup.with_member(place, replace(lineup.members[place], kept=True))
    return lineup


def assert_nobody_is_alike(characters):
    words = [word for each in characters for word in each.name.split()]
    assert len(set(words)) == len(words)
    assert len({each.quirk for each in characters}) == len(characters)


def test_a_ready_made_squad_has_its_roles_and_a_mix_of_qualities():
    characters = squad(20).characters
    assert [each.role for each in characters[:3]] == ["officer", "rifleman", "machine-gunner"]
    assert {each.quality for each in characters} == {"green", "regular", "veteran"}
    assert characters[:5] == squad(5).characters == list(islice(generate(LFOD, "7", POLES), 5))
    assert_nobody_is_alike(characters)


def test_the_seed_gives_the_squad_after_any_rerolling_and_resizing(tmp_path):
    chance, lineup = random.Random(1), squad()
    for size in (12, 8, 15, 16):
        places = chance.sample(range(len(lineup.members)), 5)
        earlier, lineup = lineup, finish(reroll(lineup, places))
        changed = [n for n, each in enumerate(earlier.characters) if each != lineup.characters[n]]
        assert changed == sorted(places)
        lineup = squad(size, earlier=lineup)
        assert_nobody_is_alike(lineup.characters)
        assert squad(size, seed=str(lineup.seed)).characters == lineup.characters
    command = shlex.split(command_for(lineup, None))[1:]
    printed = run(*command[:-1], tmp_path).out.splitlines()
    assert [read_characters(Path(line))[0] for line in printed] == lineup.characters


def test_those_kept_outlast_new_choices_and_the_seed_does_not_claim_them():
    first = keeping(squad(), 0, 11)
    medics = finish(line_up(LFOD, Order("medic", npc=True), SquadSeed("7"), 4, first))
    assert [each.role for each in medics.characters] == ["officer", "medic", "medic", "rifleman"]
    assert medics.characters[::3] == first.characters[::11]
    assert what_the_seed_gives(medics).startswith("The seed gives only 2 of these 4")


def test_a_crowd_has_no_name_twice_even_when_rerolled():
    crowd = finish(reroll(squad(80), range(0, 80, 5)))
    assert len({each.name for each in crowd.characters}) == 80
    assert not any(each.name[-1].isdigit() for each in crowd.characters)


def test_npc_makes_a_whole_squad_by_default_and_names_a_wrong_one(tmp_path):
    npc = ["npc", "--game", "lfod", "--out", tmp_path]
    assert len(run(*npc, "--squad", "Raiding party").out.splitlines()) == 6
    assert "no squad “navy”; use rifle-squad" in run(*npc, "--squad", "navy").err
    assert "not both" in run(*npc, "--squad", "checkpoint", "--role", "medic").err
    assert "needs --game" in run("npc", "--out", tmp_path).err


@pytest.mark.parametrize("path", sorted(resource("names").glob("*.toml")), ids=lambda p: p.stem)
def test_each_list_of_names_is_long_enough_for_a_platoon(path):
    for names in tomllib.loads(path.read_text(encoding="utf-8")).values():
        assert len(set(names)) == len(names) >= 36


def test_a_member_kept_from_another_game_is_named_as_such():
    earlier = keeping(squad(2), 0)
    mixed = finish(line_up(GAMES["gi"], Order(npc=True), earlier.seed, 2, earlier))
    assert f"{earlier.characters[0].name} was kept from another game" in what_the_seed_gives(mixed)


@pytest.mark.parametrize("typed", ["x+1+0", "x+1.2x3+0.0", "x +0", "x+1+2", "x+0"])
def test_a_seed_that_looks_like_one_with_rerolls_is_copied_whole(typed):
    first = finish(line_up(LFOD, Order(), parse_seed(typed), 2))
    again = finish(line_up(LFOD, Order(), parse_seed(str(first.seed)), 2))
    assert again.characters == first.characters
    assert ("rerolls" in what_the_seed_gives(first)) == (typed == "x+1+2")
