"""What every dialog has: help on F1, Tab in reading order, and deletion once it is closed."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from gui.widgets.basics import Placeable, panel, row
from gui.widgets.tab_order import order_tabs

_INSET = QSize(24, 16)


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # A dialog shuts out its window's keys, so F1 is passed on.
        for action in _main_window(self).actions():
            if action.shortcut() == QKeySequence("F1"):
                QShortcut(action.shortcut(), self).activated.connect(action.trigger)

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(forward)


class LargeDialog(Dialog):
    """Takes most of the window."""

    def __init__(self, parent: QWidget, title: str, most: QSize) -> None:
        super().__init__(parent, title)
        self.resize(most.boundedTo(_main_window(self).size() - _INSET))


def footer(*items: Placeable) -> QWidget:
    return panel(row(*items, margins=(20, 9, 20, 9)), "footer")


def _main_window(widget: QWidget) -> QWidget:
    while owner := widget.parentWidget():
        widget = owner
    return widget
