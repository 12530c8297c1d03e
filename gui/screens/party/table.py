"""The party in turn order, with their key numbers side by side."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.explanations import Value
from core.base.words import joined
from core.play.party import Members, game_id
from core.play.playbook import AnyPlaybook, Status
from core.registry import LISTINGS
from gui.screens.party.party import Party
from gui.widgets import theme
from gui.widgets.basics import Pressable, ShortLabel, plain_tooltip
from gui.widgets.explain import Figure
from gui.widgets.layout import STRETCH, Card, column, grow, panel, row
from gui.widgets.painting import (
    CENTRE,
    RIGHT,
    draw_bar,
    draw_box,
    draw_focus,
    draw_text,
    painting,
    use,
)
from gui.widgets.rows import Rows
from gui.widgets.tones import tone_colour

_NARROWEST_NAME, _ROOMY_NAME, _WIDEST_COLUMN = 150, 220, 190
_GAUGE, _LEAST_WORDS = 56, 40
# Rows close up as the party grows, so that more of it stays in view.
_LOW, _TALL = 46, 68
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class MemberRow(Pressable):
    def __init__(self, party: Party, key: Path) -> None:
        super().__init__()
        self._party, self._key = party, key
        self.name, self.status, self.turn = "", Status(""), ""
        self.health, self.rounds, self._empty = 1.0, "", False
        self.figures: list[Figure] = []
        self._line = row(STRETCH, spacing=0, margins=(0, 0, 4, 18))
        self.setLayout(self._line)
        self.setMinimumHeight(_LOW)
        self.setMaximumHeight(_TALL)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: party.select(key))

    def sizeHint(self) -> QSize:
        return QSize(0, _TALL)

    def show_member(
        self, playbook: AnyPlaybook, values: Sequence[Value], widths: Sequence[int]
    ) -> None:
        self.name = playbook.now.findings.character.title
        self.status, self.turn = playbook.status(), playbook.turn().text
        self.health = max(0, min(1, playbook.health_left()))
        weapons = playbook.armoury.meters()
        self.rounds = " · ".join(f"{each.name} {each.amount}/{each.full}" for each in weapons)
        self._empty = any(not each.amount for each in weapons)
        self.setChecked(self._party.selected == self._key)
        acting = "their turn" if self._party.fight.turn == self._key else ""
        out = "passed over" if self.status.out else ""
        said = [self.name, acting, self.status.text, out, self.turn, self.rounds]
        self.setAccessibleName(joined(said, ", "))
        while len(self.figures) < len(values):
            self.figures.append(Figure("strong"))
            self.figures[-1].setAlignment(CENTRE)
            self._line.addWidget(self.figures[-1], 0, Qt.AlignmentFlag.AlignVCenter)
        for figure, value, width in zip(self.figures, values, widths, strict=False):
            figure.show_value(value, tone="faint" if self.status.out else "")
            figure.setFixedWidth(width)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := _STEPS.get(Qt.Key(event.key())):
            moving = event.modifiers() & Qt.KeyboardModifier.AltModifier
            self._party.select(self._key)
            (self._party.move if moving else self._party.select_next)(by)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, chosen = QRectF(self.rect()), self.isChecked()
        acting = self._party.fight.turn == self._key
        name_font = theme.font(16, bold=True, condensed=True)
        name_font.setStrikeOut(self.status.out)
        with painting(self) as painter:
            lit = theme.ACCENT_SOFT if chosen or self.underMouse() else ""
            draw_box(painter, QRectF(8, 0, area.width() - 16, 1), 0, theme.RULE, weight=0)
            fill = theme.CHIP if acting else lit
            draw_box(painter, area, 6, fill, theme.ACCENT if chosen else "", 1.6)
            middle = area.center().y()
            if acting:
                use(painter, theme.INK)
                painter.drawPolygon([QPointF(x, middle + y) for x, y in ((7, -6), (16, 0), (7, 6))])
            room = area.width() - 28 - sum(figure.width() for figure in self.figures)
            line = QRectF(22, middle - 19, room, 20)
            ink = theme.MUTED if self.status.out else theme.INK
            draw_text(painter, line, self.name, name_font, ink)
            self._paint_state(painter, QRectF(22, middle + 3, area.width() - 34, 17))
            draw_focus(painter, self)

    def _paint_state(self, painter: QPainter, line: QRectF) -> None:
        colour = tone_colour(self.status.tone)
        bold, plain = theme.font(12, bold=True), theme.font(12)
        gauge = QRectF(line.left(), line.center().y() - 4, _GAUGE, 8)
        fill = theme.METER if self.status.tone == "good" else colour
        draw_bar(painter, gauge, self.health, fill, theme.LINE)
        line.adjust(_GAUGE + 8, 0, 0, 0)
        for text, font, ink in (
            (self.status.text, bold, colour),
            (f" · {self.turn}", plain, theme.MUTED),
        ):
            if line.width() > _LEAST_WORDS:
                draw_text(painter, line, text, font, ink)
            line.adjust(QFontMetrics(font).horizontalAdvance(text), 0, 0, 0)
        line.adjust(12, 0, 0, 0)
        if line.width() > _LEAST_WORDS:
            ink = theme.BAD if self._empty else theme.MUTED
            draw_text(painter, line, self.rounds, plain, ink, RIGHT)


class _GameTable(Card):
    def __init__(self, party: Party, game: str) -> None:
        self.rows: Rows[Path, MemberRow] = Rows(lambda key: MemberRow(party, key), 1)
        self._heads: list[ShortLabel] = []
        title = ShortLabel(LISTINGS[game].title.upper(), "caption")
        self._head = row(grow(title), spacing=0, margins=(22, 0, 4, 0))
        head = panel(self._head)
        head.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        super().__init__(head, self.rows, spacing=4, margins=(6, 8, 6, 6))

    def show_members(self, members: Members, width: int) -> None:
        figures = {key: playbook.figures() for key, playbook in members.items()}
        columns = list(zip(*figures.values(), strict=False))
        names = [values[0].short or values[0].label for values in columns]
        widths = _widths(names, columns, width - 18)
        while len(self._heads) < len(names):
            self._heads.append(ShortLabel(role="small"))
            self._heads[-1].setAlignment(CENTRE)
            self._head.addWidget(self._heads[-1])
        for head, name, each in zip(self._heads, names, widths, strict=False):
            head.setText(name)
            head.setToolTip(plain_tooltip(name))
            head.setFixedWidth(each)
        for line, key in zip(self.rows.show_keys(list(members)), members, strict=True):
            line.show_member(members[key], figures[key], widths)


def _widths(names: Sequence[str], columns: Sequence[Sequence[Value]], room: int) -> list[int]:
    """Every number shows whole. Then the headings get room, and then the names."""
    bold, small = QFontMetrics(theme.font(bold=True)), QFontMetrics(theme.font(12))
    least = [max(bold.horizontalAdvance(v.text) for v in values) + 14 for values in columns]
    wants = [max(0, small.horizontalAdvance(n) + 10 - w) for n, w in zip(names, least, strict=True)]
    share = max(0, min(1, (room - _NARROWEST_NAME - sum(least)) / max(1, sum(wants))))
    widths = [each + int(want * share) for each, want in zip(least, wants, strict=True)]
    spare = max(0, room - _ROOMY_NAME - sum(widths)) // max(1, len(widths))
    return [max(each, min(_WIDEST_COLUMN, each + spare)) for each in widths]


class PartyTable(QWidget):
    def __init__(self, party: Party) -> None:
        super().__init__()
        self._party = party
        self._games: Rows[str, _GameTable] = Rows(lambda game: _GameTable(party, game), 8)
        self.setLayout(column(self._games))

    @property
    def rows(self) -> dict[Path, MemberRow]:
        tables = self._games.widgets.values()
        return {key: each for table in tables for key, each in table.rows.widgets.items()}

    def refresh(self) -> None:
        members, games = self._party.members, dict[str, dict[Path, AnyPlaybook]]()
        for key in self._party.order:
            games.setdefault(game_id(members[key]), {})[key] = members[key]
        for table, each in zip(self._games.show_keys(list(games)), games.values(), strict=True):
            table.show_members(each, self.width())
        if isinstance(self.window().focusWidget(), MemberRow):
            self.rows[self._party.selected].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.refresh()
