import subprocess
import sys

from core.registry import GAMES, LISTINGS
from tests.core.cli.running import run


def modules_after(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    return set(done.stdout.decode().split())


def games_among(modules):
    return {key for key in LISTINGS if f"core.games.{key}.game" in modules}


def test_listing_the_games_loads_none_of_them_and_no_pydantic():
    modules = modules_after("from core.registry import GAMES\nassert 'gi' in GAMES and list(GAMES)")
    assert "pydantic" not in modules
    assert not games_among(modules)


def test_printing_loads_only_the_game_that_it_prints(tmp_path):
    run("npc", "--game", "gi", "--out", tmp_path, "--seed", 1)
    arguments = ["pdf", str(tmp_path), "-o", str(tmp_path / "out.pdf")]
    modules = modules_after(f"from core.cli.main import main\nassert not main({arguments!r})")
    assert games_among(modules) == {"gi"}


def test_each_listing_loads_its_own_game():
    assert [game.id for game in GAMES.values()] == list(LISTINGS)
