"""One open character: the top bar, and its Build, Play and Print tabs."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.storage import settings
from gui.documents.editor import AnyEditor
from gui.screens.build.wizard import Wizard
from gui.screens.commands import CHARACTER, TABS, action_button, menu_button, show_stepping, top_bar
from gui.screens.printing.output import Output
from gui.screens.printing.print_tab import PrintTab
from gui.widgets.basics import STRETCH, Label, ShortLabel, column, grow, panel, row
from gui.widgets.choices import Segments
from gui.widgets.focus import Stack

if TYPE_CHECKING:
    from gui.screens.play.play_tab import PlayTab

_NARROW = 1100
# What Next and Previous move between on each tab.
_STEPS = {"build": "step", "play": "view", "print": ""}


class Workspace(QWidget):
    def __init__(
        self, editor: AnyEditor, output: Output, actions: Mapping[str, QAction], back: str
    ) -> None:
        super().__init__()
        self.editor, self._actions, self.tab = editor, actions, ""
        self.wizard = Wizard(editor, output)
        self.print_tab = PrintTab(editor, output)
        self._stack = Stack()
        self._tabs: dict[str, QWidget] = {"build": self.wizard, "print": self.print_tab}
        for tab in self._tabs.values():
            self._stack.addWidget(tab)
        self.tabs = Segments(TABS, "tab")
        self.tabs.picked.connect(self.show_tab)
        self.name = ShortLabel(role="heading")
        self.saved = Label(role="muted")
        paper = " · entered by hand" if editor.character.by_hand else ""
        self._game = ShortLabel(editor.game.title + paper, "muted")
        left = row(
            action_button(actions["roster"], f"‹ {back}"),
            self.name,
            self._game,
            STRETCH,
            spacing=14,
        )
        right = row(
            STRETCH,
            self.saved,
            8,
            action_button(actions["undo"], "Undo"),
            action_button(actions["redo"], "Redo"),
            menu_button(actions, CHARACTER),
            8,
            action_button(actions["export"], "Export PDF", ""),
            spacing=2,
        )
        sides = [panel(left), panel(right)]
        for side in sides:
            # Equal halves keep the tabs in the middle, however long the name.
            policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            policy.setHorizontalStretch(1)
            side.setSizePolicy(policy)
        bar = top_bar(sides[0], self.tabs, sides[1])
        self.setLayout(grow(column(bar, self._stack, spacing=0), self._stack))
        editor.changed.connect(self._refresh)
        editor.autosave.changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def play_tab(self) -> "PlayTab":
        """Built when first wanted, so that opening a character does not wait for it."""
        from gui.screens.play.play_tab import PlayTab

        tab = PlayTab(self.editor)
        self._stack.addWidget(tab)
        return tab

    def resizeEvent(self, event: QResizeEvent) -> None:
        # In a narrow window the name needs the room.
        self._game.setVisible(self.width() >= _NARROW)

    def show_tab(self, name: str) -> None:
        """With no name, Build or Play: whichever the character was last left on."""
        character_id = self.editor.character.id
        self.tab = name = name or ("play" if character_id in settings.IN_PLAY.get() else "build")
        if name != "print":
            settings.remember_playing(character_id, playing=name == "play")
        self.tabs.show_choice(name)
        show_stepping(self._actions, _STEPS[name])
        self._stack.setCurrentWidget(self.play_tab if name == "play" else self._tabs[name])
        if not any(button.hasFocus() for button in self.tabs.buttons.values()):
            self.setFocus()

    def move_on(self, by: int) -> None:
        (self.play_tab if self.tab == "play" else self.wizard).move_on(by)

    def _refresh(self) -> None:
        self.name.setText(self.editor.character.title)
        if self.editor.save_error:
            self.saved.say("Not saved", "bad")
        else:
            self.saved.say("Saved" if self.editor.stored else "")
