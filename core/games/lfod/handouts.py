"""This game's cards and its page of rules."""

from core.games.lfod.evaluation import LfodEvaluation
from core.games.lfod.rules import Rules
from core.printing.handouts import Handouts


class LfodHandouts(Handouts[LfodEvaluation]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
