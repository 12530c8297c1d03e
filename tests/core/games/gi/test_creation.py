from fractions import Fraction
from itertools import islice

import icepool
import pytest

from core.base.errors import MusterError
from core.character import edits
from core.character.model import CustomItem
from core.games.gi.creation.equipment import highest_damage
from core.generation.characters import Order, generate
from core.output.report import report
from tests.contract.characters import whole
from tests.core.games.gi.making import GAME, codes, make, values
from tests.pdfs import pdf_text, print_sheets


def test_the_worked_cases():
    assert values(make(start_level=10))["attack"][2] == 4
    assert values(make(start_level=3))["attack"][9] == 18
    assert (values(make(money=16))["money"], values(make(stamina=15))["health"]) == (1600, 25)
    recon = values(make("recon", experience=5250, proficiencies=["ninjitsu"]))
    assert (recon["level"], recon["martial_points"]) == (4, 8)
    assert (values(make("assassin"))["health"], values(make())["martial_points"]) == (23, None)


@pytest.mark.parametrize(("grams", "metres"), [(16999, 60), (17000, 50), (18500, 40), (90000, 0)])
def test_each_whole_kilogram_over_the_allowance_costs_10_metres(grams, metres):
    character = edits.add_custom(
        make("recon", strength=7, wares=["truck"]), CustomItem(name="Rock", grams=grams)
    )
    found = values(character)
    assert (found["loaded_movement_m"], found["movement_m"]) == (metres, 60)


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({"strength": 12}, []),
        ({"strength": 11}, ["closed-class:commando"]),
        ({"character_class": "recon", "iq": 11}, ["closed-class:recon"]),
        ({"character_class": "assassin", "iq": 12, "agility": 12, "stamina": 10}, []),
        ({"character_class": "assassin", "stamina": 9}, ["closed-class:assassin"]),
        ({"character_class": None, "strength": 11, "iq": 11}, ["no-class-fits"]),
        ({"proficiencies": ["programming"], "iq": 11}, ["closed-proficiency:programming"]),
        ({"proficiencies": ["mining", "gaming", "stealth", "weapon"]}, ["too-many-proficiencies"]),
        ({"languages": ["A", "B", "C"]}, ["too-many-languages"]),
        ({"proficiencies": ["ninjitsu"], "routine": {"jab-punch": 5}}, []),
        ({"proficiencies": ["ninjitsu"], "routine": {"side-kick": 1}}, ["routine-too-long"]),
        ({"money": 1, "wares": ["bullets"] * 10}, []),
        ({"money": 1, "wares": ["bullets"] * 10 + ["matches"]}, ["overspent"]),
    ],
)
def test_limits(choices, expected):
    assert codes(make(**choices)) == expected


def test_finishing_leaves_the_way_out_to_the_player_when_no_class_fits():
    finished = GAME.finish(make(None, strength=7, iq=9))
    assert (finished.character_class, codes(finished)) == (None, ["no-class-fits"])


def test_no_class_fits_about_one_in_seven():
    score = 2 @ icepool.d12
    unfit = sum(
        score.probability(strength) * score.probability(iq)
        for strength in range(2, 25)
        for iq in range(2, 25)
        if GAME.evaluate(make(strength=strength, iq=iq)).career.none_fits
    )
    assert unfit == Fraction(55, 144) ** 2


@pytest.mark.parametrize(("proficiency", "enough"), [("pyrotechnics", 11), ("demolitions", 12)])
def test_a_proficiency_below_its_total_is_legal_with_a_warning(proficiency, enough):
    safe, risky = (make(proficiencies=[proficiency], agility=n) for n in (enough, enough - 1))
    assert f"risky:{proficiency}" not in codes(safe, "warning")
    assert f"risky:{proficiency}" in codes(risky, "warning")
    assert codes(risky) == []


def test_chances_rise_with_level_and_stop_at_100():
    def chances(level):
        found = GAME.evaluate(make(start_level=level)).training.chances
        return {key: [value.total for value in each] for key, each in found.items() if each}

    assert chances(3) == {
        "assassination": [50, 15],
        "dodging": [25],
        "forgery": [15],
        "gaming": [35],
        "navigation": [36],
        "ninjitsu": [25, 15],
        "stealth": [50],
    }
    assert chances(9)["navigation"] == [100]


def test_a_weapons_bonus_adds_strength_and_the_proficiencies_that_apply():
    character = make(
        strength=17,
        proficiencies=["gunning", "weapon", "ninjitsu"],
        special_weapon="browning-hp",
        wares=["browning-hp", "lahti-m35", "m16", "throwing-stars"],
    )
    assert [attack.bonus.total for attack in GAME.evaluate(character).attacks] == [4, 3, 2, 4]


def test_worth_is_41_in_the_texts_example_and_39_without_the_level():
    def enemy(**choices):
        character = make("recon", stamina=8, start_level=2, wares=["browning-hp"], **choices)
        character = edits.type_roll(character, "health-roll", (2, 2, 2, 3, 3))
        return edits.add_custom(character, CustomItem(name="Gun", stats={"damage": "3D6 + 3"}))

    assert values(enemy())["worth"] == 41
    assert values(enemy(switches={"worth": "without-level"}))["worth"] == 39


@pytest.mark.parametrize(("damage", "most"), [("3d10+20", 50), ("d6", 6), ("2", 2), ("lots", 0)])
def test_highest_damage(damage, most):
    assert highest_damage(damage) == most


def test_issued_gear_is_free_and_named_and_prices_are_reported_in_dollars():
    character = edits.change_item(make(money=1, wares=["m16", "film"]), 0, issued=True)
    found = report(character)
    assert [(item["cost"], item["issued"]) for item in found["gear"]] == [
        (1250, True),
        (3.5, False),
    ]
    assert found["rulings"] == ["Issued by the GM: M16 Rifle"]
    assert GAME.evaluate(character).kit.left.text == "$96.50"


def test_pins_hold_and_levels_past_10_continue_the_patterns():
    for character in islice(
        generate(GAME, 1, Order(pins={"class": "assassin", "level": "12", "iq": "14"})), 10
    ):
        found = values(character)
        assert (found["level"], found["experience"], found["scores"]["iq"]) == (12, 212500, 14)
        assert (found["attack"][0], report(character)["legal"]) == (0, True)
        assert found["martial_points"] in (None, 14)


@pytest.mark.parametrize(
    "pins", [{"class": "commando", "strength": "5"}, {"strength": "5", "iq": "5"}]
)
def test_pins_that_cannot_go_together_are_refused(pins):
    with pytest.raises(MusterError, match=r"cannot go together.*Strength 12"):
        next(generate(GAME, 1, Order(pins=pins)))


def test_random_characters_are_armed_and_not_slowed():
    for now in map(GAME.evaluate, whole(GAME)):
        assert now.attacks
        assert now.movement.total == now.scores.movement.total


def test_the_sheet_has_the_numbers_needed_at_the_table():
    character = make(
        strength=17,
        start_level=3,
        proficiencies=["ninjitsu", "navigation"],
        wares=["ak47"],
        switches={"attack-die": "2d10"},
    )
    text = pdf_text(print_sheets([character], "a4").pdf)
    for expected in (
        "To hit +2 Allowance 22 kg Movement 120 m",
        "4,000 more",
        "HEALTH 24",
        "2d10 + your bonus",
        "Roll needed 9 10 11 12 13 14 15 16 17 18",
        "AK47 Rifle +2 1d6+3 400 m 7.62 mm 600 rpm",
        "way out 36%",
        "8 points a round",
        "WORTH TO A VICTOR 36",
    ):
        assert expected in text
