"""The window: moves between the roster, an open character and other screens, and takes files.

What only an open character needs is imported when it is used, so that the roster shows sooner.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QResizeEvent,
    QUndoStack,
)
from PySide6.QtWidgets import QFileDialog, QWidget

from core.character import portrait
from core.storage.format import SUFFIX
from core.storage.roster import Entry, Roster
from gui.documents.keeper import Keeper
from gui.documents.tasks import Tasks
from gui.documents.watch import Watch
from gui.screens.commands import CHARACTER, DESK, ROSTER, enable_for, make_actions, show_undo
from gui.screens.gm.desk import LIST_PATTERNS, Desk
from gui.screens.houserules.house_rules import HouseRules
from gui.screens.printing.output import Output
from gui.screens.roster.commands import Errands
from gui.screens.roster.feed import RosterFeed
from gui.screens.roster.screen import RosterScreen
from gui.shell.desktop import Desktop, RecentMenu
from gui.shell.handlers import handlers
from gui.widgets.basics import column, styled
from gui.widgets.focus import Stack
from gui.widgets.notice import Notice
from gui.widgets.window import Window

if TYPE_CHECKING:
    from core.character.model import Character
    from core.game import AnyGame
    from gui.documents.editor import AnyEditor
    from gui.screens.character.workspace import Workspace


class MainWindow(Window, QWidget):
    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self.roster = roster
        self.workspace: Workspace | None = None
        self.notice = Notice(self)
        self.output = Output(self, self.notice)
        self.house_rules = HouseRules(self, self.output)
        self.keeper = Keeper(roster, self)
        self.tasks = Tasks(self.keeper, self.notice)
        self.feed = RosterFeed(self.keeper)
        self._watch = Watch(self.keeper, self.notice)
        self.desk = Desk(self)
        self.errands = Errands(self)
        self.desktop = Desktop(self, self.notice)
        self.commands = make_actions(self, handlers(self))
        self.commands["recent"].setMenu(RecentMenu(self, self.open_files))
        self.keeper.histories.indexChanged.connect(self._show_undo)
        self.keeper.opened.connect(self._follow_editor)

        self.roster_screen = screen = RosterScreen(self.commands, self.feed)
        with_game = self.house_rules.with_game
        screen.build.connect(with_game(lambda game: self._start(game.new())))
        screen.copy.connect(with_game(lambda game: self._start(game.new(by_hand=True))))
        screen.roll.connect(with_game(self._roll_one))
        screen.blank.connect(with_game(self.output.export_blank))
        screen.squad.connect(self.desk.make_squad)
        screen.asked.connect(lambda verb, summaries: self.errands.run(verb, summaries))
        self.house_rules.changed.connect(screen.show_house_rules)
        self._stack = Stack()
        self._stack.addWidget(screen)
        self.setLayout(column(self._stack))
        styled(self, role="page")
        self.setAcceptDrops(True)
        self.setMinimumSize(880, 460)
        self._title = ""
        self.show_roster()

    def show_roster(self) -> None:
        self.show_screen(self.roster_screen, "", self.keeper.steps, ROSTER)

    def open_entry(self, entry: Entry, tab: str = "") -> None:
        self._open(self.keeper.editor_for(entry), tab)

    def show_screen(
        self,
        screen: QWidget,
        title: str,
        history: QUndoStack,
        kind: str = DESK,
        editors: Sequence[AnyEditor] = (),
    ) -> None:
        """Show a screen with its own undo, the actions of its kind, and the editors in view."""
        self.keeper.flush()
        self.notice.hide()
        old, self._title = self.workspace, title
        self.workspace = cast("Workspace", screen) if kind == CHARACTER else None
        enable_for(self.commands, kind)
        self.feed.follow(kind == ROSTER)
        if self._stack.indexOf(screen) < 0:
            self._stack.addWidget(screen)
        self._stack.setCurrentWidget(screen)
        if old:
            self._stack.removeWidget(old)
            old.deleteLater()
        self._watch.show(editors)
        self.keeper.histories.setActiveStack(history)
        self._show_undo()
        self._show_title()
        self.setFocus()

    def choose_files(self) -> None:
        kinds = f"Characters, PDFs and lists (*{SUFFIX} *.pdf {LIST_PATTERNS});;All files (*)"
        chosen, _ = QFileDialog.getOpenFileNames(self, "Open", str(self.output.folder), kinds)
        if chosen:
            self.open_files([Path(name) for name in chosen])

    def open_files(self, paths: Sequence[Path]) -> None:
        """Add the characters in these files to the roster. A single one opens."""
        if others := self.desk.take_files(self.house_rules.take_packs(paths)):
            self.tasks.open_files(others, self._show_arrivals)

    def _show_arrivals(self, entries: list[Entry]) -> None:
        if entries[1:]:
            self.show_roster()
            self.roster_screen.browser.reveal(entry.path for entry in entries)
        else:
            self.open_entry(entries[0])

    def _start(self, character: Character) -> None:
        self.roster_screen.show_group_next("")
        self.open_entry(Entry(self.roster.path_for(character), character))

    def _roll_one(self, game: AnyGame) -> None:
        import secrets

        from core.generation.characters import generate

        self._start(next(generate(game, secrets.token_hex(8))))
        if self.workspace:
            self.workspace.editor.save()

    def _open(self, editor: AnyEditor, tab: str) -> None:
        from gui.screens.character.workspace import Workspace

        workspace = Workspace(editor, self.output, self.commands, self.desk.way_back(editor))
        self.show_screen(workspace, "", editor.history, CHARACTER, [editor])
        workspace.show_tab(tab)

    def _follow_editor(self, editor: AnyEditor) -> None:
        editor.changed.connect(self._show_title)
        editor.rules_changed.connect(self._rebuild_workspace)

    def _rebuild_workspace(self) -> None:
        if (old := self.workspace) and self.sender() is old.editor:
            self._open(old.editor, old.tab)

    def _show_undo(self) -> None:
        show_undo(self.commands, self.keeper.histories)

    def _show_title(self) -> None:
        title = self.workspace.editor.character.title if self.workspace else self._title
        self.setWindowTitle(f"{title} – Muster" if title else "Muster")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._watch.look()
            self.feed.look_again()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.tasks.may_close(self.close))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.roster_screen.take_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def take_files(self, paths: list[Path]) -> None:
        from core.engine.evaluation import IDENTITY_STEP
        from gui.screens.build.identity import set_portrait

        if self.workspace and len(paths) == 1 and portrait.is_picture(paths[0]):
            if set_portrait(self.workspace.editor, paths[0]):
                self.workspace.editor.go_to(IDENTITY_STEP)
        else:
            self.open_files(paths)
