"""Finds what is out of bounds in a game's tables, or names an entry that is not there."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

from core.engine.tables import Tables
from core.houserules.mistakes import Mistake, Place, quoted, suggestion
from core.houserules.outline import SWITCHES, Outline, ids_in
from core.houserules.slots import Holds, Slot


def vet(outline: Outline, tables: Tables) -> Iterator[Mistake]:
    ids = outline.ids(tables)
    for name, slot in outline.root.within.items():
        if name != SWITCHES:
            yield from _vet(slot, tables[name], (slot.key,), ids)
    for sources in outline.guide.kinds.values():
        for one, other in combinations(sources, 2):
            for key in ids_in(one, tables).keys() & ids_in(other, tables).keys():
                theirs = key in ids_in(one, outline.tables)
                table = (other if theirs else one).partition(".")[0]
                yield Mistake((table, key), "that id is in use in another table; choose another")


def _vet(
    slot: Slot, value: Any, place: Place, ids: Mapping[str, Mapping[str, str]]
) -> Iterator[Mistake]:
    if value is None or slot.holds in (Holds.FLAG, Holds.OTHER):
        return
    if slot.holds is Holds.RECORD:
        for name, inner in slot.within.items():
            yield from _vet(inner, value[name], (*place, inner.key), ids)
        return
    names_one = slot.holds is Holds.TEXT and value
    if cause := _out_of_bounds(slot, value) or (names_one and _unknown(slot, value, ids)):
        yield Mistake(place, cause)
    elif slot.holds is Holds.LIST:
        for number, row in enumerate(value, start=1):
            yield from _vet(slot.row, row, (*place, str(number)), ids)
    elif slot.holds is Holds.TABLE:
        for key, row in value.items():
            if cause := _unknown(slot, key, ids):
                yield Mistake((*place, key), cause)
            yield from _vet(slot.row, row, (*place, key), ids)


def _out_of_bounds(slot: Slot, value: Any) -> str:
    least, most = slot.bounds
    if slot.holds in (Holds.WHOLE, Holds.NUMBER):
        if least <= value <= most:
            return ""
        return f"it must be from {slot.unit.number(least)} to {slot.unit.text(most)}"
    if least <= len(value) <= most:
        return ""
    if least == most:
        return f"it needs exactly {least}"
    if len(value) > most:
        return f"it takes at most {most} {'letters' if slot.holds is Holds.TEXT else 'entries'}"
    return "it cannot be empty" if least == 1 else f"it needs at least {least}"


def _unknown(slot: Slot, key: str, ids: Mapping[str, Mapping[str, str]]) -> str:
    if slot.choices and key not in slot.choices:
        return f"it cannot be {quoted(key)}{suggestion(key, slot.choices)}"
    if slot.refers and key not in ids[slot.refers] and key not in slot.words:
        kind = slot.refers.replace("_", " ")
        return f"{quoted(key)} is not among the {kind}{suggestion(key, ids[slot.refers])}"
    return ""
