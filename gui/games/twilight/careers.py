"""The searchable list of careers, the closed ones saying what is missing."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.base.problems import Option
from core.games.twilight.careers import career_groups, career_options, list_careers
from core.games.twilight.creation import edits
from core.games.twilight.creation.term import Lived
from core.games.twilight.model import TwilightCharacter
from gui.games.twilight import TwilightEditor
from gui.widgets import theme
from gui.widgets.basics import Label
from gui.widgets.fields import Combo, LineField
from gui.widgets.layout import Card, grow, row, wide
from gui.widgets.painted_list import PaintedList
from gui.widgets.painting import draw_text, draw_tick, use


class CareerList(PaintedList):
    def __init__(self) -> None:
        super().__init__("Careers. Enter takes the selected one.", row_height=38)
        self.options: dict[str, Option] = {}
        self.chosen: str | None = None

    def paint_row(self, painter: QPainter, area: QRectF, key: str) -> None:
        option, chosen = self.options[key], key == self.chosen
        mark = QPointF(area.left() + 13, area.center().y())
        colour = theme.BAD if option.closed else theme.ACCENT
        use(painter, colour if chosen else "", colour if chosen else theme.EDGE, 1.3)
        painter.drawEllipse(mark, 7, 7)
        if chosen:
            draw_tick(painter, mark, theme.CARD)
        elif option.closed:
            painter.drawLine(mark + QPointF(-5, 5), mark + QPointF(5, -5))
        line = QRectF(area.left() + 28, area.top() + 2, area.width() - 32, 18)
        ink = theme.MUTED if option.closed and not chosen else theme.INK
        draw_text(painter, line, option.name, theme.font(bold=chosen), ink)
        tone = (theme.BAD if chosen else theme.CAUTION) if option.closed else theme.MUTED
        about = option.closed or option.facts
        draw_text(painter, line.translated(0, 16), about, theme.font(12), tone)


class CareerCard(Card):
    def __init__(self, editor: TwilightEditor) -> None:
        super().__init__(spacing=6, margins=(10, 10, 8, 6))
        self._editor = editor
        self._lived: Lived | None = None
        self.list = CareerList()
        editor.bind(self.list.picked, "Choose a career", self._choose)
        self.search = LineField("Search careers", "Career or skill")
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.list.pick_current)
        groups = {name: name for name in career_groups(editor.evaluation.rules)}
        self.group = wide(Combo("Kind of career", {"": "All careers", **groups}), 124)
        self.group.currentIndexChanged.connect(self._filter)
        self._listed = list_careers(editor.evaluation.rules)
        self._nothing = Label("No career matches.", "muted")
        self.add(row(self.search, self.group, spacing=6), self._nothing, grow(self.list))

    def show_term(self, lived: Lived) -> None:
        another = self._lived is None or self._lived.term.id != lived.term.id
        same_options = self._lived is not None and self._lived.entry == lived.entry
        self._lived = lived
        if another:
            self.search.clear()
            self.group.setCurrentIndex(0)
        if not same_options:
            self._filter()
        elif self.list.chosen != lived.term.career:
            self.list.repaint_rows(self.list.chosen, lived.term.career)
            self.list.chosen = lived.term.career
        if another:
            self.list.reveal(lived.term.career)

    def _filter(self) -> None:
        if (lived := self._lived) is None:
            return
        rules, words = self._editor.evaluation.rules, self.search.text()
        options = career_options(rules, lived, words, self.group.key, self._listed)
        self.list.options, self.list.chosen = options, lived.term.career
        said = {key: filter(None, [o.name, o.closed, o.blurb]) for key, o in options.items()}
        self.list.show_rows({key: "\n".join(lines) for key, lines in said.items()})
        self._nothing.setVisible(not options)

    def _choose(self, character: TwilightCharacter, key: str) -> TwilightCharacter:
        rules, lived = self._editor.evaluation.rules, self._lived
        return edits.choose_career(character, rules, lived.term.id, key) if lived else character
