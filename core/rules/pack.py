"""A house-rule pack, as a character carries it."""

from core.model import Frozen, Label, Name


class Pack(Frozen):
    name: Name
    game: Label
