"""What every dialog has: help on F1, Tab in reading order, and deletion once it is closed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCursor, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QToolTip, QWidget

from gui.widgets.layout import Placeable, column, panel, row
from gui.widgets.window import Window

_INSET = QSize(24, 16)


class Dialog(Window, QDialog):
    # The page of the manual that F1 opens; if empty, the first.
    help_page = ""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        # A dialog shuts out its window's keys, so F1 is passed on.
        for action in _main_window(self).actions():
            if action.shortcut() == QKeySequence("F1"):
                QShortcut(action.shortcut(), self).activated.connect(action.trigger)

    def take_files(self, paths: list[Path]) -> None:
        """Opening them now could take away what this dialog is about."""
        if isinstance(owner := self.parentWidget(), Window):
            open_them = partial(QTimer.singleShot, 0, owner, partial(owner.take_files, paths))
            self.finished.connect(lambda: open_them())
            QToolTip.showText(QCursor.pos(), "That opens when this dialog is closed.", self)


class LargeDialog(Dialog):
    """Takes most of the window."""

    def __init__(self, parent: QWidget, title: str, most: QSize) -> None:
        super().__init__(parent, title)
        self.resize(most.boundedTo(_main_window(self).size() - _INSET))

    def lay_out(self, *body: Placeable, footer: Sequence[Placeable]) -> None:
        foot = panel(row(*footer, margins=(20, 9, 20, 9)), "footer")
        self.setLayout(column(*body, foot, spacing=0))


def _main_window(widget: QWidget) -> QWidget:
    while owner := widget.parentWidget():
        widget = owner
    return widget
