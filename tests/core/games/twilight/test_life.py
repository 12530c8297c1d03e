from fractions import Fraction

import icepool
import pytest

from core.base.model import revise
from core.character.model import Item
from core.games.twilight.autofill.repeat_term import same_again
from core.games.twilight.creation import edits
from core.games.twilight.creation.life import Next
from tests.core.games.twilight.making import GAME, RULES, closed, errors, life, make, term, values

STRONG = {"str": 9, "con": 9, "agl": 9, "int": 9, "edu": 9}
FIXED = {"term-count": "fixed"}
CAUGHT = term("criminal", caught=3)


def gained(character):
    before = values(make())["skills"]
    levels = values(character)["skills"].items()
    return {key: level - before.get(key, 0) for key, level in levels if level != before.get(key, 0)}


def test_a_closed_career_says_what_is_missing():
    assert closed("mountain", agl=7, con=7) == "Needs CON 8 (you have 7)"
    assert closed("ranger", str=9) == "Needs STR+CON+AGL+INT 28 (you have 27)"
    assert closed("ranger", str=10) == ""
    assert closed("journalist") == "Needs a degree or CHA 7 (you have 6)"


def test_entry_is_checked_on_the_attributes_held_then_and_not_again_when_staying():
    exercise = term("farmer", activities={"attribute:con": 2})
    assert closed("airborne", exercise) == ""
    assert errors(make(term("airborne", activities={"attribute:con": 2}))) == [
        "term:1:closed:airborne"
    ]
    served = [*["airborne"] * 4, term("airborne", agl=12)]
    assert closed("airborne", *served, con=7, agl=7) == ""
    assert closed("airborne", *served, "farmer", con=7, agl=7) != ""


def test_degrees_come_in_order():
    assert closed("professor", "undergraduate", "graduate", **STRONG) == "Needs a Ph.D."
    assert closed("professor", "undergraduate", "graduate", "graduate", **STRONG) == ""
    premed = term("undergraduate", {"biology": 3, "chemistry": 2})
    assert errors(make(premed, "medical-school", "doctor")) == []
    assert closed("commercial-pilot", term("technical-school", {"rotary-wing": 3})) == ""


def test_prison_follows_being_caught_for_one_term_and_leaves_a_record():
    assert closed("prison", term("criminal", caught=4)) != ""
    assert errors(make(CAUGHT, "prison", "farmer")) == []
    assert "caught" in closed("farmer", CAUGHT)
    assert closed("prison", CAUGHT, "prison") != ""
    for career in ("state-law", "marine"):
        assert closed(career, CAUGHT, "prison") == "Needs no prison record"


def test_the_war_takes_a_criminal_even_from_prison():
    war_term = term("infantry", war_term=True)
    assert errors(make(term("criminal", caught=1, war=1), war_term)) == []
    assert errors(make(CAUGHT, term("prison", war=1), war_term)) == []


def test_the_academy_leads_to_a_commission_and_helps_promotion():
    assert closed("infantry", "academy") != ""
    assert closed("infantry", "academy", int=4) == ""
    assert values(make("academy", term("armor-officer", promotion=5)))["rank"] == "1st Lieutenant"
    assert values(make("farmer", term("armor-officer", promotion=5)))["rank"] == "2nd Lieutenant"


@pytest.mark.parametrize(
    ("career", "open_to", "closed_to"),
    [
        ("spetsnaz", "soviet", "polish"),
        ("israeli-armor", "israeli", "french"),
        ("legion-infantry", "german", "french"),
    ],
)
def test_who_may_serve(career, open_to, closed_to):
    assert closed(career, choices={"nationality": open_to}, **STRONG) == ""
    assert closed(career, choices={"nationality": closed_to}, **STRONG) != ""


@pytest.mark.parametrize(
    ("career", "points", "expected"),
    [
        ("farmer", "generous", 6),
        ("seal", "generous", 8),
        ("farmer", "lean", 4),
        ("seal", "lean", 6),
    ],
)
def test_points_a_term_and_twice_that_at_war(career, points, expected):
    character = make(career, career, term(career, war_term=True), switches={"points": points})
    assert [lived.budget.total for lived in life(character).terms[1:]] == [expected, 2 * expected]


