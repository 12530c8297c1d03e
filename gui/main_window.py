"""The window: moves between the roster and an open character, and takes files."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QResizeEvent,
    QUndoGroup,
    QUndoStack,
)
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

from core import portrait
from core.character import Character
from core.errors import MusterError
from core.evaluation import IDENTITY_STEP
from core.game import AnyGame
from core.generate import generate
from core.listing import Listing
from core.registry import GAMES, game_of
from core.storage import settings
from core.storage.format import SUFFIX
from core.storage.reading import read_all
from core.storage.roster import Entry, Roster
from core.words import count
from gui.about import show_about
from gui.actions import ACTIONS, make_actions
from gui.desktop import Desktop, RecentMenu
from gui.editor import Editor
from gui.printing.output import Output
from gui.roster.discard import Discard
from gui.roster.screen import RosterScreen
from gui.widgets.basics import column, styled
from gui.widgets.form import Form
from gui.widgets.notice import Notice
from gui.widgets.tab_order import order_tabs
from gui.wizard.gm_forms import AdjustForm
from gui.wizard.identity import set_portrait
from gui.workspace import Workspace

_LONGEST_ACTION_TEXT = 50


class MainWindow(QWidget):
    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self.roster = roster
        self.workspace: Workspace | None = None
        self.notice = Notice(self)
        self.output = Output(self, self.notice)
        # Kept while the window is open, so that undo survives a visit to the roster.
        self._editors: dict[Path, Editor[Any, Any]] = {}
        self._reported_save_error = ""
        self._deletions = QUndoStack(self)
        self._histories = QUndoGroup(self)
        self._histories.addStack(self._deletions)
        self.commands = make_actions(self, self._handlers())
        self.commands["recent"].setMenu(RecentMenu(self, self.open_files))
        self.desktop = Desktop(self, self.notice)
        self._histories.indexChanged.connect(self._show_history)
        self._deletions.indexChanged.connect(self._load_roster)

        self.roster_screen = screen = RosterScreen(self.commands)
        screen.build.connect(lambda game: self._start(self._game_for_new(game).new()))
        screen.copy.connect(lambda game: self._start(self._game_for_new(game).new(by_hand=True)))
        screen.roll.connect(lambda game: self._roll_one(self._game_for_new(game)))
        screen.blank.connect(lambda game: self.output.export_blank(self._game_for_new(game)))
        screen.cards.opened.connect(self.open_entry)
        screen.cards.exported.connect(lambda entry: self.output.export_pdf(entry.character))
        screen.cards.discarded.connect(self._discard)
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

        return {
            "open": self._choose_files,
            "roster": lambda: self._leave(lambda: self._show(None)),
            "export": on_open(lambda w: self.output.export_pdf(w.editor.character)),
            "print": on_open(lambda w: self.output.print_sheet(w.editor.character)),
            "save-copy": on_open(lambda w: self.output.export_file(w.editor.character)),
            "undo": self._histories.undo,
            "redo": self._histories.redo,
            "next": on_open(lambda w: w.wizard.move_on(1)),
            "back": on_open(lambda w: w.wizard.move_on(-1)),
            "adjust": on_open(lambda w: AdjustForm(self, w.editor)),
            "preferences": lambda: self.desktop.show_preferences(self.output),
            "help": lambda: self.desktop.show_help(),
            "keys": lambda: self.desktop.show_keys(),
            "about": lambda: show_about(self, self.roster.folder),
            "quit": self.close,
        }

    def open_entry(self, entry: Entry) -> None:
        editor = self._editors.get(entry.path)
        if editor is None or editor.character != entry.character:
            editor = Editor(game_of(entry.character), entry.character, self.roster, entry.path)
            editor.setParent(self)
            editor.refused.connect(self.notice.tell)
            editor.changed.connect(self._character_changed)
            editor.rules_changed.connect(self._rebuild_workspace)
            self._histories.addStack(editor.history)
            self._editors[entry.path] = editor
        self._show(editor)

    def open_files(self, paths: Sequence[Path]) -> None:
        """Add the characters in these files to the roster. A single one opens."""
        failures: list[MusterError] = []
        characters = [character for _, character in read_all(paths, failures.append)]
        complaint = "\n".join(f"Could not open {failure}." for failure in failures)
        if characters:
            settings.remember_file(*paths)
            self._leave(lambda: self._adopt(characters, complaint))
        else:
            self.notice.warn(complaint)

    def _adopt(self, characters: list[Character], complaint: str) -> None:
        try:
            entries = self.roster.adopt(characters)
        except MusterError as error:
            self.notice.warn(f"Could not add to the roster: {error}.")
            return
        if len(entries) == 1:
            self.open_entry(entries[0])
            news = f"{entries[0].character.title} is in your roster."
        else:
            self._show(None)
            news = f"{count(len(entries), 'character')} are in your roster."
        if any(e.character.id != c.id for e, c in zip(entries, characters, strict=True)):
            news += " A different version was already there, so both are kept."
        (self.notice.warn if complaint else self.notice.tell)(f"{news}\n{complaint}".strip())

    def _game_for_new(self, listing: Listing) -> AnyGame:
        return GAMES[listing.id]

    def _start(self, character: Character) -> None:
        self.open_entry(Entry(self.roster.path_for(character), character))

    def _roll_one(self, game: AnyGame) -> None:
        self._start(next(generate(game, secrets.token_hex(8))))
        if self.workspace:
            self.workspace.editor.save()
            self.workspace.editor.changed.emit()

    def _discard(self, entry: Entry) -> None:
        self.notice.tell(f"Deleted {entry.character.title}.", "Undo", self._deletions.undo)
        self._deletions.push(Discard(self.roster, entry, self.notice.warn))

    def _choose_files(self) -> None:
        kinds = f"Characters and their PDFs (*{SUFFIX} *.pdf);;All files (*)"
        chosen, _ = QFileDialog.getOpenFileNames(self, "Open", str(self.output.folder), kinds)
        if chosen:
            self.open_files([Path(name) for name in chosen])

    def _show(self, editor: Editor[Any, Any] | None) -> None:
        """Show this character, or the roster for None."""
        self.notice.hide()
        if old := self.workspace:
            self._stack.removeWidget(old)
            old.deleteLater()
        self.workspace = Workspace(editor, self.output, self.commands) if editor else None
        if self.workspace:
            self._stack.setCurrentIndex(self._stack.addWidget(self.workspace))
        else:
            self._load_roster()
        self._histories.setActiveStack(editor.history if editor else self._deletions)
        for name, spec in ACTIONS.items():
            if spec.needs_character:
                self.commands[name].setEnabled(editor is not None)
        self._show_history()
        self._character_changed()
        self.setFocus()

    def _rebuild_workspace(self) -> None:
        if self.workspace:
            self._show(self.workspace.editor)

    def _load_roster(self) -> None:
        self.roster_screen.show_roster(*self.roster.load())

    def _show_history(self) -> None:
        histories = self._histories
        for name, possible, what in (
            ("undo", histories.canUndo(), histories.undoText()),
            ("redo", histories.canRedo(), histories.redoText()),
        ):
            self.commands[name].setEnabled(possible)
            text = f"{ACTIONS[name].text}: {what}" if what else ACTIONS[name].text
            self.commands[name].setText(text[:_LONGEST_ACTION_TEXT].replace("&", "&&"))

    def _character_changed(self) -> None:
        editor = self.workspace.editor if self.workspace else None
        self.setWindowTitle(f"{editor.character.title} – Muster" if editor else "Muster")
        error = editor.save_error if editor else ""
        if error and error != self._reported_save_error:
            self.notice.warn(f"Not saved: {error}. Your work is still here; Ctrl+S saves a copy.")
        elif self._reported_save_error and not error:
            self.notice.hide()
        self._reported_save_error = error

    def _leave(self, then: Callable[[], object]) -> None:
        """Go on at once if the work is safe on disk; otherwise ask first."""
        editor = self.workspace.editor if self.workspace else None
        if editor is None or not editor.save_error or editor.save():
            then()
            return

        def go_on() -> None:
            editor.save_error = ""
            then()

        def save_elsewhere() -> None:
            if not self.output.export_file(editor.character):
                raise MusterError("No copy was saved.")
            go_on()

        form = Form(self, "Your changes are not saved", f"Muster {editor.save_error}.")
        form.offer("Discard them", go_on)
        form.ask("Save a copy elsewhere…", save_elsewhere)

    def closeEvent(self, event: QCloseEvent) -> None:
        editor = self.workspace.editor if self.workspace else None
        if editor and editor.save_error and not editor.save():
            event.ignore()
            self._leave(self.close)

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if self.workspace and len(paths) == 1 and paths[0].suffix.lower() in portrait.SUFFIXES:
            if set_portrait(self.workspace.editor, paths[0]):
                self.workspace.editor.go_to(IDENTITY_STEP)
        elif paths:
            self.open_files(paths)
