"""The choices that make a Techno-Death character."""

from typing import Annotated, Literal

from pydantic import Field

from core.character import Character
from core.model import Frozen, Label, Map, Name
from core.words import slug

Dots = Annotated[int, Field(ge=0, le=5)]
HEAD, SKILL, BACKGROUND = "head", "skill", "background"


class OwnSkill(Frozen):
    name: Name
    head: Label

    @property
    def id(self) -> str:
        return slug(self.name)


class TechnoCharacter(Character):
    game: Literal["techno"] = "techno"
    concept: Label = ""
    truth: Label = ""
    face: Label = ""
    # Totals. Which of them are starting dots and which are free ones is worked out, as cheaply
    # as the rules allow.
    heads: Map[Dots] = Field(default_factory=dict)
    skills: Map[Dots] = Field(default_factory=dict)
    backgrounds: Map[Dots] = Field(default_factory=dict)
    own_skills: tuple[OwnSkill, ...] = Field(default=(), max_length=100)
    # By background, the names of its people. Those beyond its dots are kept but not counted.
    people: Map[Annotated[tuple[Label, ...], Field(max_length=15)]] = Field(default_factory=dict)
