"""Every roll and change, newest first."""

from PySide6.QtWidgets import QApplication, QWidget

from core.character.model import MOST_LOGGED
from core.play.record import describe_entry
from gui.screens.play.session import Session
from gui.widgets import theme
from gui.widgets.basics import Button, Label
from gui.widgets.fields import ReadOnlyText
from gui.widgets.layout import column, grow, row
from gui.widgets.tones import tone_colour


class LogView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self.text = ReadOnlyText("Log of rolls and changes", "Nothing has happened yet.")
        about = Label(f"Newest first. The last {MOST_LOGGED} entries are kept.", "small", wrap=True)
        foot = row(grow(about), Button("Copy the log", self._copy, "link"))
        self.setLayout(column(self.text, foot, spacing=4, margins=(0, 0, 12, 10)))

    def refresh(self) -> None:
        log = self._session.editor.character.play.log
        if (log, theme.INK) == self._shown:
            return
        self._shown = (log, theme.INK)
        runs, bold, plain = [], theme.font(bold=True), theme.font()
        for entry in reversed(log):
            heading, _, rest = describe_entry(entry).partition("\n")
            runs.append((f"{heading}\n", bold, tone_colour(entry.tone)))
            runs.append((f"{rest}\n\n" if rest else "\n", plain, theme.MUTED))
        self.text.show_runs(runs)

    def _copy(self) -> None:
        log = self._session.editor.character.play.log
        QApplication.clipboard().setText("\n\n".join(map(describe_entry, log)))
