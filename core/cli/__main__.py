"""Starts muster-cli as a process of its own."""

import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def run() -> int:
    # Loading makes many objects and little garbage. Searching them for it, again and again and
    # once more at exit, would take a tenth of a short command's time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from core.cli.main import main

    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(run())
