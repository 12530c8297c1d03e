import pytest

from core.base.model import revise
from core.games.twilight.creation import edits
from tests.core.games.twilight.making import GAME, RULES, errors, make, term, values

IN_ORDER = {key: place for place, key in enumerate(RULES.attributes)}
TOTAL_34 = (3, 4, 3, 4, 3, 4, 3, 4, 3, 3, 3, 3, 1, 1)
TOTAL_35 = (4, 4, *TOTAL_34[2:])


def rolled(faces, **choices):
    choices = {"method": "rolled", "assigned": IN_ORDER, **choices}
    return make(rolls={"attributes:1": faces}, choices=choices)


def test_seven_rolls_of_2d6_less_1_with_11_as_10_and_the_lowest_dropped():
    character = rolled((6, 6, 1, 2, 5, 6, 1, 1, 2, 2, 4, 5, 3, 3))
    assert list(values(character)["attributes"].values()) == [10, 10, 8, 5, 3, 2]


def test_a_fresh_set_is_allowed_at_34_and_not_at_35():
    assert GAME.evaluate(rolled(TOTAL_34)).youth.fresh_set_allowed
    assert errors(edits.fresh_set(rolled(TOTAL_34))) == []
    assert not GAME.evaluate(rolled(TOTAL_35)).youth.fresh_set_allowed
    assert errors(edits.fresh_set(rolled(TOTAL_35))) == ["fresh-set:1"]


def test_assigning_a_roll_that_is_taken_swaps_the_two():
    swapped = edits.assign(rolled(TOTAL_35), "int", 0)
    assert (swapped.assigned["int"], swapped.assigned["str"]) == (0, 5)
    assert errors(rolled(TOTAL_35, assigned={**IN_ORDER, "int": 0})) == ["roll-used-twice"]


@pytest.mark.parametrize(("strength", "expected"), [(8, []), (9, ["attributes-overspent"])])
def test_allocation_has_38_points(strength, expected):
    assert errors(make(str=strength, choices={"adjustments": {}})) == expected


def test_the_switch_for_constitution_of_at_least_4():
    assert errors(make(con=3)) == errors(make(con=4, switches={"least-con": "four"})) == []
    assert errors(make(con=3, switches={"least-con": "four"})) == ["con-too-low"]


@pytest.mark.parametrize(
    ("nationality", "picks", "expected"),
    [
        ("american", ["rifle", "armed", "language:Polish", "computer"], []),
        ("polish", ["rifle"], ["closed-background:rifle"]),
        ("polish", ["language:Polish"], ["closed-background:language:Polish"]),
        ("american", ["stealth"], ["closed-background:stealth"]),
        ("american", ["pistol", "rifle"], ["background-twice:small-arms"]),
        ("american", ["rifle", "armed", "fishing", "farming", "swimming"], ["too-much-background"]),
    ],
)
def test_background_limits(nationality, picks, expected):
    assert errors(make(choices={"nationality": nationality, "background": picks})) == expected


def test_background_skills_are_2_and_the_native_language_10():
    skills = values(make(choices={"nationality": "soviet"}))["skills"]
    assert {key: level for key, level in skills.items() if level} == {
        **dict.fromkeys(["fishing", "farming", "tracking", "motorcycle"], 2),
        "language:Russian": 10,
    }


def test_a_specialisation_needs_the_attribute_to_end_at_9():
    young = make(*["farmer"] * 4, agl=9, choices={"specialisations": {"agl": "Balance"}})
    assert errors(young) == []
    aged = make(*["farmer"] * 4, term("farmer", agl=3), agl=9)
    assert errors(revise(aged, specialisations=young.specialisations)) == ["specialisation:agl"]
