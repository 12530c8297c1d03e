"""The window: moves between the roster and an open character, and takes files.

What only an open character needs is imported when it is used, so that the roster shows sooner.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QUndoStack
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

from core import portrait
from core.storage.format import SUFFIX
from core.storage.roster import Entry, Roster
from gui.about import show_about
from gui.actions import ACTIONS, AIDS, make_actions, show_undo
from gui.desktop import Desktop, RecentMenu
from gui.gm.desk import LIST_PATTERNS, Desk
from gui.keeping.keeper import Keeper
from gui.keeping.tasks import Tasks
from gui.keeping.watch import Watch
from gui.packs.house_rules import HouseRules
from gui.printing.output import Output
from gui.roster.feed import RosterFeed
from gui.roster.screen import RosterScreen
from gui.widgets.basics import column, styled
from gui.widgets.notice import Notice
from gui.widgets.tab_order import order_tabs

if TYPE_CHECKING:
    from core.character import Character
    from core.game import AnyGame
    from gui.editor import Editor
    from gui.workspace import Workspace


class MainWindow(QWidget):
    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self.roster = roster
        self.workspace: Workspace | None = None
        self.notice = Notice(self)
        self.output = Output(self, self.notice)
        self.house_rules = HouseRules(self, self.output)
        self.keeper = Keeper(roster, self)
        self.tasks = tasks = Tasks(self.keeper, self.notice)
        self.feed = RosterFeed(self.keeper)
        self._watch = Watch(self.keeper, self.notice)
        self.desk = Desk(self)
        self.commands = make_actions(self, self._handlers())
        self.commands["recent"].setMenu(RecentMenu(self, self.open_files))
        self.desktop = Desktop(self, self.notice)
        self.keeper.histories.indexChanged.connect(self._show_undo)
        self.keeper.opened.connect(self._follow_editor)

        self.roster_screen = screen = RosterScreen(self.commands, self.feed)
        with_game = self.house_rules.with_game
        screen.build.connect(with_game(lambda game: self._start(game.new())))
        screen.copy.connect(with_game(lambda game: self._start(game.new(by_hand=True))))
        screen.roll.connect(with_game(self._roll_one))
        screen.blank.connect(with_game(self.output.export_blank))
        screen.squad.connect(self.desk.make_squad)
        self.house_rules.changed.connect(screen.show_house_rules)
        screen.cards.opened.connect(lambda card: tasks.with_entry(card, self.open_entry))
        screen.cards.exported.connect(lambda card: tasks.with_entry(card, self._export))
        screen.cards.recalled.connect(lambda card: tasks.show_history(card.path))
        screen.cards.discarded.connect(lambda card: tasks.discard([card]))
        self._stack = QStackedWidget()
        self._stack.addWidget(screen)
        self.setLayout(column(self._stack))
        styled(self, role="page")
        self.setAcceptDrops(True)
        self.setMinimumSize(880, 460)
        self._show(None)

    def _handlers(self) -> dict[str, Callable[[], object]]:
        def on_open(act: Callable[[Workspace], object]) -> Callable[[], object]:
            return lambda: self.workspace and act(self.workspace)

        def once_saved(act: Callable[[Workspace], object]) -> Callable[[], object]:
            def handle(workspace: Workspace) -> None:
                self.keeper.flush()
                act(workspace)

            return on_open(handle)

        return {
            "open": self._choose_files,
            "roster": lambda: self.desk.go_back(lambda: self._show(None)),
            "squad": self.desk.make_squad,
            "sign-up": self.desk.choose_lists,
            "check-table": lambda: self.desk.table.enter(),
            "export": once_saved(lambda w: self.output.export_pdf(w.editor.character)),
            "print": once_saved(lambda w: self.output.print_sheet(w.editor.character)),
            "save-copy": once_saved(lambda w: self.output.export_file(w.editor.character)),
            "undo": self.keeper.histories.undo,
            "redo": self.keeper.histories.redo,
            "history": on_open(lambda w: self.tasks.show_history(w.editor.path)),
            "trash": self.tasks.show_trash,
            "back-up": lambda: self.tasks.back_up(self.output.folder),
            "restore": lambda: self.tasks.restore_backup(self.output.folder),
            "next": on_open(lambda w: w.wizard.move_on(1)),
            "back": on_open(lambda w: w.wizard.move_on(-1)),
            "adjust": on_open(self._adjust),
            "move-rules": on_open(lambda w: self.house_rules.offer_move(w.editor)),
            "house-rules": self.house_rules.show_library,
            "preferences": lambda: self.desktop.show_preferences(self.output),
            "help": lambda: self.desktop.show_help(),
            "keys": lambda: self.desktop.show_keys(),
            "about": lambda: show_about(self, self.roster.folder),
            "quit": self.close,
            **{name: partial(self._print_aid, name) for name in AIDS},
        }

    def _print_aid(self, name: str) -> None:
        listing, aid = AIDS[name]
        self.house_rules.with_game(partial(self.output.print_aid, aid))(listing)

    def open_entry(self, entry: Entry) -> None:
        self._show(self.keeper.editor_for(entry))

    def open_files(self, paths: Sequence[Path]) -> None:
        """Add the characters in these files to the roster. A single one opens."""
        if others := self.desk.take_files(self.house_rules.take_packs(paths)):
            self.tasks.open_files(others, self._show_arrivals)

    def _show_arrivals(self, entries: list[Entry]) -> None:
        self._show(self.keeper.editor_for(entries[0]) if len(entries) == 1 else None)

    def _export(self, entry: Entry) -> None:
        self.output.export_pdf(entry.character)

    def _adjust(self, workspace: Workspace) -> None:
        from gui.wizard.gm_forms import AdjustForm

        AdjustForm(self, workspace.editor)

    def _start(self, character: Character) -> None:
        self.open_entry(Entry(self.roster.path_for(character), character))

    def _roll_one(self, game: AnyGame) -> None:
        from core.generate import generate

        self._start(next(generate(game, secrets.token_hex(8))))
        if self.workspace:
            self.workspace.editor.save()

    def _choose_files(self) -> None:
        kinds = f"Characters, PDFs and lists (*{SUFFIX} *.pdf {LIST_PATTERNS});;All files (*)"
        chosen, _ = QFileDialog.getOpenFileNames(self, "Open", str(self.output.folder), kinds)
        if chosen:
            self.open_files([Path(name) for name in chosen])

    def show_screen(self, screen: QWidget, title: str, history: QUndoStack) -> None:
        """Show a screen that is neither the roster nor a character, with its own undo."""
        self._show(None)
        if self._stack.indexOf(screen) < 0:
            self._stack.addWidget(screen)
        self._stack.setCurrentWidget(screen)
        self.setWindowTitle(f"{title} – Muster")
        self.commands["roster"].setEnabled(True)
        self.keeper.histories.setActiveStack(history)
        self._show_undo()

    def _show(self, editor: Editor[Any, Any] | None) -> None:
        """Show this character, or the roster for None."""
        self.keeper.flush()
        self.notice.hide()
        self._replace_workspace(editor)
        self.feed.follow(editor is None)
        self._watch.show(editor)
        self.keeper.histories.setActiveStack(editor.history if editor else self.keeper.steps)
        for name, spec in ACTIONS.items():
            if spec.needs_character:
                self.commands[name].setEnabled(editor is not None)
        self._show_undo()

    def _replace_workspace(self, editor: Editor[Any, Any] | None) -> None:
        if old := self.workspace:
            self._stack.removeWidget(old)
            old.deleteLater()
        self.workspace = None
        if editor:
            from gui.workspace import Workspace

            self.workspace = Workspace(
                editor, self.output, self.commands, self.desk.way_back(editor)
            )
            self._stack.setCurrentIndex(self._stack.addWidget(self.workspace))
        else:
            self._stack.setCurrentWidget(self.roster_screen)
        self._show_title()
        self.setFocus()

    def _follow_editor(self, editor: Editor[Any, Any]) -> None:
        editor.changed.connect(self._show_title)
        editor.rules_changed.connect(self._rebuild_workspace)

    def _rebuild_workspace(self) -> None:
        if (old := self.workspace) and self.sender() is old.editor:
            self._replace_workspace(old.editor)
            for name, tab in old.tabs.buttons.items():
                if tab.isChecked():
                    self.workspace.show_tab(name)

    def _show_undo(self) -> None:
        show_undo(self.commands, self.keeper.histories)

    def _show_title(self) -> None:
        editor = self.workspace.editor if self.workspace else None
        self.setWindowTitle(f"{editor.character.title} – Muster" if editor else "Muster")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._watch.look()
            self.feed.refresh()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.tasks.may_close(self.close))

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        from core.evaluation import IDENTITY_STEP
        from gui.wizard.identity import set_portrait

        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if self.workspace and len(paths) == 1 and paths[0].suffix.lower() in portrait.SUFFIXES:
            if set_portrait(self.workspace.editor, paths[0]):
                self.workspace.editor.go_to(IDENTITY_STEP)
        elif paths:
            self.open_files(paths)
