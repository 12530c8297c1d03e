"""Shows how far a long change to the roster has come. Half done it is no use, so it runs on."""

import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication, QWidget

from gui.widgets.form import Form
from gui.widgets.progress import ProgressBar

T = TypeVar("T")
_SHOWN_AFTER, _DRAWN_EVERY = 0.4, 0.05


class _Wait(Form):
    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window, title, "This takes a moment.")
        self.bar = ProgressBar()
        self.body.addWidget(self.bar)
        self.open()

    def reject(self) -> None:
        """It cannot be closed."""


def with_progress(window: QWidget, title: str, things: Sequence[T]) -> Iterator[T]:
    """The things, one by one. If they take long, a bar shows and the window is kept drawn."""
    wait, due = None, time.monotonic() + _SHOWN_AFTER
    try:
        for done, thing in enumerate(things):
            # A few are never worth a dialog, even when the first has a game to load.
            if time.monotonic() > due and (wait or len(things) > 20):
                wait = wait or _Wait(window, title)
                wait.bar.show_share(done / len(things))
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
                due = time.monotonic() + _DRAWN_EVERY
            yield thing
    finally:
        if wait:
            wait.accept()
