"""Runs the real Muster on a file, types into its notes without a pause, and reports each edit.

python -m tests.processes.typist FILE MARK EDITS_BEFORE_IT_SIGNALS_ITSELF
"""

import gc
import os
import signal
import sys
from itertools import count

from PySide6.QtCore import QTimer

from core.base.model import revise
from core.character.model import new_id
from gui import app
from gui.screens.character.opening import open_character
from gui.shell import main_window

EDIT_EVERY_MS = 20


class TypingWindow(main_window.MainWindow):
    def open_entry_and_type(self, mark, last):
        open_character(self.services, self.roster.read(self.roster.folder / sys.argv[1]))
        editor, numbers = self.navigator.current.editor, count(1)

        def edit():
            number = next(numbers)
            editor.edit("Type", lambda c: revise(c, gm_notes=f"{c.gm_notes}{mark}"), merge="notes")
            print(number, flush=True)
            if number % 16 == 0 and not last:
                self.roster.add(revise(editor.character, id=new_id()))
            if number == last:
                timer.stop()
                os.kill(os.getpid(), signal.SIGTERM)

        print(
            "the collector could run on the saving thread" if gc.isenabled() else "ready",
            flush=True,
        )
        sys.stdin.readline()
        timer = QTimer(self, interval=EDIT_EVERY_MS)
        timer.timeout.connect(edit)
        timer.start()
        # At once, or on a slow machine it might load another typist's work before its own began.
        edit()

    def __init__(self, roster):
        super().__init__(roster)
        QTimer.singleShot(0, self, lambda: self.open_entry_and_type(sys.argv[2], int(sys.argv[3])))


if __name__ == "__main__":
    main_window.MainWindow = TypingWindow
    sys.exit(app.main([]))
