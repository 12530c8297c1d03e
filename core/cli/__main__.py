"""Starts muster-cli as a process of its own."""

import gc
import os
import sys
from contextlib import suppress

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_OWN_FAULT, _INTERRUPTED = 70, 130


def run() -> int:
    # Loading makes many objects and little garbage. Searching them for it, again and again and
    # once more at exit, would take a tenth of a short command's time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Muster uses none, and pydantic would read every installed package's entry points for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for name in ("stdout", "stderr"):
        # Python has None for a stream that was closed before it started.
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", closefd=False))
    try:
        from core.cli.main import main

        return main()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        # Left to Python it would be a traceback and status 1, which means "not legal".
        with suppress(OSError):
            print(f"muster-cli: Muster itself failed: {error!r:.300}", file=sys.stderr)
        return _OWN_FAULT
    finally:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:
                # Python would try again as it exits, and change the status.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        gc.freeze()


if __name__ == "__main__":
    sys.exit(run())
