"""Makes the characters that a sign-up list asks for."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from core.character import Character
from core.dice import derive_seed
from core.errors import MusterError, shortened
from core.game import AnyGame
from core.generate import Order, can_pin, make
from core.model import LONGEST_LINE, revise
from core.names import Namer
from core.pins import number_from
from core.registry import GAMES, LISTINGS, find_listing
from core.roles import find_entry, find_quality
from core.signup.columns import COUNT, FIELDS, GAME, NAME, PLAYER, QUALITY, ROLE
from core.signup.grid import MOST_CHARACTERS, MOST_OF_A_ROW, NO_RESULT, too_many
from core.signup.reading import Row, read_list
from core.storage.reading import UnreadableError
from core.words import listed, slug

_WHOLE = re.compile(r"'?\+?([0-9]+)(?:[.,]0{1,2}|\.0{4,})?(?:[eE]\+?0+)?")
_SHEET_ERROR = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!|NAME\?)")
# What people put in a cell that they mean to be empty.
_NOTHING = ("-", "–", "—", "n/a", "any", "random")
_SEXES = {"f": "female", "m": "male"}


@dataclass(frozen=True)
class Request:
    """A row that has been understood."""

    game: AnyGame
    order: Order
    player: str
    count: int


@dataclass(frozen=True)
class Outcome:
    """One character of a row, or the row's fault."""

    row: Row
    character: Character | None = None
    fault: str = ""


@dataclass(frozen=True)
class Defaults:
    """For cells that are left empty."""

    game: str = ""
    order: Order = field(default_factory=Order)
    # The game to make characters in, by its id. It may raise MusterError.
    game_for: Callable[[str], AnyGame] = GAMES.__getitem__


class SignUp:
    """A list, read and understood. Raises MusterError for a file that cannot be used at all."""

    def __init__(self, path: Path, defaults: Defaults | None = None) -> None:
        self._defaults = defaults = defaults or Defaults()
        found = read_list(path, needs_game=not defaults.game, is_pin=self._is_pin)
        self.notes = found.notes
        self._requests = [(row, self._understand(row)) for row in found.rows]
        # How many outcomes there are, at most.
        self.size = sum(1 if isinstance(each, str) else each.count for _, each in self._requests)
        if self.size > MOST_CHARACTERS:
            raise UnreadableError(path, str(too_many(MOST_CHARACTERS, "characters")))

    def make(self, seed: str) -> Iterator[Outcome]:
        """A row's seed comes from its cells, not its number, so other rows do not change it."""
        names = {row.cells[NAME] for row, _ in self._requests if NAME in row.cells}
        alike: Counter[int] = Counter()
        for row, request in self._requests:
            if isinstance(request, str):
                yield Outcome(row, fault=request)
                continue
            game, order = request.game, request.order
            asked = (order.name, order.role, order.quality, sorted(order.pins.items()))
            key = derive_seed(seed, game.id, request.player, *asked)
            alike[key] += 1
            namer = Namer(elsewhere=names)
            try:
                for index in range(request.count):
                    name = f"{order.name} {index + 1}" if order.name and index else order.name
                    own_seed = derive_seed(key, alike[key], index)
                    made = make(game, own_seed, replace(order, name=name), namer)
                    names.add(made.name)
                    yield Outcome(row, revise(made, player=request.player))
            except MusterError as error:
                yield Outcome(row, fault=str(error))

    def _is_pin(self, key: str) -> bool:
        return any(can_pin(game, key) for game in self._usable_games())

    def _usable_games(self) -> Iterator[AnyGame]:
        for game_id in LISTINGS:
            try:
                yield self._defaults.game_for(game_id)
            except MusterError:
                # The rows of this game will each say why.
                yield GAMES[game_id]

    def _understand(self, row: Row) -> Request | str:
        try:
            return row.fault or self._request(_usable(row.cells))
        except MusterError as error:
            return str(error)

    def _request(self, cells: Mapping[str, str]) -> Request:
        defaults = self._defaults
        if not (named := cells.get(GAME, defaults.game)):
            raise MusterError(f"its game is empty; use {listed(LISTINGS, 'or')}")
        game = defaults.game_for(find_listing(named).id)
        role = cells.get(ROLE, defaults.order.role)
        quality = cells.get(QUALITY, defaults.order.quality)
        pins = {key: text for key, text in defaults.order.pins.items() if can_pin(game, key)}
        pins |= {key: _pin_value(key, text) for key, text in cells.items() if key not in FIELDS}
        order = Order(
            role and find_entry("role", role, game.roles),
            quality and find_quality(quality),
            cells.get(NAME, ""),
            pins,
            npc=PLAYER not in cells,
        )
        number = number_from(COUNT, _whole(cells.get(COUNT, "1")), 1, MOST_OF_A_ROW)
        return Request(game, order, cells.get(PLAYER, ""), number)


def _usable(cells: Mapping[str, str]) -> dict[str, str]:
    usable = {}
    for key, text in cells.items():
        if text == NO_RESULT:
            cure = "open the file in a spreadsheet and save it"
            raise MusterError(f"its {key} is a formula that was saved without a result; {cure}")
        if _SHEET_ERROR.fullmatch(text):
            raise MusterError(f"its {key} is the spreadsheet error {text}")
        if key in (NAME, PLAYER):
            if len(text) > LONGEST_LINE:
                raise MusterError(f"its {key} is longer than {LONGEST_LINE:,} characters")
            if text.strip("-–—"):
                usable[key] = text
        elif text.casefold() not in _NOTHING:
            usable[key] = shortened(text)
    return usable


def _whole(text: str) -> str:
    """2.0 is 2. But 2.000 is left to be refused, since it may be two thousand."""
    return found[1] if (found := _WHOLE.fullmatch(text)) else text


def _pin_value(key: str, text: str) -> str:
    value = slug(_whole(text))
    return _SEXES.get(value, value) if key == "sex" else value
