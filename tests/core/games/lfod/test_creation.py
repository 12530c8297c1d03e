from fractions import Fraction
from itertools import product

import icepool
import pytest

from core.base.errors import MusterError
from core.base.model import revise
from core.character import edits
from core.character.model import CustomItem
from core.games.lfod.creation import edits as lfod_edits
from core.games.lfod.creation.odds import Pool
from core.registry import GAMES
from tests.core.games.lfod.making import GAME, errors, make, values

RULES = GAMES["lfod"].rules
FACES_GIVING = {"I": 1, "A": 3, "S": 2}


def test_the_aptitude_chart():
    grades = [values(make([face]))["aptitudes"]["brawn"] for face in range(1, 7)]
    assert grades == ["inferior", "average", "average", "average", "superior", "superior"]


@pytest.mark.parametrize(("grades", "hooah"), [("IIIII", 5), ("AAAAA", 10), ("SSSSS", 15)])
def test_hooah(grades, hooah):
    assert values(make(grades))["hooah"] == hooah


def open_templates(grades, chapter=None):
    options = GAME.evaluate(make(grades, chapter=chapter)).background.templates
    return {key for key, option in options.items() if not option.closed}


def test_rolled_aptitudes_allow_elite_military_25_times_in_972():
    chance = Fraction(0)
    for grades in product("IAS", repeat=5):
        if "elite-military" in open_templates(grades):
            a, b, c, d, e = (Fraction(FACES_GIVING[grade], 6) for grade in grades)
            chance += a * b * c * d * e
    assert chance == Fraction(25, 972)


@pytest.mark.parametrize("chapter", ["templates", "classes"])
def test_every_set_of_aptitudes_opens_the_templates_that_the_chapter_says(chapter):
    for grades in product("IAS", repeat=5):
        brawn, brains, prowess, presence, guts = grades
        third = brains if chapter == "templates" else prowess
        sound = prowess != "I" if chapter == "templates" else "I" not in grades
        allowed = {
            "elite-military": brawn == third == guts == "S" and "I" not in grades,
            "active-military": brawn == guts == "S" and sound,
            "reservist": "I" not in (brawn, prowess),
            "paramilitary": guts == "S" and "I" not in (brawn, prowess, presence),
            "resistance-fighter": guts == "S" and "I" not in (brawn, brains, prowess),
            "enthusiast": True,
            "civilian": True,
        }
        assert open_templates(grades, chapter) == {key for key in allowed if allowed[key]}


@pytest.mark.parametrize(
    ("template", "by_templates", "by_classes"),
    [
        ("elite-military", (8, 2), (10, 2)),
        ("active-military", (10, 2), (10, 2)),
        ("reservist", (10, 2), (10, 2)),
        ("paramilitary", (10, 2), (10, 2)),
        ("resistance-fighter", (10, 2), (10, 2)),
        ("enthusiast", (10, 2), (15, 3)),
        ("civilian", (12, 2), (15, 2)),
    ],
)
def test_extra_dice_and_focus_skills_by_chapter(template, by_templates, by_classes):
    for chapter, expected in (("templates", by_templates), ("classes", by_classes)):
        training = GAME.evaluate(make(template=template, chapter=chapter)).training
        assert (training.left.total, training.focus_allowed) == expected


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({"spent": {"dodge": 2, "small-arms": 2, "medic": 2, "repair": 2}}, []),
        ({"spent": {"dodge": 2, "small-arms": 2, "awareness": 2}}, ["too-many-focus-skills"]),
        ({"spent": {"medic": 3}}, ["too-many-dice:medic"]),
        ({"spent": {"heavy-weapons": 3}}, ["too-many-dice:heavy-weapons"]),
        ({"spent": {"language:English": 2}}, ["too-many-dice:language:English"]),
        (
            {"template": "elite-military", "spent": {"basic-training": 2}},
            ["too-many-dice:basic-training"],
        ),
        ({"template": "enthusiast", "spent": {"sniping": 2}}, ["sniping-over-small-arms"]),
        ({"template": "enthusiast", "spent": {"sniping": 2, "small-arms": 1}}, []),
        ({"coolness_spent": 2}, ["too-many-dice:coolness"]),
        ({"vehicles": list("abcdefghi"), "coolness_spent": 1}, []),
        ({"vehicles": list("abcdefghij"), "coolness_spent": 1}, ["dice-overspent"]),
        ({"spent": {"juggling": 1}}, ["unknown-skill:juggling"]),
        ({"grades": "SSSSA"}, ["closed-template:active-military"]),
        ({"template": "resistance-fighter", "attitude": "survivor"}, []),
        ({"template": "resistance-fighter", "attitude": "sheep"}, ["closed-attitude:sheep"]),
        *(
            ({"grades": "AAAAA", "template": "enthusiast", "temperament": mood}, expected)
            for mood, expected in [
                ("bold", ["closed-temperament:bold"]),
                ("detached", ["closed-temperament:detached"]),
                ("crazy", []),
            ]
        ),
    ],
)
def test_limits(choices, expected):
    assert errors(make(**choices)) == expected


