"""The `muster` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from core import VERSION

_SWEEP_AFTER_MS = 1000


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="muster", description="Open Muster's window.")
    parser.add_argument("--version", action="version", version=f"Muster {VERSION}")
    about = "a .muster file, a PDF that Muster made, or a folder of them"
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help=about)
    options = parser.parse_args(arguments)
    # Imported here so that --help is quick, and a missing system library gets a plain message.
    try:
        from PySide6.QtCore import QTimer
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        print(f"muster: Qt cannot start: {error}. See docs/install.md.", file=sys.stderr)
        return 2
    from core.storage.home import home_folder
    from core.storage.roster import Roster
    from gui.desktop import show_as_last_time
    from gui.keeping.guard import Guard
    from gui.main_window import MainWindow
    from gui.theme import apply_theme

    app = QApplication(sys.argv[:1])
    app.setApplicationName("Muster")
    app.setDesktopFileName("muster")
    apply_theme(app)
    window = MainWindow(Roster(home_folder()))
    guard = Guard(window, window.keeper)
    guard.install()
    show_as_last_time(window)
    # From inside the event loop, where an error reaches the guard without ending the program.
    QTimer.singleShot(
        0, window, lambda: window.open_files(options.files) if options.files else None
    )
    QTimer.singleShot(_SWEEP_AFTER_MS, window, window.roster.sweep)
    status = app.exec()
    guard.last_save()
    return status
