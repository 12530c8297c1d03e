"""The rows of the skills page."""

from fractions import Fraction

from PySide6.QtWidgets import QWidget

from core.base.explanations import Explanation
from core.base.words import one_line
from core.games.lfod.creation import edits
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import DiceLine
from gui.games.lfod import LfodEditor
from gui.widgets import theme
from gui.widgets.basics import Button, Label, ShortLabel
from gui.widgets.dots import Dots, OddsBar
from gui.widgets.explain import explain
from gui.widgets.layout import STRETCH, grow, panel, row, wide

SHOWN_DIFFICULTY = "standard"


class SkillRow(QWidget):
    def __init__(self, editor: LfodEditor, aptitude_id: str, line: DiceLine, dots: int) -> None:
        super().__init__()
        self._editor, self._aptitude_id, self._line = editor, aptitude_id, line
        self.name = ShortLabel(line.name)
        self.remove = Button("Remove", self._remove, "link")
        self.remove.setAccessibleName(f"Remove {line.name}")
        self.dots = Dots(dots)
        self.dots.picked.connect(self._set_dice)
        self.level = Label(role="muted")
        self.tag = Label(role="chip")
        self.tag.setFixedHeight(18)
        self.odds = OddsBar()
        title = panel(grow(row(self.name, self.remove, spacing=0), self.name))
        middle = wide(panel(row(self.dots, 6, self.level, STRETCH, self.tag, spacing=4)), 262)
        self.setLayout(grow(row(title, middle, self.odds, spacing=10), title))

    def show_line(self, now: LfodEvaluation, line: DiceLine) -> None:
        self._line = line
        pool = now.pool(line, self._aptitude_id)
        colour = theme.DIE_COLOURS[pool.grade.colour] if pool else theme.ACCENT
        given = 1 if now.character.by_hand else line.given
        self.dots.show_dots(line.dice, given=given, reach=line.reach, colour=colour)
        self.dots.setAccessibleName(f"{line.name}: {line.value.text}, {line.level}")
        explain(self.dots, line.value.explain())
        explain(self.name, Explanation(line.name, note=line.blurb))
        self.level.say(line.level, "bad" if line.given + line.spent > line.reach else "")
        native = line.id == f"language:{one_line(now.character.native_language)}"
        self.tag.setText("focus" if line.focus else "native" if native else "")
        self.tag.setVisible(bool(self.tag.text()))
        self.remove.setVisible(line.removable)
        if pool:
            difficulty = now.rules.difficulties[SHOWN_DIFFICULTY]
            self.odds.show_chance(pool.chance(difficulty), pool.explain(difficulty))
        else:
            unknown = Explanation("No odds yet", note="They depend on the aptitude's die.")
            self.odds.show_chance(Fraction(0), unknown)

    def _set_dice(self, dice: int) -> None:
        line = self._line
        self._editor.edit(f"Change {line.name}", lambda c: edits.set_dice(c, line, dice))

    def _remove(self) -> None:
        line = self._line
        self._editor.edit(f"Remove {line.name}", lambda c: edits.remove_named(c, line.id))


class VehicleRow(QWidget):
    def __init__(self, editor: LfodEditor, name: str) -> None:
        super().__init__()
        self.remove = Button(
            "Remove",
            lambda: editor.edit("Remove a vehicle class", lambda c: edits.remove_vehicle(c, name)),
            "link",
        )
        self.remove.setAccessibleName(f"Remove {name}")
        label = ShortLabel(f"Vehicle class: {one_line(name)}")
        cost = Label("" if editor.character.by_hand else "cost 1 die", "muted")
        self.setLayout(row(label, self.remove, STRETCH, cost, 4, margins=(0, 2, 0, 2)))
