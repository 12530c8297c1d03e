"""One term on the timeline."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from core.base.problems import Problem
from core.games.twilight.creation.term import Lived
from gui.screens.build.step_button import DONE, draw_state, state_of
from gui.widgets import theme
from gui.widgets.basics import Pressable, plain_tooltip
from gui.widgets.painting import draw_box, draw_focus, draw_text, painting


class TermButton(Pressable):
    def __init__(self) -> None:
        super().__init__()
        self.state = DONE
        self._lines = ("", "", "")
        self._described: object = None
        self._current = self._war = False
        self.setFixedHeight(56)

    def show_term(self, lived: Lived, problems: list[Problem], *, current: bool) -> None:
        start, end = lived.ages
        when = f"{lived.number} · {'WAR' if lived.term.war else f'{start}–{end}'}"
        career = lived.career.name if lived.career else "Choose…"
        lines, state = (when, career, lived.rank or "; ".join(lived.events)), state_of(problems)
        if (lines, state, current) != (self._lines, self.state, self._current):
            self.update()
        self._lines, self.state, self._current, self._war = lines, state, current, lived.term.war
        self.setChecked(current)
        about = [f"Term {lived.number}: {career}", *lived.events, *(p.message for p in problems)]
        if (about, state) != self._described:
            self._described = about, state
            self.setAccessibleName(f"Term {lived.number}, {career}, {state}")
            self.setToolTip(plain_tooltip("\n".join(about)))

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.ACCENT if self._current else theme.MUTED if self.underMouse() else theme.LINE
        line = QRectF(8, 4, self.width() - 12, 16)
        when, career, outcome = self._lines
        with painting(self) as painter:
            fill = theme.CHIP if self._war else theme.CARD
            draw_box(painter, QRectF(self.rect()), 7, fill, edge, 2 if self._current else 1)
            draw_text(painter, line, when, theme.font(12, bold=True, condensed=True), theme.MUTED)
            large, small = theme.font(14, bold=True, condensed=True), theme.font(12, condensed=True)
            draw_text(painter, line.translated(0, 16), career, large)
            draw_text(painter, line.translated(0, 32), outcome, small, theme.MUTED)
            if self.state != DONE:
                draw_state(painter, QPointF(self.width() - 13, 13), self.state, current=True)
            draw_focus(painter, self, 7)
