"""The baseline for starting: an empty window, until it is painted."""

import os

from PySide6.QtWidgets import QApplication, QWidget


class Window(QWidget):
    def paintEvent(self, event):
        print(0, flush=True)
        os._exit(0)


app = QApplication([])
window = Window()
window.resize(1366, 740)
window.show()
app.exec()
