"""This game's cards and its page of rules."""

from core.games.gi.evaluation import GIEvaluation
from core.games.gi.rules import Rules
from core.printing.handouts import Handouts


class GIHandouts(Handouts[GIEvaluation]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
