"""A game's tables under a pack."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import islice
from typing import Protocol, runtime_checkable

from pydantic import ValidationError

from core.base.model import Frozen
from core.registry import GAMES, PACKS_KEPT
from core.houserules.merging import Merger
from core.houserules.mistakes import MOST_MISTAKES, Mistake
from core.houserules.outline import SWITCHES, Outline, Tables
from core.character.pack import PACK_FORMAT, Pack
from core.houserules.pruning import prune
from core.houserules.vetting import vet


@runtime_checkable
class CrossChecked(Protocol):
    """Rules with demands that slots cannot express, such as a small language of their own."""

    def mistakes(self) -> Iterable[Mistake]: ...


@dataclass(frozen=True)
class Applied:
    # The standard rules, if there are mistakes.
    rules: Frozen
    # With all of the pack that could be read, mistakes or not.
    tables: Tables
    mistakes: tuple[Mistake, ...] = ()
    # By switch and choice, in words, those that the pack sets otherwise than the standard rules.
    switched: Mapping[tuple[str, str], str] = field(default_factory=dict)


@cache
def outline_of(game_id: str) -> Outline:
    game = GAMES[game_id]
    standard = game.rules
    assert isinstance(standard, Frozen)
    return Outline(game_id, standard, game.shop.currency)


@lru_cache(PACKS_KEPT)
def apply_pack(game_id: str, pack: Pack | None) -> Applied:
    outline = outline_of(game_id)
    if pack is None:
        return Applied(outline.standard, outline.tables)
    if pack.game != game_id or pack.format != PACK_FORMAT:
        cause = "it is for another game" if pack.game != game_id else "it needs a newer Muster"
        return Applied(outline.standard, outline.tables, (Mistake((), cause),))
    merger = Merger(outline)
    merger.merge(pack.changes)
    tables = merger.tables
    mistakes = [
        *merger.mistakes,
        *prune(outline, tables),
        *islice(vet(outline, tables), MOST_MISTAKES),
    ]
    try:
        rules = type(outline.standard).model_validate(tables)
    except ValidationError as error:
        rules = outline.standard
        mistakes = mistakes or [
            Mistake(tuple(map(str, each["loc"])), each["msg"].removeprefix("Value error, "))
            for each in error.errors()
        ]
    if isinstance(rules, CrossChecked):
        mistakes += islice(rules.mistakes(), MOST_MISTAKES)
    if mistakes:
        return Applied(outline.standard, tables, tuple(mistakes))
    switched = {
        (
            key,
            switch["default"],
        ): f"{switch['name']}: {switch['choices'][switch['default']]['name']}"
        for key, switch in tables[SWITCHES].items()
        if switch != outline.tables[SWITCHES][key]
    }
    return Applied(rules, tables, switched=switched)
