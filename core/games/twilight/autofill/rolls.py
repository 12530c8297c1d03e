"""Muster's own rolls, where what has been asked for needs them to fall a certain way."""

from collections.abc import Callable

from core.base.dice import Dice
from core.character.model import Character, Roll

_MOST_REROLLS = 150


def roll_until(
    character: Character, address: str, dice: Dice, suits: Callable[[tuple[int, ...]], bool]
) -> Roll:
    """The roll that rolling again and again would end on. Its rerolls are counted on the sheet."""
    earlier = character.rolls.get(address)
    first = earlier.rerolls + 1 if earlier else 0
    for rerolls in range(first, first + _MOST_REROLLS):
        if suits(faces := dice.faces(character.seed, address, rerolls)):
            break
    return Roll(faces=faces, rerolls=rerolls)
