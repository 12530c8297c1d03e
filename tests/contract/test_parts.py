"""The steps of docs/adding-a-game.md that no other test would miss."""

import tomllib

from core.character.pack import Pack
from core.game import CLOSING_STEPS
from core.houserules.applying import apply_pack
from gui.registry import game_pages
from gui.screens.help.manual import pages
from resources import resource


def test_each_of_its_own_steps_has_a_page(game):
    steps = {step for by_hand in (False, True) for step in game.steps(game.new(by_hand=by_hand))}
    assert {step.id for step in steps - set(CLOSING_STEPS)} <= game_pages(game.id).keys()


def test_the_manual_has_its_page(game):
    assert pages()[f"games/{game.id}.md"].startswith(f"# {game.title}\n")


def test_a_pack_that_changes_nothing_holds(game):
    assert apply_pack(game.outline(), Pack(name="Empty", game=game.id)).mistakes == ()


def test_an_import_contract_keeps_it_from_shared_code_and_other_games(game):
    project = tomllib.loads((resource().parent / "pyproject.toml").read_text(encoding="utf-8"))
    own = [f"core.games.{game.id}", f"gui.games.{game.id}"]
    contracts = project["tool"]["importlinter"]["contracts"]
    allowed = [c["allowed_importers"] for c in contracts if c.get("protected_modules") == own]
    assert allowed == [["core.registry", own[1]]]
