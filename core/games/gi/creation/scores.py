"""The five scores, what the tables make of them, and the rolls for Health and money."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.base.dice import Dice
from core.base.explanations import BONUS, METRES, PLAIN, Part, Unit, Value
from core.engine.ledger import Ledger
from core.games.gi.model import HEALTH_DICE, HEALTH_ROLL, MONEY, MONEY_DIE, SCORE_DICE, score_key
from core.games.gi.rules import DOLLARS, HIGHEST_SCORE, LOWEST_SCORE, Rules

STEP = "scores"
_CENTS_A_PIP = 10_000
_MOST = 9999


@dataclass(frozen=True)
class Scores:
    # Each of these has no parts until it is known.
    values: Mapping[str, Value]
    to_hit: Value
    allowance: Value
    movement: Value
    languages: Value
    defence: Value
    talk: Value
    health_bonus: Value
    health_roll: Value
    money: Value

    @property
    def known(self) -> dict[str, int]:
        return {key: value.total for key, value in self.values.items() if value.parts}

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


def _rolled(ledger: Ledger, key: str, name: str, dice: Dice, times: int = 1) -> list[Part]:
    if ledger.character.by_hand or ledger.is_fixed(key):
        return []
    if (roll := ledger.roll(key, dice, name, STEP)) is None:
        return []
    shown = " + ".join(map(str, roll.faces)) + (" × $100" if times > 1 else "")
    return [Part(f"Rolled {shown}", sum(roll.faces) * times)]


def evaluate_scores(ledger: Ledger, rules: Rules) -> Scores:
    values = {}
    for score_id, score in rules.scores.items():
        key = score_key(score_id)
        parts = _rolled(ledger, key, score.name, SCORE_DICE)
        values[score_id] = ledger.value(
            key, score.name, parts, least=LOWEST_SCORE, most=HIGHEST_SCORE, awaited=True
        )
        if ledger.character.by_hand and not values[score_id].parts:
            ledger.missing(f"enter:{key}", STEP, f"Enter {score.name} from the paper sheet.")

    def effect(
        key: str, label: str, score_id: str, by_score: list[int], unit: Unit, note: str
    ) -> Value:
        score = values[score_id]
        looked_up = by_score[score.total - LOWEST_SCORE] if score.parts else 0
        parts = [Part(f"{score.label} {score.text}", looked_up)] if score.parts else []
        least = -_MOST if unit.bonus else 0
        return ledger.value(
            key, label, parts, unit, least=least, most=_MOST, note=note, awaited=True
        )

    every_score = list(range(LOWEST_SCORE, HIGHEST_SCORE + 1))
    rows = [[row for row in rules.strength_table if row.score <= n][-1] for n in every_score]
    health = _rolled(ledger, HEALTH_ROLL, "Health", HEALTH_DICE)
    money = _rolled(ledger, MONEY, "money", MONEY_DIE, _CENTS_A_PIP)
    return Scores(
        values,
        effect(
            "to-hit",
            "To hit",
            "strength",
            [r.to_hit for r in rows],
            BONUS,
            "Added to every attack roll.",
        ),
        effect(
            "allowance",
            "Allowance",
            "strength",
            [r.allowance_kg for r in rows],
            Unit("kg", "kg"),
            "What you carry without slowing.",
        ),
        effect(
            "movement",
            "Movement",
            "strength",
            [r.movement_m for r in rows],
            METRES,
            "In a round, unloaded.",
        ),
        effect(
            "languages", "Languages", "iq", list(rules.languages_by_iq), PLAIN, "Besides English."
        ),
        effect(
            "defence",
            "Defence",
            "agility",
            list(rules.defence_by_agility),
            BONUS,
            "Added to attacks on you, so lower is better.",
        ),
        effect(
            "talk",
            "Talk under",
            "personality",
            every_score,
            PLAIN,
            "People talk, and then tell the truth, on 2d12 below this.",
        ),
        effect(
            "health-bonus",
            "Health",
            "stamina",
            list(rules.health_by_stamina),
            BONUS,
            "Added to the Health roll.",
        ),
        ledger.value(HEALTH_ROLL, "Health roll", health, most=_MOST, awaited=True),
        ledger.value(MONEY, "Money", money, DOLLARS, awaited=True),
    )
