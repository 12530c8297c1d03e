"""The sheet as it will print: the real PDF, redrawn shortly after each change."""

from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from core.printing.paper import PAPERS
from core.printing.sheets import Printout, print_sheets
from gui.editor import Editor
from gui.printing.output import Output
from gui.printing.pages import page_image

_DELAY_MS = 70
_GAP = 14
_SIDE = 6
_WIDEST = 900
_SHADOW = QColor(0, 0, 0, 14)


class SheetPreview(QAbstractScrollArea):
    drawn = Signal()

    def __init__(self, editor: Editor[Any, Any], output: Output) -> None:
        super().__init__()
        self.printout: Printout | None = None
        self._editor, self._output = editor, output
        self._source: object = None
        self._images: dict[int, QImage] = {}
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._print)
        editor.changed.connect(self._delay.start)
        output.changed.connect(self._delay.start)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName("Preview of the sheet")
        self.viewport().setAutoFillBackground(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)

    def showEvent(self, event: QShowEvent) -> None:
        self._delay.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _print(self) -> None:
        # The evaluation changes with every edit, but not with a move to another step.
        source = (
            self._editor.evaluation.findings.character,
            self._output.paper,
            self._output.layout,
        )
        if self.isVisible() and source != self._source:
            self._source = source
            self.printout = print_sheets([self._editor.character], *source[1:])
            self._lay_out()
            self.drawn.emit()

    def _page_rect(self, index: int) -> QRect:
        paper_width, paper_height = PAPERS[self._output.paper]
        width = max(50, min(_WIDEST, self.viewport().width() - 2 * _SIDE))
        height = round(width * paper_height / paper_width)
        top = _SIDE + index * (height + _GAP)
        return QRect((self.viewport().width() - width) // 2, top, width, height)

    def _lay_out(self) -> None:
        self._images.clear()
        height = self._page_rect(self.printout.pages if self.printout else 0).top()
        bar = self.verticalScrollBar()
        bar.setRange(0, max(0, height - self.viewport().height()))
        bar.setPageStep(self.viewport().height())
        # The bar keeps its room, so that a second page does not resize the first.
        bar.setStyleSheet("" if bar.maximum() else "::handle { background: transparent; }")
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.printout is None:
            return
        shown = {}
        with QPainter(self.viewport()) as painter:
            for index in range(self.printout.pages):
                area = self._page_rect(index).translated(0, -self.verticalScrollBar().value())
                if not area.intersects(self.viewport().rect()):
                    continue
                for spread in (1, 2, 3):
                    painter.fillRect(
                        area.adjusted(-spread, 1 - spread, spread, spread + 1), _SHADOW
                    )
                shown[index] = self._images.get(index) or self._render(self.printout, index, area)
                painter.drawImage(QRectF(area), shown[index])
        self._images = shown

    def _render(self, printout: Printout, index: int, area: QRect) -> QImage:
        # Small type reads better drawn large and scaled down.
        size = area.size() * self.devicePixelRatioF()
        image = page_image(printout.pdf, index, size.width() * (2 if size.width() < 700 else 1))
        smooth = Qt.TransformationMode.SmoothTransformation
        return image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
