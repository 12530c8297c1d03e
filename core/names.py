"""Suggests names from the lists in resources/names."""

import random
import tomllib
from functools import cache

from resources import resource

USUAL_NAMES = "american"
SEXES = ("female", "male")


@cache
def _name_list(name: str) -> dict[str, list[str]]:
    return tomllib.loads(resource("names", f"{name}.toml").read_text(encoding="utf-8"))


def suggest_name(name_list: str, chooser: random.Random, sex: str | None = None) -> str:
    names = _name_list(name_list)
    sex = sex if sex in SEXES else chooser.choice(SEXES)
    family = names.get(f"family_{sex}", names["family"])
    return f"{chooser.choice(names[sex])} {chooser.choice(family)}"
