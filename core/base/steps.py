"""Long jobs as generators, which a window runs between its events and a command runs through."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
# Work done a few milliseconds at a time. It yields the share done, and is cancelled by closing it.
Steps = Generator[float, None, T]


def finish(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


def portion(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The steps, as the part of a longer job that runs between these two shares."""
    try:
        while True:
            yield start + next(steps) * (end - start)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        steps.close()
