"""Weighted random choices for the games' "Finish for me"."""

import random
from collections.abc import Mapping


def pick(chooser: random.Random, weights: Mapping[str, float]) -> str:
    return chooser.choices(list(weights), list(weights.values()))[0]


def ranked(chooser: random.Random, weights: Mapping[str, float]) -> list[str]:
    """Every key, in an order that tends to put the heavier ones first."""
    return sorted(weights, key=lambda key: chooser.expovariate(weights[key]))
