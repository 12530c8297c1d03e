"""Taking a character back from where play has left it."""

from core.character import Play
from core.edits import C
from core.model import revise


def fresh(character: C) -> C:
    """Unhurt, rested and loaded, with the experience, gear and money that it has by now."""
    play = revise(character.play, loaded={}, used={})
    return revise(character, condition=type(character.condition)(), play=play)


def as_built(character: C) -> C:
    """As before the first game. The count of rolls goes on, or the same dice would come again."""
    play = Play(rolls=character.play.rolls)
    return revise(fresh(character), growth=type(character.growth)(), play=play)
