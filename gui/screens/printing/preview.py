"""The open character as it will print: the real PDF, made again after each change."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from gui.documents.editor import AnyEditor
from gui.screens.printing.jobs import characters_subject
from gui.screens.printing.output import Output
from gui.screens.printing.page_view import PageView
from gui.widgets.runner import Runner

# Long enough for the edit itself to be painted first.
_DELAY_MS = 4


class SheetPreview(PageView):
    def __init__(self, editor: AnyEditor, output: Output) -> None:
        super().__init__()
        self._editor, self._output = editor, output
        self._source: object = None
        self._printing = Runner(self)
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._print)
        editor.changed.connect(self._delay.start)
        output.changed.connect(self._delay.start)
        self.setAccessibleName("Preview of the sheet")

    def showEvent(self, event: QShowEvent) -> None:
        self._delay.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._printing.busy:
            self._printing.cancel()
            self._source = None

    def _print(self) -> None:
        # The evaluation changes with every edit, but not with a move to another step.
        character = self._editor.evaluation.findings.character
        source = (character, self._output.options)
        if self.isVisible() and source != self._source:
            self._source = source
            job = characters_subject([character]).job(self._output.options)
            self._printing.start(job, self.show_printout)
