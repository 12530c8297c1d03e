"""A checked table as a list of people, and all that was found about one of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.base.words import at_most, joined, one_line
from core.character.model import Tone
from core.output.checks import Checked, Kind
from core.registry import LISTINGS
from gui.screens.navigation.job_screen import sentence
from gui.widgets import theme
from gui.widgets.basics import Label, caption
from gui.widgets.layout import STRETCH, Card, column
from gui.widgets.painted_list import PaintedList
from gui.widgets.painting import draw_box, draw_text
from gui.widgets.tones import draw_mark, tone_colour

_TONES = {Kind.PROBLEM: "bad", Kind.UNFINISHED: "caution", Kind.NOTE: "caution"}
# A label with more lines is slow to lay out. "Copy the findings" has them all.
_MOST_LINES = 200


@dataclass(frozen=True)
class Seat:
    """A character at the table, or a file that should have held one."""

    source: str
    checked: Checked | None = None
    cause: str = ""

    @property
    def name(self) -> str:
        return self.checked.character.title if self.checked else self.source

    @property
    def status(self) -> str:
        return self.checked.findings.status if self.checked else "Unreadable"

    @property
    def tone(self) -> Tone:
        return self.checked.tone if self.checked else "bad"

    @property
    def tally(self) -> str:
        if self.checked:
            return self.checked.tally or "Nothing else to ask about"
        return sentence(self.cause)

    def lines(self) -> list[str]:
        if self.checked:
            return self.checked.lines(self.source)
        return [one_line(f"{self.source}: unreadable: {self.cause}")]


class SeatList(PaintedList):
    def __init__(self) -> None:
        super().__init__("The characters that were checked", 64)
        self.seats: Sequence[Seat] = ()
        self.currentRowChanged.connect(self.viewport().update)

    def show_seats(self, seats: Sequence[Seat]) -> None:
        self.clear()
        self.show_rows({})
        self.seats = seats
        self.show_rows({str(n): f"{s.name}. {s.status}. {s.tally}" for n, s in enumerate(seats)})

    def paint_row(self, painter: QPainter, area: QRectF, key: str) -> None:
        seat = self.seats[int(key)]
        if int(key) == self.currentRow():
            edge = theme.FOCUS if self.hasFocus() else theme.LINE
            draw_box(painter, area, 6, theme.CARD, edge, 2 if self.hasFocus() else 1)
        draw_mark(painter, QPointF(area.left() + 21, area.top() + 20), seat.tone)
        line = QRectF(area.left() + 40, area.top() + 5, area.width() - 48, 20)
        player = one_line(seat.checked.character.player) if seat.checked else ""
        name = f"{seat.name} ({player})" if player else seat.name
        draw_text(painter, line, name, theme.font(16, bold=True, condensed=True))
        strong, colour = theme.font(12, bold=True), tone_colour(seat.tone, theme.MUTED)
        draw_text(painter, line.translated(0, 18), seat.status, strong, colour)
        draw_text(painter, line.translated(0, 34), seat.tally, theme.font(12), theme.MUTED)


class SeatDetails(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.about = Label(role="title", wrap=True), Label(role="muted", wrap=True)
        self.verdict = Label(role="strong", wrap=True)
        self._lines = {kind: Label(wrap=True) for kind in Kind}
        self._cards = {}
        for kind, lines in self._lines.items():
            lines.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self._cards[kind] = Card(caption(kind.heading), lines, spacing=4)
        head = column(self.name, self.about, 4, self.verdict, spacing=2)
        self.setLayout(column(head, 4, *self._cards.values(), STRETCH))

    def show_seat(self, seat: Seat) -> None:
        checked = seat.checked
        self.name.setText(seat.name)
        if checked:
            game = LISTINGS[checked.character.game].title
            self.about.setText(joined([game, checked.headline, seat.source]))
            self.verdict.say(checked.findings.verdict, seat.tone)
        else:
            self.about.setText("Muster could not read this.")
            self.verdict.say(seat.tally, "bad")
        for kind, label in self._lines.items():
            lines = checked.of_kind(kind) if checked else []
            bullet = "•  " if lines[1:] else ""
            text = "\n".join(bullet + line for line in at_most(lines, _MOST_LINES, "And {} more"))
            label.say(text, _TONES.get(kind, ""))
            self._cards[kind].setVisible(bool(lines))
