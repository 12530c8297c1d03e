"""Collects the values, problems and rolls of one evaluation.

Every game's `evaluate` writes through a Ledger. That is what gives each game waivers, the GM's
adjustments, numbers copied from paper and the count of rerolls without code of its own.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Generic

from core.base.dice import Dice
from core.base.explanations import PLAIN, Part, Unit, Value
from core.base.problems import Option, Problem, Severity
from core.base.words import listed, one_line
from core.character.edits import C
from core.character.model import Roll
from core.engine.tables import R

REVIEW_STEP = "review"
BY_HAND = "Entered by hand"


class Ledger(Generic[C, R]):
    def __init__(self, character: C, rules: R) -> None:
        self.character, self.rules, switches = character, rules, rules.switches
        self.values: dict[str, Value] = {}
        self.problems: list[Problem] = []
        self.rolls: list[Roll] = []
        # What each roll is called, by address.
        self.roll_labels: dict[str, str] = {}
        # What the GM has given, in words for the sheet.
        self.grants: list[str] = []
        self.switches = {key: switch.default for key, switch in switches.items()}
        for key, choice in character.switches.items():
            if key in switches and choice in switches[key].choices:
                self.switches[key] = choice
            else:
                message = f"These rules have no switch “{key}” with a choice “{choice}”."
                self.error(f"unknown-switch:{key}", REVIEW_STEP, message, "The default is in use.")

    def value(
        self,
        key: str,
        label: str,
        parts: Iterable[Part],
        unit: Unit = PLAIN,
        *,
        least: int = 0,
        most: int | None = None,
        note: str = "",
        awaited: bool = False,
    ) -> Value:
        """Record a value that a GM may adjust and a paper sheet may supply."""
        value = Value(label, tuple(parts), unit, note=note, awaited=awaited)
        if self.is_entered(key):
            value = replace(value, parts=(Part(BY_HAND, self.character.entered[key]),))
        if adjustment := self.character.adjustments.get(key):
            amount = adjustment.amount - (value.total if adjustment.fixed else 0)
            value = _plus(value, Part(f"GM: {one_line(adjustment.reason)}", amount))
        if value.parts and value.total < least:
            value = _plus(value, Part(f"Never below {unit.text(least)}", least - value.total))
        if most is not None and value.total > most:
            value = _plus(value, Part(f"Never above {unit.text(most)}", most - value.total))
        self.values[key] = value
        return value

    def is_entered(self, key: str) -> bool:
        return self.character.by_hand and key in self.character.entered

    def is_fixed(self, key: str) -> bool:
        """Whether the GM set this value outright, so that it needs no roll."""
        adjustment = self.character.adjustments.get(key)
        return adjustment is not None and adjustment.fixed

    def added_by_gm(self, key: str) -> int:
        adjustment = self.character.adjustments.get(key)
        return adjustment.amount if adjustment and not adjustment.fixed else 0

    def roll(self, address: str, dice: Dice, label: str, step: str) -> Roll | None:
        """The stored roll, or a problem where there is none to use."""
        self.roll_labels[address] = label
        roll = self.character.rolls.get(address)
        if roll is None:
            self.missing(f"roll:{address}", step, f"Roll {label}, or type your own {dice}.")
        elif not dice.can_show(roll.faces):
            shown = listed(str(face) for face in roll.faces)
            message = f"A roll of {dice} cannot show {shown}. Roll {label} again."
            self.missing(f"roll:{address}", step, message)
        else:
            self.rolls.append(roll)
            return roll
        return None

    def check_choice(
        self, step: str, kind: str, chosen: str | None, options: Mapping[str, Option], fix: str = ""
    ) -> None:
        """Report a choice that is not made, is not in the rules, or is closed."""
        if chosen is None:
            article = "an" if kind[0] in "aeiou" else "a"
            self.missing(f"no-{kind}", step, f"Choose {article} {kind}.")
        elif chosen not in options:
            message = f"These rules have no {kind} “{chosen}”. Choose another."
            self.missing(f"unknown-{kind}", step, message)
        elif why := options[chosen].closed:
            fault = f"{options[chosen].name} {why[0].lower()}{why[1:]}."
            self.error(f"closed-{kind}:{chosen}", step, fault, fix or f"Choose another {kind}.")

    def not_entered(self, key: str, name: str, step: str) -> None:
        self.missing(f"enter:{key}", step, f"Enter {name} from the paper sheet.")

    def missing(self, code: str, step: str, message: str) -> None:
        self.problems.append(Problem(code, Severity.MISSING, step, fault=message))

    def warning(self, code: str, step: str, message: str) -> None:
        self.problems.append(Problem(code, Severity.WARNING, step, fault=message))

    def error(self, code: str, step: str, fault: str, fix: str, extent: int = 0) -> None:
        waiver = self.character.waivers.get(code)
        reason = one_line(waiver.reason) if waiver and extent <= waiver.extent else None
        self.problems.append(
            Problem(
                code, Severity.ERROR, step, fault=fault, fix=fix, extent=extent, waived_for=reason
            )
        )


def _plus(value: Value, part: Part) -> Value:
    return replace(value, parts=(*value.parts, part))
