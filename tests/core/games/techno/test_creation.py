from collections import Counter

import pytest

from core.base.errors import MusterError
from core.base.model import revise
from core.character import edits
from core.character.model import CustomItem, Item
from core.games.techno.creation import edits as techno_edits
from core.generation.characters import Order, generate
from core.registry import GAMES
from core.storage.reading import read_characters
from tests.contract.characters import whole
from tests.core.cli.running import run
from tests.pdfs import assert_nothing_cut_or_overlapping, pdf_text, print_sheets

GAME, RULES = GAMES["techno"], GAMES["techno"].rules
HEADS = {"physical": 3, "combat": 3, "mental": 1}
SKILLS = dict.fromkeys(["athletics", "dodging", "boxing", "firearms", "resolve"], 3)


def make(heads=(), skills=(), wares=(), **choices):
    """With exactly the starting dots placed, and then these."""
    return revise(
        GAME.new(seed=1),
        **{"concept": "Merc", "truth": "Tired", "face": "Joker", **choices},
        heads={**HEADS, **dict(heads)},
        skills={**SKILLS, **dict(skills)},
        gear=[Item(ware=ware) for ware in wares],
    )


def free_left(character):
    return GAME.evaluate(character).dots.budgets.free.total


def codes(character, severity="error"):
    return [p.code for p in GAME.evaluate(character).findings.problems if p.severity == severity]


def test_two_head_dots_one_background_dot_and_14_skill_dots_use_exactly_25():
    fourteen = {"stealth": 3, "climbing": 3, "sniping": 3, "medical": 3, "tactics": 2}
    character = make({"technical": 1, "social": 1}, fourteen, backgrounds={"friends": 1})
    assert (free_left(make()), free_left(character), codes(character)) == (25, 0, [])
    assert codes(revise(character, skills={**character.skills, "science": 1})) == [
        "free-dots-overspent"
    ]


def test_a_fourth_dot_is_a_free_one_even_while_starting_dots_are_left():
    character = revise(GAME.new(), heads={"combat": 4}, skills={"boxing": 5})
    budgets = GAME.evaluate(character).dots.budgets
    assert (budgets.heads.total, budgets.skills.total, budgets.free.total) == (4, 12, 25 - 3 - 2)
    assert "fifth-dot:skill:boxing" in codes(character, "warning")


def test_a_skill_needs_a_dot_in_its_head():
    assert codes(make(skills={"hacking": 1})) == ["no-head:hacking"]
    assert GAME.evaluate(GAME.finish(make(skills={"hacking": 1}))).findings.legal


@pytest.mark.parametrize(("dots", "dollars"), [(0, 150), (1, 3650), (2, 7650)])
def test_cash_adds_to_the_150_dollars(dots, dollars):
    assert GAME.evaluate(make(backgrounds={"cash": dots})).money.total == dollars


def test_how_many_people_each_background_brings():
    people = GAME.evaluate(make(backgrounds=dict.fromkeys(RULES.backgrounds, 2))).people
    assert {key: len(names) for key, names in people.items()} == {
        "contacts": 2,
        "friends": 2,
        "gang": 6,
        "followers": 6,
    }


def test_cyberware_costs_essence_and_none_left_is_illegal():
    def implant(essence):
        return edits.add_custom(make(), CustomItem(name="Spine", stats={"essence": str(essence)}))

    assert [GAME.evaluate(c).essence.total for c in (make(), implant(49))] == [50, 1]
    assert (codes(implant(49)), codes(implant(50))) == ([], ["no-essence"])
    assert GAME.evaluate(make(wares=["data-jack"])).essence.total < 50


def test_a_player_adds_a_skill_under_any_head_at_the_usual_price():
    character = techno_edits.add_skill(make(), RULES, "combat", " Knife  Throwing ")
    character = revise(character, skills={**character.skills, "knife-throwing": 2})
    assert GAME.report_values(GAME.evaluate(character))["skills"]["knife-throwing"] == 2
    assert free_left(character) == 23
    with pytest.raises(MusterError, match="already"):
        techno_edits.add_skill(character, RULES, "social", "MARTIAL ARTS")


