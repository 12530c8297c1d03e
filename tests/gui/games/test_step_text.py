"""The wizard's words follow the house rules."""

import re
import tomllib

import pytest

from core.base.model import revise
from core.character import edits
from core.games.gi.creation.edits import all_rolls
from core.registry import GAMES, under
from resources import resource
from tests import ROOT
from tests.core.houserules.making import mistakes, pack_of

HARDER_CLASSES = """
[classes.commando]
needs = { strength = 16 }
[classes.recon]
needs = { iq = 16 }
[classes.assassin]
needs = { iq = 16 }
"""


def new_under(game_id, body):
    assert not mistakes(game_id, body)
    return under(game_id, pack_of(game_id, body) if body else None).new(seed=1)


@pytest.mark.parametrize(
    ("game_id", "body", "step", "said"),
    [
        ("gi", "", "proficiencies", "Pick three."),
        ("gi", "proficiency_picks = 5", "proficiencies", "Pick five."),
        ("gi", '[proficiencies.ninjitsu]\nname = "Judo"', "training", "the Judo proficiency"),
        ("twilight", "", "terms", "You are seventeen.\nLife goes by in terms of three years:"),
        (
            "twilight",
            "[creation]\nfirst_age = 20\nyears_a_term = 1",
            "terms",
            "You are twenty.\nLife goes by in terms of one year:",
        ),
        ("techno", "[creation.prices]\nbackground = 1", "backgrounds", "costs 1 free dot,"),
        ("techno", '[backgrounds.cash]\nname = "Wealth"', "gear", "A dot of Wealth"),
    ],
)
def test_a_step_quotes_the_tables_in_use(user, game_id, body, step, said):
    user.open(new_under(game_id, body))
    user.go(step)
    assert said in user.visible_text()


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("", "No class fits: it takes Strength 12 or I.Q. 12. One set in seven has neither."),
        (HARDER_CLASSES, "No class fits: it takes Strength 16 or I.Q. 16."),
    ],
)
def test_scores_that_fit_no_class_are_told_what_the_classes_need(user, body, said):
    character = new_under("gi", body)
    for address, dice in all_rolls(GAMES["gi"].rules).items():
        character = edits.type_roll(character, address, (1,) * dice.count)
    user.open(character)
    assert said in user.visible_text().splitlines()


def test_a_term_asks_for_as_many_activities_as_the_tables_give(user):
    user.open(new_under("twilight", "[creation]\nactivity_points = 1"))
    user.go("terms")
    user.press("Begin the first term")
    assert "pick one activity, then roll" in user.page.hint.text()


def test_the_focus_rule_is_explained_with_the_tables_figures(user):
    body = "[creation]\nmost_on_template_skill = 2\nmost_on_focus_skill = 3\nmost_on_new_skill = 1"
    user.open(revise(new_under("lfod", body), template="enthusiast"))
    said = "takes two extra dice, or three as a focus. Any other skill takes up to one."
    assert said in user.go("skills").focus.accessibleDescription()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_text_has_all_that_its_pages_ask_for_and_no_more(game_id):
    folders = (f"gui/games/{game_id}", "gui/screens/build", f"core/games/{game_id}")
    sources = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    written = tomllib.loads(resource("text", game_id, "steps.toml").read_text(encoding="utf-8"))
    assert set(re.findall(r'"steps\.(\w+)"', code)) == set(written)
