"""All that packs need to know of one game's standard tables."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from core.engine.tables import GameRules, Tables
from core.houserules.guide import OpenTable, guide_for
from core.houserules.mistakes import Mistake
from core.houserules.slots import Holds, build_slot

SWITCHES, REMOVE, HABITS = "switches", "remove", "habits"


class Outline:
    def __init__(
        self, standard: GameRules, cross_check: Callable[[Any], Iterable[Mistake]]
    ) -> None:
        self.standard, self.cross_check = standard, cross_check
        self.guide = guide_for(standard.game_id)
        self.tables: Tables = standard.model_dump(mode="json")
        money = standard.shop.currency
        self.root = build_slot(type(standard), (), [self.tables], self.guide, money)

    @property
    def forms(self) -> dict[str, OpenTable]:
        """The tables that the editor has a page for."""
        return {k: each for k, each in self.guide.tables.items() if each.form and k in self.tables}

    def is_changeable(self, table: str) -> bool:
        guide = self.guide
        return table in guide.tables or table in guide.changeable or table in guide.soft

    def ids(self, tables: Tables) -> dict[str, dict[str, str]]:
        """For each table and each of the guide's kinds: its ids, with their names."""
        own = {
            name: (name,)
            for name, slot in self.root.within.items()
            if slot.holds is Holds.TABLE and name != SWITCHES
        }
        return {
            kind: {key: name for each in sources for key, name in ids_in(each, tables).items()}
            for kind, sources in {**own, **self.guide.kinds}.items()
        }

    @cached_property
    def standard_ids(self) -> dict[str, dict[str, str]]:
        return self.ids(self.tables)


def ids_in(source: str, tables: Tables) -> dict[str, str]:
    if source.startswith("="):
        return {source[1:]: _spelt_out(source[1:])}
    table, _, field = source.partition(".")
    if field:
        return {row[field]: _spelt_out(row[field]) for row in tables[table].values() if row[field]}
    return {key: name_of(key, row) for key, row in tables[table].items()}


def _spelt_out(key: str) -> str:
    return key.replace("-", " ").title()


def name_of(key: str, row: object) -> str:
    name = row.get("name") if isinstance(row, Mapping) else row
    return name if isinstance(name, str) and name else key