@pytest.mark.parametrize(("points", "worth"), [("generous", 6), ("lean", 4)])
def test_a_first_military_term_is_its_package_and_basic_training_comes_once(points, worth):
    switches = {"points": points}
    one, two = make("seaman", switches=switches), make("seaman", "airman", switches=switches)
    basic = {"rifle": 2, "thrown-weapon": 1, "unarmed": 1, "wheeled-vehicle": 1}
    assert gained(one).items() >= basic.items()
    assert sum(gained(one).values()) == 6 + worth
    assert sum(gained(two).values()) == 6 + 2 * worth
    assert [lived.budget.total for lived in life(two).terms] == [0, 0]


def test_a_package_is_half_of_a_war_terms_points_and_it_has_no_activities():
    drafted = make(term("farmer", war=1), term("infantry", {"rifle": 6}, war_term=True))
    assert (life(drafted).terms[1].points_left, errors(drafted)) == (0, [])
    idle = edits.change_term(drafted, 2, activities={"fishing": 1})
    assert errors(idle) == ["term:2:activities-overspent"]


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ([term("farmer", {"farming": 6}, {"farming": 1})], ["term:1:no-activity:farming"]),
        ([term("farmer", {"farming": 7})], ["term:1:overspent"]),
        ([term("farmer", {"scuba": 1})], ["term:1:not-taught:scuba"]),
        ([term("farmer", {"farming": 6}), term("farmer", {"farming": 2})], []),
        (
            [term("farmer", {"farming": 6}), term("farmer", {"farming": 3})],
            ["term:2:past-top:farming"],
        ),
        ([term("farmer", activities={"scuba": 3})], ["term:1:activities-overspent"]),
        (
            [term("farmer", activities={"attribute:str": n}) for n in (2, 1)],
            ["term:2:over-exercised:str"],
        ),
        ([term("farmer", activities={"attribute:edu": 2})] * 2, []),
        ([term("farmer", activities={"attribute:edu": 2})] * 3, ["term:3:past-top:edu"]),
        ([term("farmer", activities={"attribute:int": 1})], ["term:1:no-activity:attribute:int"]),
        (["infantry", term("infantry", {"leadership": 1})], ["term:2:not-taught:leadership"]),
        ([term("infantry", promotion=6), term("infantry", {"leadership": 1})], []),
    ],
)
def test_limits_on_points_and_activities(terms, expected):
    assert errors(make(*terms)) == expected


def test_only_the_first_promotion_gives_skills():
    skills = gained(make(*[term("armor", promotion=6)] * 3))
    assert [skills[key] for key in ("leadership", "instruction", "persuasion")] == [1, 1, 1]


def test_a_change_of_service_keeps_the_step_and_a_commission_starts_at_the_bottom():
    sergeant = [term("infantry", promotion=12)] * 2
    assert values(make(*sergeant, "marine"))["rank"] == "Corporal"
    assert values(make(*sergeant, "infantry-officer"))["rank"] == "2nd Lieutenant"
    assert values(make(*sergeant, "farmer"))["rank"] == "Sergeant"
    assert values(make("farmer"))["rank"] is None


def test_a_doctor_goes_to_war_as_a_captain_with_no_entry_check():
    premed = term("undergraduate", {"biology": 3, "chemistry": 2})
    terms = [premed, "medical-school", term("doctor", war=1), term("medical-doctor", war_term=True)]
    character = make(*terms, edu=5, int=3)
    assert (errors(character), values(character)["rank"]) == ([], "Captain")


def test_which_attributes_age_in_which_term():
    terms = life(make(*["farmer"] * 13)).terms
    aging = ["".join(c.kind[6] for c in t.checks if c.kind.startswith("aging")) for t in terms]
    assert aging == [""] * 4 + ["a"] * 2 + ["as"] * 3 + ["asc"] * 4


def test_aging_costs_a_point_at_12_less_the_attribute_and_never_below_1():
    def agility(start, face):
        return values(make(*["farmer"] * 4, term("farmer", agl=face), agl=start))["attributes"][
            "agl"
        ]

    assert [agility(8, 3), agility(8, 4), agility(1, 12)] == [8, 7, 1]


def test_the_odds_shown_agree_with_icepool():
    terms = ["criminal", *["infantry"] * 4]
    first, *_, fifth = life(make(*terms, agl=8, int=6)).terms
    chances = {check.kind: check.chance for check in (first.checks[0], *fifth.checks)}
    d12 = icepool.d12
    assert chances == {
        "caught": d12.probability("<=", 3),
        "promotion": d12.probability(">=", 12 - 6),
        "aging:agl": d12.probability(">=", 12 - 8),
        "war": d12.probability("<=", 5),
    }
    assert chances["promotion"] == Fraction(7, 12)


