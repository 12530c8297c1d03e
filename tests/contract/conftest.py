"""Every test in this folder runs on every game in the registry."""

import pytest

from core.registry import GAMES


@pytest.fixture(params=GAMES.values(), ids=GAMES, scope="session")
def game(request):
    return request.param
