"""A game's tables under a pack."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from pydantic import ValidationError

from core.character.pack import PACK_FORMAT, PACKS_KEPT, Pack
from core.engine.tables import GameRules, PackReport, Tables, fill_descriptions
from core.houserules.merging import Merger
from core.houserules.mistakes import MOST_MISTAKES, Mistake
from core.houserules.outline import Outline
from core.houserules.pruning import prune
from core.houserules.vetting import vet


@dataclass(frozen=True)
class Applied:
    # The standard rules, if there are mistakes.
    rules: GameRules
    # With all of the pack that could be read, mistakes or not.
    tables: Tables
    mistakes: tuple[Mistake, ...] = ()


@lru_cache(PACKS_KEPT)
def apply_pack(outline: Outline, pack: Pack | None) -> Applied:
    game_id = outline.standard.game_id
    if pack is None:
        return Applied(outline.standard, outline.tables)
    if pack.game != game_id or pack.format != PACK_FORMAT:
        cause = "it is for another game" if pack.game != game_id else "it needs a newer Muster"
        return _refused(outline, outline.tables, [Mistake((), cause)])
    merger = Merger(outline)
    merger.merge(pack.changes)
    tables = merger.tables
    mistakes = merger.mistakes + prune(outline, tables)
    mistakes += islice(vet(outline, tables), MOST_MISTAKES)
    fill_descriptions(game_id, tables, outline.tables)
    try:
        rules = type(outline.standard).model_validate(tables)
    except ValidationError as error:
        rules = outline.standard
        mistakes = mistakes or [
            Mistake(tuple(map(str, each["loc"])), each["msg"].removeprefix("Value error, "))
            for each in error.errors()
        ]
    if mistakes := [*mistakes, *islice(outline.cross_check(rules), MOST_MISTAKES)]:
        return _refused(outline, tables, mistakes)
    switched = [
        (key, f"{switch.name}: {switch.choices[switch.default].name}")
        for key, switch in rules.switches.items()
        if switch.default != outline.standard.switches[key].default
    ]
    return Applied(rules.reporting(PackReport(switched=tuple(switched))), tables)


def _refused(outline: Outline, tables: Tables, mistakes: list[Mistake]) -> Applied:
    rules = outline.standard.reporting(PackReport(str(mistakes[0])))
    return Applied(rules, tables, tuple(mistakes))
