"""Runs a job's steps between the window's events, so that typing and Cancel are always heard."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from core.base.errors import MusterError
from core.base.steps import Steps, T


class Runner(QObject):
    progressed = Signal(float)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: tuple[Steps[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._step)
        # A job tidies up as it ends, which needs the window to be there still.
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, steps: Steps[T], then: Callable[[T], object]) -> None:
        """In place of any job that is running."""
        self.cancel()
        self._job = steps, then
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        if self._job:
            self._job[0].close()
        self._job = None

    def _step(self) -> None:
        if self._job is None:
            return
        # Taken out meanwhile, so that a job that raises anything at all is over.
        job, self._job = self._job, None
        try:
            done = next(job[0])
        except StopIteration as end:
            job[1](end.value)
        except MusterError as error:
            self.failed.emit(str(error))
        else:
            self._job = job
            self._timer.start()
            self.progressed.emit(done)
