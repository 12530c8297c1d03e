"""The whole check of a pack: its tables, and then whether characters can be made under them."""

from functools import lru_cache
from itertools import islice

from core.base.errors import MusterError
from core.base.words import one_line
from core.character.pack import PACKS_KEPT, Pack
from core.generation.characters import generate
from core.houserules.applying import apply_pack
from core.houserules.mistakes import Mistake
from core.registry import GAMES, under

_MOST_TRIES = 6


@lru_cache(PACKS_KEPT)
def mistakes_in(pack: Pack) -> tuple[Mistake, ...]:
    if mistakes := apply_pack(GAMES[pack.game].outline(), pack).mistakes:
        return mistakes
    game, why = under(pack.game, pack), ""
    try:
        for character in islice(generate(game, "trial"), _MOST_TRIES):
            problems = game.evaluate(character).findings.open_problems()
            if not (why := next((each.fault for each in problems if each.blocks), "")):
                return ()
    except (MusterError, LookupError, ArithmeticError, ValueError) as error:
        # Changes that are each sound can still leave the generator with no way forward.
        why = one_line(str(error))
    return (Mistake((), f"Muster can make no legal character under these rules: {why}"),)
