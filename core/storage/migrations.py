"""Brings the fields of an older file up to today's format, one step at a time."""

from collections.abc import Callable
from typing import Any

Fields = dict[str, Any]


def _add_play_and_packs(fields: Fields) -> Fields:
    """Format 2 only adds fields, and each has a default."""
    return {**fields, "format": 2}


_FROM: dict[int, Callable[[Fields], Fields]] = {1: _add_play_and_packs}


def migrate(fields: Fields) -> Fields:
    while type(fields["format"]) is int and (step := _FROM.get(fields["format"])):
        fields = step(fields)
    return fields
