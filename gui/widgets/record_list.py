"""The list of dated records that the history and the trash show."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QDate, QDateTime, QLocale, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from gui.widgets import theme
from gui.widgets.painted_list import PaintedList
from gui.widgets.painting import draw_box, draw_text


class Record(NamedTuple):
    title: str
    detail: str


def when(seconds: float) -> str:
    """Such as "today, 14:05:09" or "3 Mar 2026, 14:05"."""
    moment = QDateTime.fromSecsSinceEpoch(int(seconds))
    days = moment.date().daysTo(QDate.currentDate())
    forms = {0: "'today', HH:mm:ss", 1: "'yesterday', HH:mm"}
    return QLocale.c().toString(moment, forms.get(days, "d MMM yyyy, HH:mm"))


class RecordList(PaintedList):
    """One is always chosen. A double click or Enter picks it."""

    def __init__(self, name: str) -> None:
        super().__init__(name, 48)
        self._records: Sequence[Record] = ()
        self.setMinimumHeight(170)

    def show_records(self, records: Sequence[Record]) -> None:
        self._records = records
        self.show_rows({str(i): f"{r.title}\n{r.detail}" for i, r in enumerate(records)})

    def picks(self, event: QMouseEvent, *, double: bool) -> bool:
        return double

    def paint_row(self, painter: QPainter, area: QRectF, key: str) -> None:
        record = self._records[int(key)]
        if int(key) == self.currentRow() and not self.hasFocus():
            draw_box(painter, area, 6, theme.ACCENT_SOFT, theme.ACCENT)
        line = QRectF(area.left() + 12, area.top() + 5, area.width() - 20, 20)
        draw_text(painter, line, record.title, theme.font(14, bold=True), theme.INK)
        draw_text(painter, line.translated(0, 19), record.detail, theme.font(12), theme.MUTED)
