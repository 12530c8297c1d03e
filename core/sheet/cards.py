"""A character's card: all that a GM needs to run it in a fight."""

from collections.abc import Iterable, Sequence

from core.base.words import joined, one_line
from core.character.model import Character
from core.engine.kit import Owned
from core.sheet.description import Weapon
from core.sheet.tree import Cell, Column, Line, Listing, Node, Part, Table, Tally, Text

LABEL_WIDTH = 38
_LONGEST_NOTES = 160


class Card(Node):
    """What goes under the name and the key figures."""

    # Its attributes, each after its label.
    scores: Sequence[str]
    parts: Sequence[Part]
    # How to roll, in a line or two of small print.
    reminder: str


def labelled(label: str, cell: Cell) -> Table:
    return Table([[label, cell]], [Column(width=LABEL_WIDTH, emphasis="label"), Column()])


def weapon_line(weapon: Weapon, *cells: Cell, note: str = "") -> Line:
    under = [Tally("Rounds", weapon.rounds)]
    return Line([Text(weapon.name, "strong"), *cells], note=note, under=under)


def gear_and_notes(character: Character, gear: Iterable[Owned]) -> list[Listing]:
    notes = joined([character.notes.strip(), character.play.notes.strip()], "\n")
    return [
        Listing("Gear", [line.label for line in gear if not line.item.stashed]),
        Listing("Notes", [_opening(notes)]),
        Listing("GM only", character.gm_notes.splitlines()),
    ]


def _opening(notes: str) -> str:
    """A life story would take card after card."""
    text = one_line(notes[: 2 * _LONGEST_NOTES])
    if len(notes) <= 2 * _LONGEST_NOTES and len(text) <= _LONGEST_NOTES:
        return text
    return f"{text[:_LONGEST_NOTES].rsplit(' ', 1)[0]}… (the rest is on the sheet)"
