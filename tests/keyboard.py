"""Works the window with keys alone, going to each control by Tab."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

CTRL = Qt.KeyboardModifier.ControlModifier
_MOST_TABS = 300


class Keyboard:
    def __init__(self, user):
        self.user = user

    def tab_to(self, wanted):
        """A control, a button's text, or a test of a control."""

        def is_wanted(widget):
            if isinstance(wanted, str):
                return isinstance(widget, QAbstractButton) and widget.text() == wanted
            return wanted(widget) if callable(wanted) else widget is wanted

        for _ in range(_MOST_TABS):
            self.user.qtbot.keyClick(QApplication.focusWidget() or self.user.window, Qt.Key.Key_Tab)
            if is_wanted(focused := QApplication.focusWidget()):
                self.user.settle()
                assert not focused.visibleRegion().isEmpty()
                return focused
        raise AssertionError(f"Tab never reaches {wanted}")

    def press(self, wanted):
        self.tab_to(wanted)
        self.user.key(Qt.Key.Key_Space)

    def type(self, field, text):
        if QApplication.focusWidget() is not field:
            self.tab_to(field)
        self.user.qtbot.keyClicks(field, text)
        self.user.settle()

    def pick(self, combo, moves=1):
        """Open a list, move down it, and press Enter."""
        if QApplication.focusWidget() is not combo:
            self.tab_to(combo)
        self.user.key(Qt.Key.Key_Down)
        for key in [*[Qt.Key.Key_Down] * moves, Qt.Key.Key_Return]:
            self.user.qtbot.keyClick(combo.view(), key)
        self.user.window.activateWindow()
        self.user.settle()

    def spend(self, wanted):
        """Press each such control in turn, undoing what is illegal, until the step is done."""
        for _ in range(_MOST_TABS):
            if not any(p.blocks for p in self.user.findings.open_problems(self.user.editor.step)):
                return
            self.press(wanted)
            if self.user.findings.errors():
                self.user.key(Qt.Key.Key_Z, CTRL)
        raise AssertionError(self.user.findings.open_problems(self.user.editor.step))

    def next_step(self):
        self.user.key(Qt.Key.Key_PageDown, CTRL)
        return self.user.page
