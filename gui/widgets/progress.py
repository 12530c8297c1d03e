"""Shows how far a long job has come, and lets it be cancelled."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from core.base.steps import Steps, T
from gui.widgets import theme
from gui.widgets.form import Form
from gui.widgets.painting import draw_box, painting
from gui.widgets.runner import Runner


class ProgressBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Progress")
        self.setFixedHeight(8)
        self.setValue(0)

    def show_share(self, done: float) -> None:
        self.setValue(round(done * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with painting(self) as painter:
            draw_box(painter, area, 4, theme.LINE)
            area.setWidth(max(8, area.width() * self.value() / self.maximum()))
            draw_box(painter, area, 4, theme.ACCENT)


class ProgressForm(Form):
    def __init__(self, parent: QWidget, title: str, intro: str) -> None:
        super().__init__(parent, title, intro)
        self.bar = ProgressBar()
        self.body.addWidget(self.bar)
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
