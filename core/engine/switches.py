"""Rulings that a table may set the other way."""

from core.base.model import Frozen, Table


class SwitchChoice(Frozen):
    name: str
    blurb: str


class Switch(Frozen):
    name: str
    step: str
    default: str
    choices: Table[SwitchChoice]
