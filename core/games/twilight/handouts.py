"""This game's cards and its page of rules."""

from core.games.twilight.evaluation import TwilightEvaluation
from core.games.twilight.rules import Rules
from core.printing.handouts import Handouts


class TwilightHandouts(Handouts[TwilightEvaluation]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
