from itertools import islice

import pytest

from core.generation.characters import Order, generate
from tests.core.games.gi.making import GAME, RULES


def npcs(role, quality="", number=8, **pins):
    made = generate(GAME, 1, Order(role, quality, pins=pins, npc=True))
    return [GAME.evaluate(each) for each in islice(made, number)]


@pytest.mark.parametrize("quality", ["green", "veteran"])
@pytest.mark.parametrize(
    ("role", "proficiency", "thing"),
    [
        ("medic", "medical-training", "Medic's bag"),
        ("sniper", "stealth", "SUD Sniper Rifle"),
        ("sapper", "demolitions", "Dynamite (1 stick)"),
        ("driver", "navigation", "Truck"),
        ("assassin", "assassination", "Assassin's Dagger"),
    ],
)
def test_a_role_has_the_training_and_the_tools(role, proficiency, thing, quality):
    for now in npcs(role, quality):
        assert proficiency in now.training.held
        assert thing in [line.ware.name for line in now.kit.lines]


@pytest.mark.parametrize("role", ["", *RULES.roles])
def test_nothing_is_stashed_nobody_is_slowed_and_nobody_has_a_mortar(role):
    for now in npcs(role, number=10 if role else 150):
        assert not any(line.item.stashed or line.lacks_ammo for line in now.kit.lines)
        assert now.movement.total == now.scores.movement.total
        assert not any(attack.weapon.crew for attack in now.attacks)
        assert role != "civilian" or not now.kit.carried("bullets")


def test_the_worst_veteran_outshoots_the_best_recruit():
    def needed(now):
        return now.career.attack[0].total - now.attacks[0].bonus.total

    green, veteran = npcs("rifleman", "green", 20), npcs("rifleman", "veteran", 20)
    assert max(map(needed, veteran)) < min(map(needed, green))


@pytest.mark.parametrize("role", RULES.roles)
def test_pins_win_over_a_role(role):
    for now in npcs(role, "veteran", 2, strength="3", level="1"):
        assert now.findings.legal
        assert (now.scores.known["strength"], now.career.level.total) == (3, 1)
    for now in npcs(role, "green", 2, iq="4"):
        assert now.findings.legal
        assert now.character.character_class == "commando"


def test_a_nationality_gives_the_language_and_the_rifle():
    for now in npcs("rifleman", nationality="soviet", sex="female"):
        assert (now.character.languages[0], now.attacks[0].weapon.name) == ("Russian", "AK47 Rifle")
