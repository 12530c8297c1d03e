"""The games. This is the only shared module in core that names one.

Importing it loads no game and no pydantic: `LISTINGS` names them, and `GAMES` loads each one when
it is first asked for. The imports are plain statements, so that mypy and import-linter see them.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from core.base.errors import MusterError
from core.base.words import bare, listed
from core.engine.listing import Listing
from core.games import gi, lfod, techno, twilight

if TYPE_CHECKING:
    from core.character.model import Character
    from core.character.pack import Pack
    from core.game import AnyGame, Game

LISTINGS: Mapping[str, Listing] = {
    each.id: each for each in (lfod.LISTING, twilight.LISTING, gi.LISTING, techno.LISTING)
}
_PACKS_KEPT = 32


@cache
def _standard(game_id: str) -> "Game[Any, Any, Any]":
    match game_id:
        case lfod.LISTING.id:
            from core.games.lfod.game import LiveFreeOrDie

            return LiveFreeOrDie()
        case twilight.LISTING.id:
            from core.games.twilight.game import Twilight

            return Twilight()
        case gi.LISTING.id:
            from core.games.gi.game import GI

            return GI()
        case techno.LISTING.id:
            from core.games.techno.game import TechnoDeath

            return TechnoDeath()
    raise KeyError(game_id)


class _Games(Mapping[str, "AnyGame"]):
    def __getitem__(self, game_id: str) -> "AnyGame":
        return _standard(game_id)

    def __contains__(self, game_id: object) -> bool:
        return game_id in LISTINGS

    def __iter__(self) -> Iterator[str]:
        return iter(LISTINGS)

    def __len__(self) -> int:
        return len(LISTINGS)


GAMES: Mapping[str, "AnyGame"] = _Games()


def game_of(character: "Character") -> "AnyGame":
    """The character's game, under the house rules that it carries."""
    return under(character.game, character.pack)


def under(game_id: str, pack: "Pack | None") -> "AnyGame":
    return _house(game_id, pack) if pack else _standard(game_id)


@lru_cache(_PACKS_KEPT)
def _house(game_id: str, pack: "Pack") -> "AnyGame":
    return type(_standard(game_id))(pack)


def find_listing(name: str) -> Listing:
    """By id or by title, in any letter case and with any punctuation."""
    for listing in LISTINGS.values():
        if bare(name) in (bare(listing.id), bare(listing.title)):
            return listing
    raise MusterError(f"this Muster has no game “{name}”; it has {listed(LISTINGS)}")


def find_game(name: str) -> "AnyGame":
    return _standard(find_listing(name).id)
