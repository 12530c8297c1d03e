"""Suggests names from the lists in resources/names."""

import random
import tomllib
from functools import cache

from resources import resource

SEXES = ("female", "male")


@cache
def _name_list(name: str) -> dict[str, list[str]]:
    return tomllib.loads(resource("names", f"{name}.toml").read_text(encoding="utf-8"))


def suggest_name(name_list: str, chooser: random.Random, sex: str | None = None) -> str:
    names = _name_list(name_list)
    given = names[sex if sex in SEXES else chooser.choice(SEXES)]
    return f"{chooser.choice(given)} {chooser.choice(names['family'])}"