@pytest.mark.parametrize(
    ("choices", "dice"),
    [
        ({"template": "elite-military"}, 4),
        ({"template": "active-military"}, 4),
        ({"template": "reservist"}, 3),
        ({"template": "paramilitary", "coolness_spent": 1}, 4),
        ({"coolness_spent": 1, "temperament": "bold"}, 6),
        ({"temperament": "crazy"}, None),
    ],
)
def test_coolness(choices, dice):
    assert values(make(**choices))["coolness"] == dice


@pytest.mark.parametrize(
    ("template", "extra", "credits"),
    [
        ("active-military", 2, 40),
        ("paramilitary", 0, 15),
        ("elite-military", 0, 30),
        ("reservist", 1, 20),
    ],
)
def test_credits(template, extra, credits):
    assert values(make(template=template, spent={"preparedness": extra}))["credits"] == credits


@pytest.mark.parametrize(("cents", "credits"), [(0, 0), (1, 1), (10000, 1), (10001, 2)])
def test_a_custom_item_costs_a_credit_per_100_dollars_rounded_up(cents, credits):
    character = edits.add_custom(make(), CustomItem(name="Thing", cents=cents))
    assert GAME.evaluate(character).kit.spent.total == credits


@pytest.mark.parametrize(
    ("grams", "load"), [(14999, "Light"), (15000, "Combat"), (30000, "Combat"), (30001, "Heavy")]
)
def test_load_and_that_stashed_gear_weighs_nothing(grams, load):
    character = edits.add_custom(make(), CustomItem(name="Rock", grams=grams))
    character = edits.buy(character, "m-60", stashed=True)
    assert GAME.evaluate(character).load_name == f"{load} load"


@pytest.mark.parametrize(("split", "dice"), [(0, (3, 3)), (1, (4, 2))])
def test_a_reservists_technical_skills(split, dice):
    skills = values(make(template="reservist", trades=["A", "B"], trade_split=split))["skills"]
    assert (skills["hobby:A"], skills["hobby:B"]) == dice


@pytest.mark.parametrize("trades", [[], ["A"], ["A", "A"], ["", "B"]])
def test_a_reservist_is_unfinished_until_two_different_ones_are_named(trades):
    character = make(template="reservist", trades=trades)
    assert GAME.evaluate(character).findings.status == "Unfinished"
    assert GAME.evaluate(GAME.finish(character)).findings.legal


def test_a_change_of_template_keeps_named_skills_and_spent_dice():
    character = make(template="civilian", trades=["Law"], spent={"hobby:Law": 1, "dodge": 1})
    skills = values(edits.choose(character, "template", "enthusiast"))["skills"]
    assert (skills["hobby:Law"], skills["dodge"]) == (2, 4)


def test_the_native_language_is_trained_for_free_and_cannot_be_learnt_twice():
    character = lfod_edits.set_native_language(make(), " Polish ")
    skills = values(character)["skills"]
    assert skills["language:Polish"] == 4
    assert "language:English" not in skills
    with pytest.raises(MusterError, match="already has"):
        lfod_edits.add_language(character, "polish")


def test_the_worked_odds():
    standard = RULES.difficulties["standard"]
    assert Pool(3, RULES.grades["average"]).chance(standard) == Fraction(1, 2)
    assert Pool(3, RULES.grades["superior"]).chance(standard) == Fraction(20, 27)


@pytest.mark.parametrize(("grade", "go_faces"), [("I", 2), ("A", 3), ("S", 4)])
def test_the_odds_agree_with_icepool(grade, go_faces):
    die = icepool.Die([1] * go_faces + [0] * (6 - go_faces))
    found = values(make(grade * 5, "elite-military", spent={"dodge": 2}))
    assert set(found["skills"].values()) == {1, 2, 3, 4, 5}
    for skill, dice in found["skills"].items():
        expected = [float((dice @ die).probability(">=", gos)) for gos in (1, 2, 3, 4)]
        assert found["odds"][skill] == pytest.approx(expected)


def test_a_skill_with_several_aptitudes_reports_the_best():
    assert values(make("IAAAS", "civilian"))["odds"]["toughness"][0] == pytest.approx(4 / 6)


@pytest.mark.parametrize(
    ("temperament", "rifle", "machine_gun"),
    [("normal", 3, 1), ("bold", 4, 2), ("detached", 2, 1), ("crazy", 5, 3)],
)
def test_attack_dice_take_the_temperament_and_never_fall_below_one(temperament, rifle, machine_gun):
    character = make("SSASS", "paramilitary", gear=["akm", "m-60"], temperament=temperament)
    pools = [str(attack.pool) for attack in GAME.evaluate(character).attacks]
    assert pools == [f"{rifle} blue", f"{machine_gun} red"]


def test_a_paper_character_takes_its_numbers_as_they_stand():
    entered = {"aptitude:guts": 3, "skill:medic": 5, "skill:dodge": 1, "coolness": 5, "hooah": 7}
    character = revise(GAME.new(by_hand=True), template="enthusiast", entered=entered)
    found = values(character)
    assert (found["skills"]["medic"], found["skills"]["dodge"]) == (5, 1)
    assert (found["aptitudes"]["guts"], found["coolness"], found["hooah"]) == ("superior", 5, 7)
    assert errors(character) == []
