"""Whole, partial and jumbled characters of any game, made from its model's fields alone."""

import random
from collections.abc import Mapping
from functools import cache
from itertools import islice

from core.base.model import revise
from core.generation.characters import generate

IDENTIFYING = {"format", "game", "id", "seed"}


@cache
def whole(game, number=300):
    return list(islice(generate(game, "contract"), number))


def partial(game, seed):
    """A legal character with some of its rolls and choices not made yet."""
    chance = random.Random(seed)
    character, empty = chance.choice(whole(game)), game.new()
    changes = {}
    for field, value in character:
        if field in IDENTIFYING or chance.random() < 0.5:
            continue
        if isinstance(value, Mapping) and chance.random() < 0.6:
            changes[field] = {key: each for key, each in value.items() if chance.random() < 0.6}
        elif isinstance(value, tuple) and chance.random() < 0.6:
            changes[field] = value[: chance.randint(0, len(value))]
        else:
            changes[field] = getattr(empty, field)
    return revise(character, **changes)


def jumbled(game, seed):
    """Each field from a different character, which is seldom legal."""
    chance = random.Random(seed)
    fields = {f: getattr(partial(game, chance.random()), f) for f in game.model.model_fields}
    return revise(game.new(), **{**fields, "by_hand": chance.random() < 0.15})
