"""Whole random characters, made through the players' rules."""

from collections.abc import Iterator, Mapping
from itertools import count

from core.character import Character
from core.dice import chooser, derive_seed
from core.game import AnyGame
from core.ledger import REVIEW_STEP
from core.model import revise
from core.names import SEXES
from core.pins import one_of

_TRIES_FOR_A_NEW_NAME = 20


def generate(
    game: AnyGame, seed: object, *, name: str = "", pins: Mapping[str, str] | None = None
) -> Iterator[Character]:
    """An endless series for the seed, so that the first ten never depend on how many are taken."""
    pins = dict(sorted((pins or {}).items()))
    used_names: set[str] = set()
    for index in count():
        character = game.complete(
            _pin(game, game.new(seed=derive_seed(game.id, seed, index)), pins)
        )
        chosen = name if name.strip() else _unused_name(game, character, used_names)
        identity = f"{derive_seed(character.seed, chosen, pins):016x}"
        yield revise(character, id=identity, name=chosen, step=REVIEW_STEP)


def _pin(game: AnyGame, character: Character, pins: Mapping[str, str]) -> Character:
    own_pins = dict(pins)
    if (sex := own_pins.pop("sex", None)) is not None:
        character = revise(character, pins={"sex": one_of("sex", sex, SEXES)})
    pinned: Character = game.pin(character, own_pins)
    return pinned


def _unused_name(game: AnyGame, character: Character, used: set[str]) -> str:
    choices = chooser(character.seed, "name")
    for _ in range(_TRIES_FOR_A_NEW_NAME):
        name = game.suggest_name(character, choices)
        if name not in used:
            break
    used.add(name)
    return name
