from functools import cache
from itertools import islice

import pytest

from core.engine.roles import QUALITIES
from core.generation.characters import Order, generate
from tests.playing import playbook


@cache
def npcs(game, role, quality):
    return list(islice(generate(game, "roles", Order(role, quality, npc=True)), 8))


def test_there_are_six_roles_and_squads_made_of_them(game):
    assert len(game.rules.roles) >= 6
    assert len(game.rules.squads) >= 3
    for squad in game.rules.squads.values():
        assert {squad.role_at(place) for place in range(30)} <= game.rules.roles.keys()


@pytest.mark.parametrize("quality", ["", *QUALITIES])
def test_every_role_is_legal_and_has_ammunition_at_hand(game, quality):
    for role in game.rules.roles:
        for npc in npcs(game, role, quality):
            now = game.evaluate(npc)
            assert now.findings.problems == (), (role, npc.seed)
            assert (npc.role, npc.quality, npc.npc) == (role, quality, True)
            armoury = playbook(npc).armoury
            assert all(armoury.loaded(key) for key in armoury.magazines), (role, npc.seed)
            assert game.finish(npc) == npc


def test_no_name_or_quirk_comes_twice_in_a_squad(game):
    squad = list(islice(generate(game, 1, Order(next(iter(game.rules.roles)), npc=True)), 14))
    assert len({npc.name.split()[-1] for npc in squad}) == len(squad)
    assert len({npc.quirk for npc in squad} - {""}) == len(squad)
