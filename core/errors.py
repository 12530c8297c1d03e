"""Failures that are the input's fault, worded for the person who gave it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

_MOST_CAUSES = 3
_LONGEST_QUOTE = 80


class MusterError(Exception):
    """Its text is shown as it stands: it names the cause and needs no traceback."""


def describe_invalid(error: "ValidationError") -> str:
    causes = []
    for detail in error.errors(include_url=False, include_context=False, include_input=False)[
        :_MOST_CAUSES
    ]:
        place = ".".join(shortened(str(part)) for part in detail["loc"])
        cause = {
            "extra_forbidden": "Muster has no such field",
            "missing": "it is missing",
        }.get(detail["type"], detail["msg"].removeprefix("Value error, "))
        cause = cause[:1].lower() + cause[1:] if not cause.startswith("Muster") else cause
        causes.append(f"{place}: {cause}" if place else cause)
    if (more := error.error_count() - _MOST_CAUSES) > 0:
        causes.append(f"and {more} more")
    return "; ".join(causes)


def describe_os_error(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def shortened(text: str) -> str:
    """A piece of the input, at a length fit to quote in a message."""
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
