"""A command for each handout that a game rolls for its GM."""

from functools import partial

from core.engine.listing import Handout, Listing
from core.registry import LISTINGS
from gui.screens.navigation.commands import Command
from gui.screens.navigation.services import Services, WindowCommand


def _open(game_id: str, handout: Handout, services: Services) -> None:
    services.house_rules.with_game(game_id, partial(services.output.open_handout, handout))


def handout_command(game: Listing, handout: Handout) -> Command:
    text = f"{handout.title} ({game.title})…"
    return WindowCommand(f"{game.id}-{handout.id}", text, run=partial(_open, game.id, handout))


HANDOUTS = [handout_command(game, each) for game in LISTINGS.values() for each in game.handouts]
