"""Finds a list's header, and what each of its columns means."""

import re
from collections.abc import Sequence

from core.signup.grid import GridRow
from core.words import bare, slug

GAME, NAME, PLAYER, ROLE, QUALITY, COUNT = FIELDS = (
    "game",
    "name",
    "player",
    "role",
    "quality",
    "count",
)
# Used only where no column has the usual heading.
_OTHER_HEADINGS = {
    "system": GAME,
    "gamesystem": GAME,
    "gamename": GAME,
    "character": NAME,
    "playername": PLAYER,
    "playersname": PLAYER,
    "playedby": PLAYER,
    "quantity": COUNT,
    "qty": COUNT,
    "howmany": COUNT,
}
_CHARACTERS_NAME = ("charactername", "charactersname")
_ASIDE = re.compile(r"\([^()]*\)")


def column_keys(cells: Sequence[str]) -> list[str]:
    """For each heading, one of FIELDS, or else the key of a pin that it might be."""
    headings = [_ASIDE.sub("", cell).strip(" *:?") for cell in cells]
    words = [bare(heading) for heading in headings]
    meanings = {other: key for other, key in _OTHER_HEADINGS.items() if key not in words}
    meanings |= {key: key for key in FIELDS} | dict.fromkeys(_CHARACTERS_NAME, NAME)
    if any(word in _CHARACTERS_NAME for word in words):
        # Beside "Character name", a form's plain "Name" is that of the person who filled it in.
        has_player = any(meanings.get(word) == PLAYER for word in words)
        meanings[NAME] = "" if has_player else PLAYER
    return [meanings.get(word, slug(each)) for word, each in zip(words, headings, strict=True)]


def header_score(row: GridRow) -> int:
    """How much a row looks like the header; 0 for not at all."""
    keys = set(column_keys([cell[:60] for cell in row.cells if cell]))
    return sum(len(FIELDS) if key in (GAME, NAME) else 1 for key in keys.intersection(FIELDS))
