"""Other words for what Muster knows, from resources/aliases.toml."""

from functools import cache, reduce

import tomli

from core.base.words import bare
from resources import resource

ALIASES = tomli.loads(resource("aliases.toml").read_text(encoding="utf-8"))


@cache
def aliases(*path: str) -> tuple[str, ...]:
    """One of the file's lists, made `bare`; empty if it has no such list."""
    return tuple(map(bare, reduce(lambda table, key: table.get(key, {}), path, ALIASES)))
