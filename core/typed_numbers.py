"""Reads prices, weights and adjustments as people type them."""

import re
from decimal import ROUND_UP, Decimal

from core.character import LARGEST_AMOUNT
from core.errors import MusterError

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_DECIMAL = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)")
_UNITS = re.compile(r"[$\s]|kg|usd", re.IGNORECASE)


def parse_amount(text: str, what: str, scale: int = 1, *, signed: bool = False) -> int:
    """The number in steps of 1/scale, rounded up. Nothing typed is 0.

    A comma is a decimal point, unless it groups thousands. Where a third decimal place is
    possible, as in a weight, 1,250 could be either, and is refused.
    """
    bare = _UNITS.sub("", text).replace("−", "-") or "0"
    if _GROUPED.fullmatch(bare):
        if scale >= 1000 and bare.count(",") == 1 and "." not in bare:
            either = f"{bare.replace(',', '.')} or {bare.replace(',', '')}"
            raise MusterError(f"{what}: “{text}” could mean two things. Type {either}.")
        bare = bare.replace(",", "")
    if not _DECIMAL.fullmatch(bare):
        raise MusterError(f"{what}: “{text}” is not a number.")
    amount = Decimal(bare.replace(",", ".")) * scale
    if abs(amount) > LARGEST_AMOUNT:
        raise MusterError(f"{what}: “{text}” is too large.")
    if amount < 0 and not signed:
        raise MusterError(f"{what} cannot be less than 0.")
    if scale == 1 and amount % 1:
        raise MusterError(f"{what} must be a whole number.")
    return int(amount.to_integral_value(ROUND_UP))
