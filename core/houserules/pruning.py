"""Takes the entries that a pack removes out of every list that named them."""

from typing import Any

from core.base.words import listed
from core.engine.tables import Tables
from core.houserules.mistakes import Mistake, Place, quoted
from core.houserules.outline import Outline, name_of
from core.houserules.slots import Holds, Slot


class _LostError(Exception):
    """The value at this place cannot do without these removed entries."""

    def __init__(self, place: Place, names: list[str]) -> None:
        self.place, self.names = place, names


def prune(outline: Outline, tables: Tables) -> list[Mistake]:
    """A loss spreads outwards until a list or table can drop the row that suffered it.

    An entry of the rules is never dropped so: the pack is refused, naming it. An entry of a soft
    table is, and then so are the mentions of that entry.
    """
    mistakes: list[Mistake] = []
    ids = outline.standard_ids
    while True:
        before, ids = ids, outline.ids(tables)
        gone = {kind: {k: n for k, n in before[kind].items() if k not in ids[kind]} for kind in ids}
        if not any(gone.values()):
            return list(dict.fromkeys(mistakes))
        for name, slot in outline.root.within.items():
            pruner = _Pruner(gone, mistakes, soft=name in outline.guide.soft)
            try:
                tables[name] = pruner.visit(slot, tables[name], (slot.key,))
            except _LostError as lost:
                pruner.refuse(lost)


class _Pruner:
    def __init__(
        self, gone: dict[str, dict[str, str]], mistakes: list[Mistake], *, soft: bool
    ) -> None:
        self._gone, self._mistakes, self._soft = gone, mistakes, soft

    def refuse(self, lost: _LostError, who: str = "it") -> None:
        names = listed(map(quoted, dict.fromkeys(lost.names)), "or")
        cause = f"{who} needs {names}, which the pack removes; change or remove this too"
        self._mistakes.append(Mistake(lost.place, cause))

    def visit(self, slot: Slot, value: Any, place: Place) -> Any:
        if value is None:
            return None
        if slot.holds is Holds.TEXT and value in self._gone.get(slot.refers, ()):
            raise _LostError(place, [self._gone[slot.refers][value]])
        if slot.holds is Holds.RECORD:
            return {k: self._field(s, value[k], (*place, s.key)) for k, s in slot.within.items()}
        if slot.holds is Holds.TABLE:
            return self._rows(slot, value, place)
        if slot.holds is Holds.LIST:
            numbered = {str(number): row for number, row in enumerate(value, start=1)}
            return list(self._rows(slot, numbered, place).values())
        return value

    def _field(self, slot: Slot, value: Any, place: Place) -> Any:
        try:
            return self.visit(slot, value, place)
        except _LostError:
            # An id within a row is a condition of that row, so the row goes instead.
            own_setting = self._soft and len(place) == 2
            if slot.optional and (slot.holds is Holds.RECORD or own_setting):
                return None
            raise

    def _rows(self, slot: Slot, rows: Tables, place: Place) -> Tables:
        kept, lost = {}, []
        gone = self._gone.get(slot.refers, {})
        for key, row in rows.items():
            if key in gone:
                lost.append(gone[key])
                continue
            try:
                kept[key] = self.visit(slot.row, row, (*place, key))
            except _LostError as error:
                if len(place) == 1 and not self._soft:
                    self.refuse(error, name_of(key, row))
                    kept[key] = row
                else:
                    lost += error.names
        if lost and len(kept) < slot.bounds[0]:
            raise _LostError(place, lost)
        return kept
