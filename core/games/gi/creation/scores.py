"""The five scores, what the tables make of them, and the rolls for Health and money."""

from collections.abc import Callable, Mapping

from core.base.dice import Dice
from core.base.explanations import BONUS, METRES, PLAIN, Part, Unit, Value
from core.games.gi.model import (
    HEALTH_DICE,
    HEALTH_ROLL,
    MONEY,
    MONEY_DIE,
    SCORE_DICE,
    GILedger,
    score_key,
)
from core.games.gi.rules import DOLLARS, HIGHEST_SCORE, LOWEST_SCORE

STEP = "scores"
_CENTS_A_PIP = 10_000
_MOST = 9999
_KG = Unit("kg", "kg")
# What a table gives for a score.
_LookUp = Callable[[int], int]


class Scores:
    """A value here has no parts until its roll is known."""

    def __init__(self, ledger: GILedger) -> None:
        rules, row = ledger.rules, ledger.rules.strength_at
        self.values = {key: _score(ledger, key) for key in rules.scores}
        self.known = {key: value.total for key, value in self.values.items() if value.parts}

        def effect(key: str, label: str, score_id: str, at: _LookUp, unit: Unit = PLAIN) -> Value:
            score, least = self.values[score_id], -_MOST if unit.bonus else 0
            parts = [Part(f"{score.label} {score.text}", at(score.total))] if score.parts else []
            note = rules.text(f"creation.effects.{key}")
            return ledger.value(
                key, label, parts, unit, least=least, most=_MOST, note=note, awaited=True
            )

        self.to_hit = effect("to-hit", "To hit", "strength", lambda n: row(n).to_hit, BONUS)
        self.allowance = effect(
            "allowance", "Allowance", "strength", lambda n: row(n).allowance_kg, _KG
        )
        self.movement = effect(
            "movement", "Movement", "strength", lambda n: row(n).movement_m, METRES
        )
        self.languages = effect("languages", "Languages", "iq", rules.languages_at)
        self.defence = effect("defence", "Defence", "agility", rules.defence_at, BONUS)
        self.talk = effect("talk", "Talk under", "personality", lambda score: score)
        self.health_bonus = effect(
            "health-bonus", "Health", "stamina", rules.health_bonus_at, BONUS
        )
        rolled = _rolled(ledger, HEALTH_ROLL, "Health", HEALTH_DICE)
        self.health_roll = ledger.value(
            HEALTH_ROLL, "Health roll", rolled, most=_MOST, awaited=True
        )
        rolled = _rolled(ledger, MONEY, "money", MONEY_DIE, _CENTS_A_PIP)
        self.money = ledger.value(MONEY, "Money", rolled, DOLLARS, awaited=True)

    def effects(self, score_id: str) -> tuple[Value, ...]:
        return {
            "strength": (self.to_hit, self.allowance, self.movement),
            "iq": (self.languages,),
            "agility": (self.defence,),
            "personality": (self.talk,),
            "stamina": (self.health_bonus,),
        }[score_id]

    def lacking(self, needs: Mapping[str, int]) -> list[str]:
        """The needs that known scores fail."""
        return [key for key, least in needs.items() if self.known.get(key, least) < least]

    def why_closed(self, needs: Mapping[str, int]) -> str:
        short = [
            f"{self.values[key].label} {needs[key]} (you have {self.known[key]})"
            for key in self.lacking(needs)
        ]
        return f"Needs {', '.join(short)}" if short else ""


def _rolled(ledger: GILedger, key: str, name: str, dice: Dice, times: int = 1) -> list[Part]:
    if ledger.character.by_hand or ledger.is_fixed(key):
        return []
    if (roll := ledger.roll(key, dice, name, STEP)) is None:
        return []
    shown = " + ".join(map(str, roll.faces)) + (" × $100" if times > 1 else "")
    return [Part(f"Rolled {shown}", sum(roll.faces) * times)]


def _score(ledger: GILedger, score_id: str) -> Value:
    key, name = score_key(score_id), ledger.rules.scores[score_id].name
    parts = _rolled(ledger, key, name, SCORE_DICE)
    score = ledger.value(key, name, parts, least=LOWEST_SCORE, most=HIGHEST_SCORE, awaited=True)
    if ledger.character.by_hand and not score.parts:
        ledger.not_entered(key, name, STEP)
    return score
