"""The games. This is the only shared module in core that names one."""

from core.character import Character
from core.errors import MusterError
from core.game import AnyGame
from core.games.gi.game import GI
from core.games.lfod.game import LiveFreeOrDie
from core.games.techno.game import TechnoDeath
from core.games.twilight.game import Twilight
from core.rules.pack import Pack
from core.words import listed, slug

GAMES: dict[str, AnyGame] = {
    game.id: game for game in (LiveFreeOrDie(), Twilight(), GI(), TechnoDeath())
}


def game_of(character: Character) -> AnyGame:
    """The character's game, under the house rules that it carries."""
    return under(character.game, character.pack)


def under(game_id: str, pack: Pack | None) -> AnyGame:
    return type(GAMES[game_id])(pack) if pack else GAMES[game_id]


def find_game(name: str) -> AnyGame:
    """By id or by title, in any letter case."""
    for game in GAMES.values():
        if slug(name) in (game.id, slug(game.title)):
            return game
    raise MusterError(f"this Muster has no game “{name}”; it has {listed(GAMES)}")
