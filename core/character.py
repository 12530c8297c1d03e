"""What every game's character stores: inputs only, never a derived value."""

import secrets
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from core.dice import SEED_LIMIT
from core.model import Filled, Frozen, Label, Line, Map
from core.words import one_line

FORMAT = 1
LONGEST_NOTES = 500_000
MOST_ITEMS = 2000
MOST_OF_AN_ITEM = 9999
LARGEST_AMOUNT = 10**10

Amount = Annotated[int, Field(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)]
Quantity = Annotated[int, Field(ge=0, le=LARGEST_AMOUNT)]


class Roll(Frozen):
    faces: tuple[Amount, ...] = Field(min_length=1, max_length=100)
    typed: bool = False
    rerolls: Quantity = 0


class Waiver(Frozen):
    reason: Filled
    # How far the rule was broken when the GM allowed it: going further needs a new waiver.
    extent: Quantity = 0


class Adjustment(Frozen):
    amount: Amount
    reason: Filled
    # True: the value is `amount`, whatever the rules give. False: `amount` is added to it.
    fixed: bool = False


class CustomItem(Frozen):
    name: Filled
    cents: Quantity = 0
    grams: Quantity = 0
    note: Line = ""
    stats: Map[Label] = Field(default_factory=dict)


class Item(Frozen):
    ware: Label | None = None
    custom: CustomItem | None = None
    count: int = Field(default=1, ge=1, le=MOST_OF_AN_ITEM)
    stashed: bool = False
    # Not paid for.
    issued: bool = False

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.ware is None) == (self.custom is None):
            raise ValueError("an item needs either 'ware' or 'custom'")
        return self


def new_id() -> str:
    return secrets.token_hex(8)


class Character(Frozen):
    """Each game subclasses this and adds its own choices."""

    format: Literal[1] = 1
    game: str
    id: str = Field(pattern=r"^[0-9a-f]{16}$")
    seed: int = Field(ge=0, lt=SEED_LIMIT)
    name: Line = ""
    player: Line = ""
    step: Label = ""
    switches: Map[Label] = Field(default_factory=dict)
    rolls: Map[Roll] = Field(default_factory=dict)
    by_hand: bool = False
    entered: Map[Amount] = Field(default_factory=dict)
    gear: tuple[Item, ...] = Field(default=(), max_length=MOST_ITEMS)
    waivers: Map[Waiver] = Field(default_factory=dict)
    adjustments: Map[Adjustment] = Field(default_factory=dict)
    pins: Map[Label] = Field(default_factory=dict)
    notes: str = Field(default="", max_length=LONGEST_NOTES)
    portrait: str = Field(default="", max_length=2_000_000, pattern=r"^[A-Za-z0-9+/=]*$")

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed"
