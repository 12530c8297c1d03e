"""A dialog that takes most of the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from gui.widgets.basics import Placeable, panel, row
from gui.widgets.form import offer_help
from gui.widgets.tab_order import order_tabs

_INSET = QSize(24, 16)


class LargeDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, most: QSize) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        offer_help(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        main = parent.window()
        while above := main.parentWidget():
            main = above.window()
        self.resize(most.boundedTo(main.size() - _INSET))

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(forward)


def footer(*items: Placeable) -> QWidget:
    return panel(row(*items, margins=(20, 9, 20, 9)), "footer")
