"""Shows how far a long job has come."""

import time
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEventLoop, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from core.base.steps import Steps, T
from gui.widgets import theme
from gui.widgets.form import Form
from gui.widgets.painting import draw_box, painting
from gui.widgets.runner import Runner

_SHOWN_AFTER, _DRAWN_EVERY = 0.4, 0.05


class ProgressBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Progress")
        self.setFixedHeight(8)
        self.setValue(0)

    def show_share(self, done: float) -> None:
        self.setValue(round(done * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_box(painter, area := QRectF(self.rect()), 4, theme.LINE)
            area.setWidth(max(8, area.width() * self.value() / self.maximum()))
            draw_box(painter, area, 4, theme.ACCENT)


class ProgressForm(Form):
    """For a job that can be cancelled."""

    def __init__(self, parent: QWidget, title: str, intro: str) -> None:
        super().__init__(parent, title, intro)
        self.bar = ProgressBar()
        self.add(self.bar)
        self._runner = Runner(self)
        self._runner.progressed.connect(self.bar.show_share)
        self._runner.failed.connect(self._fail)
        self.finished.connect(self._runner.cancel)

    def run(self, steps: Steps[T], then: Callable[[T], object]) -> None:
        def done(result: T) -> None:
            self.accept()
            then(result)

        self.ask("Cancel")
        self._runner.start(steps, done)

    def _fail(self, cause: str) -> None:
        self.bar.hide()
        self.error.say(cause, "bad")
        self.main_button.setText("Close")


class _Wait(ProgressForm):
    def reject(self) -> None:
        """Half done, its job would be no use."""


def with_progress(window: QWidget, title: str, things: Sequence[T]) -> Iterator[T]:
    """The things, one by one. If they take long, a bar shows and the window is kept drawn."""
    wait, due = None, time.monotonic() + _SHOWN_AFTER
    try:
        for done, thing in enumerate(things):
            # A few are never worth a dialog, even when the first has a game to load.
            if time.monotonic() > due and (wait or len(things) > 20):
                if not wait:
                    (wait := _Wait(window, title, "This takes a moment.")).open()
                wait.bar.show_share(done / len(things))
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
                due = time.monotonic() + _DRAWN_EVERY
            yield thing
    finally:
        if wait:
            wait.accept()
