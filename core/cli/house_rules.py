"""The --rules flag."""

from argparse import Namespace

from core.base.errors import MusterError
from core.character.pack import Pack
from core.game import AnyGame
from core.registry import LISTINGS, find_game, under


def given_pack(options: Namespace) -> Pack | None:
    if options.rules is None:
        return None
    # Imported here so that commands without a pack start faster.
    from core.storage.pack_file import read_pack

    return read_pack(options.rules)


def given_game(options: Namespace) -> AnyGame:
    """The game that --game names, under --rules."""
    game, pack = find_game(options.game), given_pack(options)
    if pack and pack.game != game.id:
        theirs = LISTINGS[pack.game].title
        raise MusterError(f"{options.rules}: these house rules are for {theirs}, not {game.title}")
    return under(game.id, pack)
