"""Keeps the window's size and text size from one run to the next."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QWidget

from core.storage import settings
from gui.widgets import text_size


def show_as_last_time(window: QWidget) -> None:
    """With the size and text size that it had, and keeping them for next time."""
    text_size.restore()
    restore_size(window)
    if app := QApplication.instance():
        app.aboutToQuit.connect(lambda: remember_size(window))


def restore_size(window: QWidget) -> None:
    """Sizes are stored as they are at the usual text size, so they mean the same at any."""
    room = window.screen().availableSize()
    size = QSize(*settings.WINDOW_SIZE.get()) * text_size.USUAL / text_size.percent()
    window.resize(size.boundedTo(room))
    too_large = size.width() >= room.width() or size.height() >= room.height()
    if too_large or settings.WINDOW_MAXIMISED.get():
        window.showMaximized()
    else:
        window.show()


def remember_size(window: QWidget) -> None:
    settings.WINDOW_MAXIMISED.set(window.isMaximized())
    if not window.isMaximized():
        size = window.size() * text_size.percent() / text_size.USUAL
        settings.WINDOW_SIZE.set([size.width(), size.height()])
