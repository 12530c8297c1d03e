"""Failures that are the input's fault, worded for the person who gave it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

_MOST_CAUSES = 3
# By the type of pydantic's error, filled in from its context.
_CAUSES = {
    "extra_forbidden": "Muster has no such field",
    "missing": "it is missing",
    "string_too_long": "Muster keeps at most {max_length} characters",
    "too_long": "Muster keeps at most {max_length} entries",
    "too_short": "it needs at least {min_length}",
    "less_than_equal": "it can be at most {le}",
    "less_than": "it must be under {lt}",
    "greater_than_equal": "it must be at least {ge}",
    "string_pattern_mismatch": "it is empty, or not of the right form",
    "string_unicode": "it has bytes that are not text",
}


class MusterError(Exception):
    """Its text is shown as it stands: it names the cause and needs no traceback."""


def describe_invalid(error: "ValidationError", *, in_file: bool = True) -> str:
    """In a file a field goes by its path, and in an edit by its name in words."""
    causes = []
    for detail in error.errors(include_url=False, include_input=False)[:_MOST_CAUSES]:
        place = ".".join(shortened(str(part)) for part in detail["loc"])
        if not in_file:
            place = place.partition(".")[0].replace("_", " ").capitalize().replace("Gm", "GM's")
        limits = {k: _grouped(limit) for k, limit in detail.get("ctx", {}).items()}
        cause = _CAUSES.get(detail["type"], "").format_map(limits)
        cause = cause or detail["msg"].removeprefix("Value error, ")
        cause = cause[:1].lower() + cause[1:] if not cause.startswith("Muster") else cause
        causes.append(f"{place}: {cause}" if place else cause)
    if (more := error.error_count() - _MOST_CAUSES) > 0:
        causes.append(f"and {more} more")
    return "; ".join(causes)


def _grouped(limit: object) -> str:
    return f"{limit:,}" if isinstance(limit, int) and abs(limit) > 9999 else str(limit)


def describe_os_error(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def shortened(text: str, most: int = 80) -> str:
    """A piece of the input, at a length fit to quote in a message."""
    return text if len(text) <= most else text[:most] + "…"


class UnreadableError(MusterError):
    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


@contextmanager
def reading(path: Path | str) -> Iterator[None]:
    """What goes wrong meanwhile is raised as this file's UnreadableError."""
    try:
        yield
    except OSError as error:
        raise UnreadableError(path, describe_os_error(error)) from error
    except MusterError as error:
        raise UnreadableError(path, str(error)) from error
