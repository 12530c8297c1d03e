"""The party view: everyone's numbers and wounds in turn order, and the selected member's dice."""

from pathlib import Path

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent

from core.base.words import count
from core.storage.roster import Entry
from gui.screens.character.commands import Tab
from gui.screens.character.opening import open_character
from gui.screens.navigation.commands import NEXT, PREVIOUS, PRINT, Handlers
from gui.screens.navigation.screen import Screen
from gui.screens.navigation.services import Services
from gui.screens.party.commands import NEXT_TURN
from gui.screens.party.member_panel import BOTH_FROM, MemberPanel
from gui.screens.party.party import Party
from gui.screens.party.table import PartyTable
from gui.screens.party.together_form import TogetherForm
from gui.screens.play.session import Session
from gui.widgets.basics import Button, ShortLabel
from gui.widgets.focus import Stack
from gui.widgets.layout import STRETCH, column, grow, panel, reveal_soon, row, scrolling

_NARROWEST_TABLE, _ONE_COLUMN, _WIDEST_SIDE = 640, 350, 960
# Each has some 150 widgets, which all take memory, and time when the theme changes.
_MOST_PANELS = 6


class PartyScreen(Screen):
    short_title, steps_through, help_page, kept = "Party", "member", "roster.md", False

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services.navigator.commands, party.undo_stack)
        self.party, self._services, self.editors = party, services, [*party.editors.values()]
        self.setWindowTitle(party.title)
        self._moment: object = None
        self._panels: dict[Path, MemberPanel] = {}
        self._sessions: dict[Path, Session] = {}
        self.round, self.whose = ShortLabel(role="title"), ShortLabel(role="muted")
        self.table = PartyTable(party)
        self._next = self.commands.button(NEXT_TURN, role="primary")
        self._roll = Button("Roll initiative", party.roll_initiative)
        self._up = Button("Move up", lambda: party.move(-1), "small")
        self._down = Button("Move down", lambda: party.move(1), "small")
        self._sort = Button("Sort by the rules", party.sort, "link")
        self._over = Button("Start over", party.start_over, "link")
        self._side = Stack()
        self._backdrop = panel(column(self._side), "backdrop")
        self._area = scrolling(column(self.table, STRETCH, margins=(12, 0, 10, 8)))
        self._arrange()
        party.changed.connect(self._refresh)

    @property
    def member(self) -> MemberPanel:
        """The selected member's panel, built when first wanted and again if their rules change."""
        key = self.party.selected
        editor, made = self.party.editors[key], self._panels.get(key)
        if made and made.game is editor.game:
            return made
        if key not in self._sessions:
            self._sessions[key] = Session(editor, self)
        if made or len(self._panels) == _MOST_PANELS:
            gone = self._panels.pop(key if made else next(iter(self._panels)))
            gone.hide()
            gone.deleteLater()
        diagram = self._services.play_diagram(editor.game.id)
        made = self._panels[key] = MemberPanel(self._sessions[key], diagram, self._open_play)
        self._side.addWidget(made)
        return made

    def handlers(self) -> Handlers:
        party = self.party
        return {
            NEXT: lambda: party.select_next(1),
            PREVIOUS: lambda: party.select_next(-1),
            NEXT_TURN: party.next_turn,
            PRINT: lambda: self._services.output.print_many(party.characters),
        }

    def _open_play(self) -> None:
        editor = self.party.editors[self.party.selected]
        open_character(self._services, Entry(editor.path, editor.character), Tab.PLAY, self)

    def _arrange(self) -> None:
        name = (self.back_button(), 6, ShortLabel(self.party.title, "heading"))
        buttons = (*self.undo_buttons(), self.menu_button, self.commands.button(PRINT, role=""))
        words = column(self.round, self.whose, spacing=0)
        head = row(grow(words), self._roll, self._next, margins=(20, 8, 12, 8))
        together = Button("Rest, experience, reset…", self._ask_together, "small")
        order = (self._up, self._down, self._sort, self._over)
        foot = panel(row(*order, STRETCH, together, spacing=6, margins=(12, 8, 12, 8)), "footer")
        left = column(head, grow(self._area), foot, spacing=0)
        self.lay_out([*name, STRETCH, *buttons], row(grow(left), self._backdrop, spacing=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width()
        both = max(BOTH_FROM, min(_WIDEST_SIDE, round(width * 0.48)))
        one = max(_ONE_COLUMN, round(width * 0.36))
        self._backdrop.setFixedWidth(both if width - both >= _NARROWEST_TABLE else one)

    def showEvent(self, event: QShowEvent) -> None:
        self.party.follow(wanted=True)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.party.follow(wanted=False)

    def _ask_together(self) -> None:
        party = self.party
        TogetherForm(self._services.notice, party.members, party.change)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        party, fight, members = self.party, self.party.fight, self.party.members
        out = sum(playbook.status().out for playbook in members.values())
        acting = party.editors.get(fight.turn) if fight.turn else None
        whose = f"{acting.character.title}’s turn" if acting else count(len(members), "character")
        self.round.setText(f"Round {fight.round}" if fight.round else "Before the fight")
        self.whose.setText(whose + (f" · {out} out" if out else ""))
        self._next.setText("Next turn" if fight.round else "Start the fight")
        self._roll.setVisible(any(playbook.initiative for playbook in members.values()))
        self._up.setEnabled(fight.can_move(members, party.selected, -1))
        self._down.setEnabled(fight.can_move(members, party.selected, 1))
        self._sort.setVisible(party.order != fight.by_the_rules(members).order(members))
        self._over.setVisible(bool(fight.round))
        self.table.refresh()
        self._side.setCurrentWidget(self.member)
        if self._moment != (moment := (fight.round, fight.turn, party.selected)):
            self._moment = moment
            self.member.session.resume()
        reveal_soon(self.table.rows[party.selected], self._area, 20)
