import pytest

from core.games.twilight.creation.derived import roll_needed
from tests.core.games.twilight.making import GAME, make, on_paper, term, values


def test_the_worked_man():
    found = values(on_paper(str=7, con=6, agl=5))
    assert found["hit_capacity"] == {"head": 12, "chest": 39, "abdomen": 26, "arm": 26, "leg": 26}
    assert (found["load_kg"], found["weight_kg"], found["throw_m"]) == (39, 98, 28)
    assert values(on_paper(str=7, agl=5, sex="female"))["weight_kg"] == 83


def test_the_alternative_hit_capacity_rounds_halves_up():
    found = values(on_paper(str=7, con=6, switches={"hit-capacity": "alternative"}))
    assert found["hit_capacity"] == {"head": 16, "chest": 38, "abdomen": 27, "arm": 27, "leg": 25}


def test_a_novices_arm_of_30_that_takes_35_has_25_to_go():
    body = GAME.evaluate(on_paper(str=8, con=7, switches={"novice": "on"})).body
    stands_at = body.hit_capacity["arm"].total - 35
    assert (stands_at, stands_at - body.lost_at("arm")) == (-5, 25)
    assert GAME.evaluate(on_paper()).body.lost_at("arm") == 0


def test_raymonds_base_hit_numbers():
    skills = {"pistol": 4, "rifle": 2, "heavy-weapons": 8, "thrown-weapon": 1, "unarmed": 8}
    found = values(on_paper(skills, str=6))
    assert found["base_hit"] == {
        "pistol": [4, 8, 10, 11],
        "rifle": [8, 10, 11, 12],
        "heavy-weapons": [2, 4, 8, 10],
        "thrown-weapon": [10, 11, 12, None],
    }
    assert found["unarmed"] == {"hit": 4, "damage": 5, "bonus_d4": True}


@pytest.mark.parametrize(
    ("strength", "skill", "expected"),
    [(5, 5, (7, 3, False)), (7, 2, (10, 1, False)), (9, 7, (5, 6, False)), (6, 0, (12, 0, False))],
)
def test_unarmed_damage_rounds_to_the_nearest_with_halves_up(strength, skill, expected):
    assert tuple(values(on_paper({"unarmed": skill}, str=strength))["unarmed"].values()) == expected


def test_fishing_5_needs_a_7_and_nothing_needs_less_than_2():
    assert [roll_needed(level) for level in (0, 5, 10, 20)] == [12, 7, 2, 2]


@pytest.mark.parametrize(
    ("branch", "by_agility"),
    [
        (None, [1, 1, 1, 1, 1, 1, 2, 2, 3, 3]),
        ("support", [1, 1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("ranger", [4, 4, 5, 5, 6, 6, 7, 7, 8, 8]),
    ],
)
def test_initiative(branch, by_agility):
    assert [
        values(on_paper(agl=a, branch=branch))["initiative"] for a in range(1, 11)
    ] == by_agility


def test_initiative_takes_the_best_career_and_the_final_agility():
    character = make("airman", "support", "support", "support", term("support", agl=12), agl=7)
    assert values(character)["initiative"] == 4


def test_six_terms_is_age_35_and_rads_are_2d12_plus_10():
    found = values(make(*["farmer"] * 6, rolls={"rads": (3, 11)}))
    assert (found["age"], found["rads"]) == (35, 24)


def test_paper_gives_rank_age_and_rads_with_no_terms():
    character = on_paper(branch="naval-officer", entered={"rank": 4, "age": 41, "rads": 33})
    found = values(character)
    assert (found["rank"], found["age"], found["rads"]) == ("Lieutenant Commander", 41, 33)
    assert GAME.evaluate(character).findings.legal
