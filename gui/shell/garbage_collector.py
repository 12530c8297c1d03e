"""Runs Python's garbage collector from a timer on the window's thread.

Left to itself, it stops in the middle of an edit for up to 60 ms, and it can run on a worker
thread, where it must not delete a Qt object.
"""

import gc
from itertools import count

from PySide6.QtCore import QObject, QTimer

_TICK_MS = 500
_TICKS_BETWEEN_FULL_COLLECTIONS = 240
# Fewer new objects than this are not worth a look.
_FEWEST = 2000


def take_over_collecting(app: QObject) -> None:
    ticks = count(1)

    def collect() -> None:
        new, _, survived = gc.get_count()
        if next(ticks) % _TICKS_BETWEEN_FULL_COLLECTIONS == 0 and survived:
            gc.collect()
        elif new > _FEWEST:
            gc.collect(1)

    gc.disable()
    timer = QTimer(app, interval=_TICK_MS)
    timer.timeout.connect(collect)
    timer.start()
