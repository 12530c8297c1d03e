from itertools import islice

import pytest

from core.base.model import revise
from core.engine.roles import QUALITIES
from core.games.techno.creation.weapons import weapons
from core.generation.characters import Order, generate
from core.play import resets
from tests.core.games.techno.test_creation import GAME, codes, make
from tests.pdfs import pdf_text, print_sheets
from tests.playing import playbook


def npcs(role, quality, number=6, **pins):
    made = generate(GAME, "techno", Order(role, quality, pins=pins, npc=True))
    return [GAME.evaluate(npc) for npc in islice(made, number)]


@pytest.mark.parametrize("quality", ["", *QUALITIES])
@pytest.mark.parametrize(
    ("role", "skill", "wares"),
    [
        ("medic", "medical", ["medical-kit", "body-patch"]),
        ("sniper", "sniping", ["sniper-rifle", "rifle-ammo"]),
        ("rifleman", "firearms", ["rifle", "rifle-ammo"]),
        ("hacker", "hacking", ["fast-deck", "data-jack"]),
        ("driver", "driving", ["motorcycle"]),
    ],
)
def test_a_role_has_its_skill_and_its_tools(role, skill, wares, quality):
    for now in npcs(role, quality):
        assert now.dots.skills[skill].dots >= 2
        assert all(now.kit.carried(ware) for ware in wares)


def test_all_but_civilians_have_a_weapon_that_they_are_trained_in():
    for role in GAME.rules.roles:
        for now in npcs(role, "green") + npcs(role, "veteran"):
            assert any(w.skills[0].dots for w in weapons(now)) == (role != "civilian"), role


def test_each_quality_has_more_dots_than_the_last():
    chief = [{now.dots.skills["firearms"].dots for now in npcs("rifleman", q)} for q in QUALITIES]
    assert chief == [{2}, {3}, {4}]


def test_a_veterans_experience_is_all_spent_is_on_the_sheet_and_outlasts_a_reset():
    [now] = npcs("ganger", "veteran", 1)
    veteran = now.character
    heads, skills, backgrounds = (
        sum(dots.values()) for dots in (veteran.heads, veteran.skills, veteran.backgrounds)
    )
    assert 3 * (heads - 7) + (skills - 15) + 5 * backgrounds == 25 + 25
    assert vars(playbook(resets.as_built(veteran)).now.dots) == vars(now.dots)
    assert "25 before play: " in pdf_text(print_sheets([veteran], "a4").pdf)


def test_past_experience_buys_no_backgrounds():
    assert codes(make(past_experience=10, backgrounds={"cash": 5})) == []
    too_many = make(past_experience=10, backgrounds={"cash": 5, "friends": 1})
    assert codes(too_many) == ["backgrounds-overspent"]
    assert codes(revise(too_many, past_experience=0)) == ["free-dots-overspent"]


def test_a_pin_wins_over_a_role():
    for now in npcs("rifleman", "veteran", combat="0"):
        assert (now.findings.legal, now.dots.heads["combat"].dots, weapons(now)) == (True, 0, [])


@pytest.mark.parametrize("layout", GAME.layouts)
def test_a_veteran_takes_one_page(layout):
    veterans = [now.character for role in GAME.rules.roles for now in npcs(role, "veteran", 2)]
    assert print_sheets(veterans, "letter", layout).pages == len(veterans)


@pytest.mark.parametrize("quality", ["", *QUALITIES])
def test_a_civilian_is_no_fighter_bomber_or_burglar(quality):
    for now in npcs("civilian", quality, 12):
        assert not now.dots.heads["combat"].dots
        assert not any(now.dots.skills[k].dots for k in ("explosives", "lock-bypassing"))
