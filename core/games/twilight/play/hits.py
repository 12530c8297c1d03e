"""Where a hit lands, and how much it does."""

import re
from dataclasses import dataclass

from core.base.dice import Dice
from core.games.twilight.entries import Weapon
from core.games.twilight.rules import Rules
from core.play.settings import Choice
from core.play.thrower import Thrower

# By the sides of the location die.
COVERS = {"8": "None", "6": "Legs hidden", "4": "Arms hidden too"}
COVER = Choice(
    "cover", "Their cover", COVERS, lasting=True, note="The location die is a d8, a d6 or a d4."
)


@dataclass(frozen=True)
class Damage:
    dice: Dice | None
    points: int = 0

    def throw(self, thrower: Thrower, label: str) -> int:
        return self.points + (thrower.total(label, self.dice) if self.dice else 0)

    def __str__(self) -> str:
        dice = f"{self.dice.count}d{self.dice.sides}" if self.dice else ""
        return " + ".join(filter(None, [str(self.points or ""), dice])) or "0"


def damage_of(weapon: Weapon) -> Damage | None:
    """None for one that does no damage, or whose damage the referee has to read."""
    typed = re.fullmatch(r"([1-9][0-9]?) ?(d6)?", weapon.damage.strip().lower())
    return Damage(Dice(int(typed[1]), 6)) if typed else None


def throw_locations(thrower: Thrower, rules: Rules, sides: int, hits: int) -> list[str]:
    faces = thrower.throw("Location", Dice(hits, sides))
    return [rules.location_at(face) for face in faces]


def land(
    thrower: Thrower, rules: Rules, damage: Damage, sides: int, hits: int
) -> list[tuple[str, int]]:
    """The name of the place and the damage, for each hit."""
    names = [rules.locations[key].name for key in throw_locations(thrower, rules, sides, hits)]
    return [(name, damage.throw(thrower, name)) for name in names]
