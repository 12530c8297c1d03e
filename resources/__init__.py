"""Finds the tables, names, fonts and icons that ship with Muster."""

from pathlib import Path


def resource(*parts: str) -> Path:
    return Path(__file__).parent.joinpath(*parts)
