"""Whole random characters, made through the players' rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from core.character import Character
from core.dice import chooser, derive_seed
from core.game import AnyGame
from core.ledger import REVIEW_STEP
from core.model import revise
from core.names import SEXES, Namer
from core.pins import one_of
from core.roles import find_entry, find_quality


@dataclass(frozen=True)
class Order:
    """What is asked of one character, as it was typed. Whatever is empty is left to chance."""

    role: str = ""
    quality: str = ""
    name: str = ""
    pins: Mapping[str, str] = field(default_factory=dict)
    npc: bool = False


def make(game: AnyGame, seed: int, order: Order, namer: Namer) -> Character:
    """The same for the same seed and order, but for a name or quirk that `namer` has given out."""
    role = find_entry("role", order.role, game.roles) if order.role else ""
    quality = find_quality(order.quality) if order.quality else ""
    pins = dict(sorted(order.pins.items()))
    character = revise(game.new(seed=seed), role=role, quality=quality, npc=order.npc)
    character = game.complete(_pin(game, character, pins))
    choices = chooser(seed, "name")
    name = order.name
    if not name.strip():
        name = namer.name(lambda: game.suggest_name(character, choices))
    quirk = namer.quirk(choices, game.roles[role].quirks if role else ()) if order.npc else ""
    identity = derive_seed(seed, name, pins, role, quality, game.pack.name if game.pack else "")
    made: Character = revise(
        character, id=f"{identity:016x}", name=name, quirk=quirk, step=REVIEW_STEP
    )
    return made


def generate(game: AnyGame, seed: object, order: Order | None = None) -> Iterator[Character]:
    """An endless series for the seed, so that the first ten never depend on how many are taken."""
    namer = Namer()
    for index in count():
        yield make(game, derive_seed(game.id, seed, index), order or Order(), namer)


def _pin(game: AnyGame, character: Character, pins: Mapping[str, str]) -> Character:
    own_pins = dict(pins)
    if (sex := own_pins.pop("sex", None)) is not None:
        character = revise(character, pins={"sex": one_of("sex", sex, SEXES)})
    pinned: Character = game.pin(character, own_pins) if pins else character
    return pinned
