"""Fills a roster and reads it back in one go, as the window does by steps."""

from core.base.errors import UnreadableError


def adopt(roster, characters):
    return list(roster.take_in(roster.compare(characters)))


def load(roster):
    """Every character in full, last changed first, and the files that could not be read."""
    entries, unreadable = [], []
    for summary in roster.summaries():
        try:
            entries.append(roster.read(summary.path))
        except UnreadableError as error:
            unreadable.append(error)
    return entries, unreadable
