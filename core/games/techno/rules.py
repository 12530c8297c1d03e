"""The shape of the tables in resources/rules/techno."""

from functools import cached_property

from core.explain import Unit
from core.model import Frozen, Table
from core.shop import Shop, Ware
from core.switches import Switch

DOLLARS, DOTS = Unit(symbol="$"), Unit("dot", "dots")
CUSTOM_STATS = {"damage": "Damage", "essence": "Essence, if cyberware"}
TOP = 5


class Prices(Frozen):
    head: int
    skill: int
    background: int


class Creation(Frozen):
    essence: int
    dollars: int
    free_dots: int
    prices: Prices
    days_without_food: int
    head_dots: int
    skill_dots: int
    most_before_free_dots: int


class Named(Frozen):
    name: str


class Skill(Named):
    head: str
    named: bool = False


class Background(Named):
    blurb: str
    people: int = 0
    dollars: tuple[int, ...] = ()


class HealthLevel(Named):
    effect: str


class Patch(Ware):
    colour: str
    level: int

    @property
    def details(self) -> list[str]:
        return [self.blurb, f"Level {self.level}; {self.colour}"]


class Hardware(Ware):
    # The head of column without which it cannot be used.
    head: str | None = None
    damage: int = 0
    essence: int = 0

    @property
    def facts(self) -> str:
        return f"Damage {self.damage} · " * bool(self.damage) + self.blurb

    @property
    def details(self) -> list[str]:
        return [self.facts]

    def toll(self, count: int) -> str:
        return f"{self.essence * count} essence" if self.essence else ""


class Concept(Named):
    skills: tuple[str, ...]
    kit: tuple[str, ...]


class Habits(Frozen):
    truths: tuple[str, ...]
    faces: tuple[str, ...]
    basics: tuple[str, ...]
    backgrounds: Table[int]
    concepts: Table[Concept]


class Rules(Frozen):
    creation: Creation
    heads: Table[Named]
    skills: Table[Skill]
    backgrounds: Table[Background]
    health: Table[HealthLevel]
    injuries: Table[Named]
    patches: Table[Patch]
    wares: Table[Hardware]
    habits: Habits
    switches: Table[Switch]

    @cached_property
    def shop(self) -> Shop:
        return Shop(
            {**self.wares, **self.patches}, DOLLARS, 100, CUSTOM_STATS, ("essence",), weighs=False
        )
