"""What the GM's screens share: the bar, the footer, and work done between the window's events."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QLayout, QWidget

from core.base.steps import Steps, T
from core.base.words import capitalised
from gui.screens.commands import ACTIONS, action_button, menu_button, top_bar
from gui.widgets.basics import STRETCH, Button, Label, Placeable, column, grow, panel, row, wide
from gui.widgets.progress import ProgressBar
from gui.widgets.runner import Runner

if TYPE_CHECKING:
    from gui.shell.main_window import MainWindow

# Work of no more steps than this would only make the bar flicker.
_STEPS_UNSHOWN = 15


class DeskScreen(QWidget):
    title: str
    # On the button that leads back here.
    short_title: str

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self.main = window
        self.history = QUndoStack(self)
        window.keeper.histories.addStack(self.history)
        self.status = Label(role="small", wrap=True)
        self.progress = wide(ProgressBar(), 120)
        self._waiting: list[Callable[[], object]] = []
        self._steps_done = 0
        self._runner = Runner(self)
        self._runner.progressed.connect(self._show_progress)
        self._runner.failed.connect(self._fail)

    def arrange(
        self, body: QLayout, buttons: Sequence[Placeable], in_bar: Sequence[Placeable] = (STRETCH,)
    ) -> None:
        commands = self.main.commands
        back = action_button(commands["roster"], "‹ Roster")
        bar = top_bar(back, Label(self.title, "heading"), *in_bar, menu_button(commands))
        foot = grow(row(self.status, self.progress, *buttons, margins=(24, 8, 18, 8)), self.status)
        self.setLayout(grow(column(bar, body, panel(foot, "footer"), spacing=0), body))
        self.progress.hide()
        commands["print"].triggered.connect(self._press_print)

    def enter(self) -> None:
        self.main.show_screen(self, self.title, self.history)
        self.main.commands["print"].setEnabled(self._print_button() is not None)

    def _print_button(self) -> Button | None:
        buttons = self.findChildren(Button)
        return next((each for each in buttons if each.text() == ACTIONS["print"].text), None)

    def _press_print(self) -> None:
        if self.isVisible() and (button := self._print_button()):
            button.click()

    @property
    def busy(self) -> bool:
        return self._runner.busy

    def run(self, steps: Steps[T], then: Callable[[T], object]) -> None:
        """In place of any work that is under way."""

        def done(result: T) -> None:
            self.progress.hide()
            then(result)
            while self._waiting and not self.busy:
                self._waiting.pop(0)()

        self._steps_done = 0
        self._runner.start(steps, done)

    def when_ready(self, act: Callable[[], object]) -> None:
        """A click on Print while the squad is still being made is for the squad that is coming."""
        if not self.busy:
            act()
        elif act not in self._waiting:
            self._waiting.append(act)

    def stop(self) -> None:
        self._runner.cancel()
        self._waiting.clear()
        self.progress.hide()

    def show_failure(self, cause: str) -> None:
        self.main.notice.warn(sentence(cause))

    def _fail(self, cause: str) -> None:
        self.stop()
        self.show_failure(cause)

    def _show_progress(self, done: float) -> None:
        self._steps_done += 1
        self.progress.show_share(done)
        self.progress.setVisible(self._steps_done > _STEPS_UNSHOWN)


def sentence(cause: str) -> str:
    return f"{capitalised(cause).rstrip('.')}."
