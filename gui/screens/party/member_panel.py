"""The selected member: their condition, and any action of theirs with its dice."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.words import joined
from gui.screens.play.condition import ConditionPanel, MakeDiagram
from gui.screens.play.result import ResultCard
from gui.screens.play.roller import Roller
from gui.screens.play.session import Session
from gui.widgets.basics import Button, ShortLabel, styled
from gui.widgets.choices import Segments
from gui.widgets.fields import Combo
from gui.widgets.layout import STRETCH, column, grow, reveal_soon, row, scrolling

# From this width the condition and the dice stand side by side.
BOTH_FROM = 640


class MemberPanel(QWidget):
    def __init__(
        self, session: Session, make_diagram: MakeDiagram | None, open_play: Callable[[], object]
    ) -> None:
        super().__init__()
        self.game, self.session = session.editor.game, session
        self.name, self.status = ShortLabel(role="title"), ShortLabel(role="strong")
        self.condition = ConditionPanel(session, make_diagram)
        self.roller, self.result = Roller(session), ResultCard(session)
        self.choice = styled(Combo("Action"), role="small")
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.choice.setMaxVisibleItems(22)
        self.choice.picked.connect(session.choose)
        self.views = Segments({"act": "ACT", "condition": "CONDITION"}, "view")
        self.views.picked.connect(self.show_view)
        self._view, self._chosen = "act", ""

        hit = Button("Take a hit", lambda: session.choose(session.playbook.harm), "small")
        pick = row(grow(self.choice), hit, spacing=6)
        self._state = scrolling(column(self.condition, STRETCH, margins=(12, 0, 4, 10)))
        self._dice = scrolling(
            column(pick, self.roller, self.result, STRETCH, margins=(8, 0, 10, 10))
        )
        who = row(grow(self.name), Button("Open the Play tab", open_play, "link"))
        head = column(who, row(grow(self.status), self.views), spacing=0, margins=(14, 8, 10, 0))
        both = row(grow(self._state, 43), grow(self._dice, 57), spacing=0)
        self.setLayout(column(head, grow(both)))
        session.changed.connect(self.refresh)
        session.done.connect(self._reveal_result)

    def show_view(self, name: str) -> None:
        self._view, both = name, self.width() >= BOTH_FROM
        self.views.show_choice(name)
        self.views.setVisible(not both)
        self._state.setVisible(both or name == "condition")
        self._dice.setVisible(both or name == "act")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_view(self._view)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        session = self.session
        if not self.isVisible() or session.editor.game is not self.game:
            return
        status = session.playbook.status()
        self.name.setText(session.editor.character.title)
        self.status.say(status.text, status.tone)
        self._offer_actions()
        self.condition.refresh()
        self.roller.refresh()
        self.result.refresh()
        # A button in the condition may choose an action, or ask for real dice.
        if session.question or self._chosen not in ("", session.action.id):
            self.show_view("act")
            self._dice.verticalScrollBar().setValue(0)
        self._chosen = session.action.id

    def _offer_actions(self) -> None:
        chosen = self.session.action
        offered = {
            key: joined([action.name, action.figure])
            for key, action in self.session.actions.items()
            if action.group or action is chosen
        }
        self.choice.offer(offered, chosen.id)

    def _reveal_result(self) -> None:
        reveal_soon(self.result, self._dice)
