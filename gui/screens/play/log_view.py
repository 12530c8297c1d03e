"""Every roll and change, newest first."""

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from core.character.model import MOST_LOGGED
from core.play.record import describe_entry
from gui.screens.play.session import Session
from gui.widgets import theme
from gui.widgets.basics import Button, Label
from gui.widgets.layout import column, grow, row
from gui.widgets.tones import tone_colour


class LogView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self.text = QPlainTextEdit(
            readOnly=True, tabChangesFocus=True, placeholderText="Nothing has happened yet."
        )
        self.text.setAccessibleName("Log of rolls and changes")
        self.text.setUndoRedoEnabled(False)
        about = Label(f"Newest first. The last {MOST_LOGGED} entries are kept.", "small", wrap=True)
        foot = grow(row(about, Button("Copy the log", self._copy, "link")), about)
        self.setLayout(column(self.text, foot, spacing=4, margins=(0, 0, 12, 10)))

    def refresh(self) -> None:
        log = self._session.editor.character.play.log
        if (log, theme.INK) == self._shown:
            return
        self._shown = (log, theme.INK)
        self.text.clear()
        cursor = QTextCursor(self.text.document())
        cursor.beginEditBlock()
        for entry in reversed(log):
            heading, _, rest = describe_entry(entry).partition("\n")
            cursor.insertText(f"{heading}\n", _format(tone_colour(entry.tone), QFont.Weight.Bold))
            cursor.insertText((f"{rest}\n" if rest else "") + "\n", _format(theme.MUTED))
        cursor.endEditBlock()
        self.text.moveCursor(QTextCursor.MoveOperation.Start)

    def _copy(self) -> None:
        log = self._session.editor.character.play.log
        QApplication.clipboard().setText("\n\n".join(map(describe_entry, log)))


def _format(colour: str, weight: QFont.Weight = QFont.Weight.Normal) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(colour))
    made.setFontWeight(weight)
    return made
