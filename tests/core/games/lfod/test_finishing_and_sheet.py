import pytest

from core.base.model import revise
from tests.contract.characters import whole
from tests.core.games.lfod.making import GAME, errors, make, values
from tests.pdfs import assert_nothing_cut_or_overlapping, pdf_text, print_sheets

TWELVE_DICE = dict.fromkeys(["medic", "repair", "vehicle", "demolition", "command", "survival"], 2)


@pytest.mark.parametrize(
    "choices",
    [
        {"grades": "", "template": "elite-military"},
        {"grades": "", "template": None, "temperament": "bold"},
        {"grades": "SSSSS", "template": None, "attitude": "sheep"},
        {"grades": "", "template": None, "spent": TWELVE_DICE},
        {"grades": "", "template": None, "gear": ["m-21"]},
        {"template": "civilian", "gear": ["m-14"]},
        {"template": "civilian", "spent": {"sniping": 2}},
        {"temperament": None, "coolness_spent": 1},
    ],
)
def test_finishing_builds_around_awkward_choices(choices):
    for seed in range(12):
        finished = GAME.finish(revise(make(**choices), seed=seed))
        assert GAME.evaluate(finished).findings.legal


def test_finishing_keeps_an_illegal_choice_and_the_players_own_rolls():
    finished = GAME.finish(make("IIIII", "elite-military"))
    assert errors(finished) == ["closed-template:elite-military"]
    assert set(values(finished)["aptitudes"].values()) == {"inferior"}


def test_random_characters_spend_everything_and_are_armed_but_not_overloaded():
    evaluations = [GAME.evaluate(character) for character in whole(GAME)]
    assert len({now.character.template for now in evaluations}) == 7
    for now in evaluations:
        assert (now.training.left.total, now.kit.left.total) == (0, 0)
        assert now.attacks
        assert now.kit.load.total <= 30_000


def test_the_sheet_shows_each_aptitudes_odds_the_task_matrix_and_the_switch():
    character = make("AASIS", "resistance-fighter", "classes", ["sks"], temperament="detached")
    text = pdf_text(print_sheets([character], "a4").pdf)
    for expected in (
        "Combatives 88 50 13 –",
        "Combatives 96 74 30 –",
        "HOOAH 11",
        "COOLNESS 3 RED",
        "SKS 7.62x39mm S / SR 4 2 red 4",
        "Routine – 0 1 2 3 Standard 0 1 2 3 4 Hard 1 2 3 4 5 Oscar Charlie 2 3 4 5 6",
        "Creation chapter: Class descriptions",
    ):
        assert expected in text


def test_a_hundred_languages_run_on_to_further_pages():
    names = [f"Tongue{n}x" for n in range(100)]
    character = make(languages=names, spent={f"language:{name}": 1 for name in names})
    pdf = print_sheets([character], "letter").pdf
    assert set(pdf_text(pdf).split()) >= set(names)
    assert_nothing_cut_or_overlapping(pdf)
