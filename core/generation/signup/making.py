"""Makes the characters that a sign-up list asks for."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from core.base.dice import derive_seed
from core.base.errors import MusterError, UnreadableError, shortened
from core.base.model import LONGEST_LINE, revise
from core.base.words import bare, listed
from core.character.model import Character
from core.engine.fixed_values import number_from, usual_id
from core.engine.names import SEXES, Namer
from core.engine.roles import find_entry, find_quality
from core.game import AnyGame
from core.generation.characters import Order, fixable, make
from core.generation.signup.answers import absence, choices_in, games_in, is_nameless, is_playing
from core.generation.signup.columns import COUNT, FIELDS, GAME, NAME, PLAYER, QUALITY, ROLE, STATUS
from core.generation.signup.grid import MOST_CHARACTERS, MOST_OF_A_ROW, NO_RESULT, too_many
from core.generation.signup.reading import SignUpList, read_list
from core.generation.signup.table import Row
from core.registry import GAMES, LISTINGS, find_listing

_WHOLE = re.compile(r"'?\+?([0-9]+)(?:[.,]0{1,2}|\.0{4,})?(?:[eE]\+?0+)?")
_SHEET_ERROR = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!|NAME\?)")


@dataclass(frozen=True)
class Request:
    """A row that has been understood."""

    game: AnyGame
    order: Order
    player: str
    count: int


@dataclass(frozen=True)
class RowResult:
    """One character of a row, or the row's fault, or why it needs none."""

    row: Row
    character: Character | None = None
    fault: str = ""
    absence: str = ""


@dataclass(frozen=True)
class Defaults:
    """For cells that are left empty."""

    game: str = ""
    order: Order = field(default_factory=Order)
    # The game to make characters in, by its id. It may raise MusterError.
    game_for: Callable[[str], AnyGame] = GAMES.__getitem__

    def games(self) -> Iterator[AnyGame]:
        for game_id in LISTINGS:
            try:
                yield self.game_for(game_id)
            except MusterError:
                # The rows of this game will each say why.
                yield GAMES[game_id]


class SignUp:
    """A list, read and understood. Raises MusterError for a file that cannot be used at all."""

    def __init__(
        self, path: Path, defaults: Defaults | None = None, found: SignUpList | None = None
    ) -> None:
        """`found` is the file's list, if it is open already."""
        self._defaults = defaults = defaults or Defaults()
        found = found or read_list(path, defaults.games, needs_game=not defaults.game)
        self.tables, self.notes = found.used, found.notes
        self._requests = [(row, self._understand(row)) for row in found.rows]
        # How many outcomes there are, at most.
        self.size = sum(r.count if isinstance(r, Request) else 1 for _, r in self._requests)
        if self.size > MOST_CHARACTERS:
            raise UnreadableError(path, str(too_many(MOST_CHARACTERS, "characters")))

    def make(self, seed: str) -> Iterator[RowResult]:
        """A row's seed comes from its cells, not its number, so other rows do not change it."""
        names = {row.cells[NAME] for row, _ in self._requests if NAME in row.cells}
        alike: Counter[int] = Counter()
        for row, request in self._requests:
            if isinstance(request, RowResult):
                yield request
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
                    yield RowResult(row, revise(made, player=request.player))
            except MusterError as error:
                yield RowResult(row, fault=str(error))

    def _understand(self, row: Row) -> Request | RowResult:
        if row.fault:
            return RowResult(row, fault=row.fault)
        seats = [f"{row.cells.get(ROLE, '')};{row.cells.get(STATUS, '')}", row.cells.get(GAME, "")]
        if why := next(filter(None, map(absence, seats)), ""):
            return RowResult(row, absence=why)
        try:
            return self._request(row, playing=any(map(is_playing, seats)))
        except MusterError as error:
            return RowResult(row, fault=str(error))

    def _request(self, row: Row, *, playing: bool) -> Request:
        defaults, cells = self._defaults, _usable(row.cells)
        if not (named := cells.get(GAME, defaults.game)):
            raise MusterError(f"its game is empty; use {listed(LISTINGS, 'or')}")
        if len(games := games_in(named)) > 1:
            raise MusterError(f"“{shortened(named)}” is more than one game; keep one")
        game = defaults.game_for(games[0] if games else find_listing(shortened(named)).id)
        role = _first_role(game, cells.get(ROLE, "")) or defaults.order.role
        quality = _answer(cells.get(QUALITY, defaults.order.quality))
        pins = {key: text for key, text in defaults.order.pins.items() if key in fixable(game)}
        for key in [key for key in cells if PLAYER in cells and row.table.is_personal(key)]:
            if usual_id(key, _answer(cells[key]), ids := _pin_ids(game, key)) not in ids:
                cell = f"{key} “{shortened(cells.pop(key))}”"
                self.notes.append(f"Not used in {row.place}: {cell} is not offered in its game.")
        pins |= {key: _answer(text) for key, text in cells.items() if key not in FIELDS}
        order = Order(
            role and find_entry("role", shortened(role), game.rules.roles),
            quality and find_quality(quality),
            cells.get(NAME, ""),
            # In ids, so that USA and American give the same character.
            {key: usual_id(key, text, _pin_ids(game, key)) for key, text in pins.items()},
            npc=PLAYER not in cells and not playing,
        )
        number = number_from(COUNT, _answer(cells.get(COUNT, "1")), 1, MOST_OF_A_ROW)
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
            if not is_nameless(key, text):
                usable[key] = text
        elif choices_in(text):
            usable[key] = text
    return usable


def _first_role(game: AnyGame, text: str) -> str:
    # A house rule's role may have a comma or brackets in its name.
    if any(bare(text) == bare(role.name) for role in game.rules.roles.values()):
        return text
    return next((each for each in choices_in(text) if not is_playing(each)), "")


def _answer(text: str) -> str:
    """2.0 is 2. But 2.000 is left to be refused, since it may be two thousand."""
    if found := _WHOLE.fullmatch(text.rstrip(";")):
        return found[1]
    choices = choices_in(text)
    return shortened(choices[0] if len(choices) == 1 and text[0].isalpha() else text)


def _pin_ids(game: AnyGame, key: str) -> Collection[str]:
    choice = game.squad_choices().get(key)
    return SEXES if key == "sex" else choice.options if choice else ()