def test_the_skills_that_the_text_names_are_there_and_the_rest_are_marked():
    named = (
        "Acrobatics, Athletics, Boxing, Brawling, Martial Arts, Ultimate Fighting, Wrestling, "
        "Blind-fighting, Dodging, Medical, Resolve, Firearms, Sniping, Explosives, Lock Bypassing, "
        "Hacking"
    )
    skills = GAME.evaluate(make()).dots.skills.values()
    assert {line.value.label for line in skills if not line.ours} == set(named.split(", "))
    assert set(Counter(line.head for line in skills).values()) == {7, 8}
    assert all(ware.ours for ware in RULES.shop.wares.values())


def test_patches_and_injuries():
    assert {p.name.removesuffix(" patch"): (p.colour, p.level) for p in RULES.patches.values()} == {
        "Body": ("blue", 2),
        "Cure Disease": ("brown", 1),
        "Dermal": ("silver grey", 2),
        "Detox": ("red", 1),
        "Neural": ("yellow", 2),
        "Sedative": ("white", 1),
        "Stimulant": ("black", 1),
    }
    assert list(RULES.injuries) == [tens + ones for tens in "123456" for ones in "123456"]
    assert (RULES.injuries["33"].name, RULES.injuries["62"].name) == (
        "Punctured heart",
        "Clean exit",
    )


def test_random_characters_spend_every_dot():
    for character in whole(GAME):
        heads, skills, backgrounds = (
            sum(dots.values())
            for dots in (character.heads, character.skills, character.backgrounds)
        )
        assert 3 * (heads - 7) + (skills - 15) + 5 * backgrounds == 25


def test_random_characters_own_no_weapon_that_they_cannot_attempt():
    armed = [
        now
        for now in map(GAME.evaluate, whole(GAME))
        if any(line.ware.category == "Weapons" for line in now.kit.lines)
    ]
    assert len(armed) > 50
    assert all(now.dots.heads["combat"].dots for now in armed)


def test_a_pinned_head_holds_and_too_many_are_refused():
    heads = next(generate(GAME, 1, Order(pins={"social": "4", "combat": "0"}))).heads
    assert (heads["social"], heads["combat"]) == (4, 0)
    with pytest.raises(MusterError, match="cannot go together"):
        next(generate(GAME, 1, Order(pins=dict.fromkeys(RULES.heads, "5"))))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_normal_character_takes_one_card(paper):
    characters = whole(GAME)[:60]
    cards = print_sheets(characters, paper, "pocket")
    assert cards.pages == 60
    assert_nothing_cut_or_overlapping(cards.pdf)


@pytest.mark.parametrize("layout", GAME.layouts)
def test_both_layouts_show_the_health_levels_people_and_the_retest_rule(layout):
    character = make(
        backgrounds={"contacts": 1},
        people={"contacts": ["Mr <Łoś>"]},
        switches={"retests": "failing"},
    )
    text = pdf_text(print_sheets([character], "a4", layout).pdf)
    for expected in (
        "8 Healthy",
        "5 Hurt A retest costs 2 dots",
        "1 Near Death",
        "Mr <Łoś>",
        "failed retest",
    ):
        assert expected in text


def test_a_pocket_card_continues_what_does_not_fit():
    names = [f"Thing{n}x" for n in range(150)]
    character = revise(
        make(), name="W" * 900, gear=[Item(custom=CustomItem(name=n)) for n in names]
    )
    pdf = print_sheets([character], "letter", "pocket").pdf
    assert set(pdf_text(pdf).split()) >= set(names)
    assert_nothing_cut_or_overlapping(pdf)


def test_the_pocket_layout_on_the_command_line_names_a_game_that_lacks_it(tmp_path):
    for game in ("techno", "gi"):
        run("npc", "--game", game, "--name", game, "--out", tmp_path / "in")
    result = run("pdf", tmp_path / "in", "--layout", "pocket", "-o", tmp_path / "card.pdf")
    assert (result.status, "gi.muster: G.I. has no pocket layout" in result.err) == (2, True)
    assert [c.name for c in read_characters(tmp_path / "card.pdf")] == ["techno"]