@pytest.mark.parametrize(
    ("last", "switches", "coming"),
    [
        (term("farmer", war=3), {}, Next.TERM),
        (term("farmer", war=2), {}, Next.WAR_TERM),
        (term("farmer", war=2), {"last-term": "any"}, Next.WAR_TERM_OR_NOT),
        (term("politician", war=2), {}, Next.WAR_TERM_OR_NOT),
        (term("infantry", war=1), {}, Next.WAR_TERM_OR_NOT),
    ],
)
def test_what_the_war_roll_asks_for_next(last, switches, coming):
    assert life(make("farmer", last, switches=switches, cha=8)).next is coming


def test_the_war_term_is_military_unless_the_referee_allows():
    terms = [term("farmer", war=1), term("farmer", war_term=True)]
    assert errors(make(*terms)) == ["term:2:closed:farmer"]
    assert errors(make(*terms, switches={"last-term": "any"})) == []


def test_a_fixed_number_of_terms_is_1d4_plus_4_and_ends_in_uniform():
    def fixed(*terms):
        return make(*terms, switches=FIXED, rolls={"term-count": (1,)})

    four = ["farmer"] * 4
    assert life(fixed(*four)).next is Next.TERM
    assert (life(fixed(*four, "infantry")).next, errors(fixed(*four, "infantry"))) == (
        Next.NOTHING,
        [],
    )
    assert errors(fixed(*four, "farmer")) == ["term:5:closed:farmer"]
    assert errors(fixed(*four, "infantry", "infantry")) == ["term:6:out-of-place"]
    assert not any(c.kind == "war" for t in life(fixed(*four)).terms for c in t.checks)


def test_pay():
    assert values(make("farmer", "infantry", "infantry-officer"))["money"] == 16_000


def test_the_issued_kit_is_free_and_no_more_of_it_is():
    character = edits.draw_kit(make("infantry"), RULES, "m16a2")
    kit = GAME.evaluate(character).kit
    assert {line.ware.name: line.item.count for line in kit.lines} == {
        "M16A2": 1,
        "M16A2 magazine": 6,
        "Kevlar helmet": 1,
        "Kevlar vest": 1,
        "Fragmentation grenade": 6,
        "Smoke grenade": 2,
        "Basic load": 1,
    }
    assert (kit.left.total, errors(character)) == (5000, [])
    greedy = revise(character, gear=[*character.gear, Item(ware="m60", issued=True)])
    assert errors(greedy) == ["over-issued:m60"]


def test_a_skills_explanation_names_the_terms_that_gave_it():
    character = make(term("farmer", {"fishing": 3}), term("armor", activities={"fishing": 1}))
    assert GAME.evaluate(character).skills["fishing"].explain().rows == (
        ("Background", "2"),
        ("Term 1, Farmer", "+3"),
        ("Term 2, secondary activity", "+1"),
    )


def scholar():
    return make(
        term("undergraduate", {"computer": 6}),
        term("manager", {"leadership": 6}, war=3),
        term("manager", {"persuasion": 6}, war=3),
        term("support", {"mechanic": 6}, war_term=True),
    )


def test_changing_an_early_term_keeps_the_later_ones_and_flags_what_no_longer_holds():
    changed = edits.choose_career(scholar(), RULES, 1, "farmer")
    assert (changed.terms[1:], changed.rolls) == (scholar().terms[1:], scholar().rolls)
    assert (errors(scholar()), errors(changed)) == ([], ["term:2:closed:manager"])


def test_inserting_a_term_keeps_every_roll_with_its_own_term():
    longer = edits.insert_term(scholar(), 0)
    assert (longer.terms[1:], longer.rolls) == (scholar().terms, scholar().rolls)
    # The second term is now the third, so its 3 brings the war a term sooner.
    assert errors(longer) == ["term:3:out-of-place"]
    assert edits.remove_term(longer, longer.terms[0].id) == scholar()


def test_removing_a_term_flags_a_war_that_no_longer_comes():
    shorter = edits.remove_term(scholar(), 2)
    assert errors(shorter) == ["term:4:out-of-place"]
    assert shorter.rolls.items() <= scholar().rolls.items()


def test_same_again_repeats_what_still_fits_and_spends_the_rest():
    first = term("farmer", {"farming": 5, "rifle": 1}, {"attribute:str": 1, "scuba": 1})
    character = same_again(make(first), RULES)
    again = character.terms[1]
    assert (again.career, again.activities) == ("farmer", character.terms[0].activities)
    assert (again.points["farming"], sum(again.points.values())) == (3, 6)
    assert errors(character) == []
    assert "term:2:war" not in character.rolls  # the player has been typing real dice
