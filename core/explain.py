"""A number is the sum of its labelled parts, so its explanation cannot drift from it."""

from dataclasses import dataclass
from decimal import Decimal

from core.words import minus


@dataclass(frozen=True)
class Unit:
    one: str = ""
    many: str = ""
    # Amounts are whole numbers of the smallest step: grams for kilograms, cents for dollars.
    scale: int = 1
    # For a value that is a grade, such as Inferior to Superior: the names of 1, 2, 3...
    grades: tuple[str, ...] = ()
    # A currency's symbol, which goes before the number.
    symbol: str = ""

    def number(self, amount: int) -> str:
        if self.symbol:
            return f"{'−' * (amount < 0)}{self.symbol}{Decimal(abs(amount)) / self.scale:,f}"
        if self.scale == 1:
            return minus(amount)
        return f"{(Decimal(amount) / self.scale).normalize():f}".replace("-", "−")

    def text(self, amount: int) -> str:
        if 1 <= amount <= len(self.grades):
            return self.grades[amount - 1]
        return f"{self.number(amount)} {self.one if abs(amount) == 1 else self.many}".strip()


PLAIN = Unit()
DICE = Unit("die", "dice")
KILOGRAMS = Unit("kg", "kg", scale=1000)


@dataclass(frozen=True)
class Explanation:
    title: str
    rows: tuple[tuple[str, str], ...] = ()
    note: str = ""

    def __str__(self) -> str:
        rows = [f"{label} {amount}".strip() for label, amount in self.rows]
        return "; ".join(filter(None, [self.title, *rows, self.note]))


@dataclass(frozen=True)
class Part:
    label: str
    amount: int


@dataclass(frozen=True)
class Value:
    label: str
    parts: tuple[Part, ...]
    unit: Unit = PLAIN
    note: str = ""
    # An abbreviation of the label, for where room is short.
    short: str = ""
    # It waits on a roll or an entry, so having no parts does not mean 0.
    awaited: bool = False

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    @property
    def text(self) -> str:
        return self.unit.text(self.total) if self.parts or not self.awaited else "–"

    def explain(self) -> Explanation:
        rows: list[tuple[str, str]] = []
        for part in self.parts:
            if not rows and self.unit.grades:
                rows.append((part.label, self.unit.text(part.amount)))
            else:
                plus = "+" if rows and part.amount >= 0 else ""
                rows.append((part.label, plus + self.unit.number(part.amount)))
        return Explanation(f"{self.label}: {self.text}", tuple(rows), self.note)
