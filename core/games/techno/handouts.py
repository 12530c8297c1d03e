"""This game's cards and its page of rules."""

from core.games.techno.evaluation import TechnoEvaluation
from core.games.techno.rules import Rules
from core.printing.handouts import Handouts


class TechnoHandouts(Handouts[TechnoEvaluation]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
