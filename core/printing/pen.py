"""Draws on a PDF page in points, measured from its top left corner."""

import io
from typing import Literal

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from core.printing.fonts import BLACK, Font, drawable

Align = Literal["left", "centre", "right"]
HAIRLINE_GREY = 0.75
SHADE_GREY = 0.93


class Pen:
    def __init__(self, canvas: Canvas, page_height: float) -> None:
        self._canvas = canvas
        self._height = page_height
        self.lacking: set[str] = set()

    def text(self, x: float, baseline: float, text: str, font: Font, align: Align = "left") -> None:
        shown, lacking = drawable(text)
        self.lacking |= lacking
        if not shown:
            return
        if align != "left":
            x -= font.width(text) / (2 if align == "centre" else 1)
        self._canvas.setFillGray(font.grey)
        self._canvas.setFont(font.name, font.size)
        self._canvas.drawString(x, self._height - baseline, shown, charSpace=font.tracking)

    def rule(self, x: float, y: float, width: float, weight: float = 0.4) -> None:
        """Light rules are grey, for a pencil to write over; heavier ones are black."""
        self._stroke(weight, HAIRLINE_GREY if weight < 0.5 else BLACK)
        self._canvas.line(x, self._height - y, x + width, self._height - y)

    def box(self, x: float, top: float, width: float, height: float, radius: float = 0) -> None:
        self._stroke(0.6, BLACK)
        if radius:
            self._canvas.roundRect(x, self._height - top - height, width, height, radius)
        else:
            self._canvas.rect(x, self._height - top - height, width, height)

    def cross(self, x: float, top: float, width: float, height: float) -> None:
        self._stroke(0.9, BLACK)
        high, low = self._height - top, self._height - top - height
        self._canvas.lines([(x, high, x + width, low), (x, low, x + width, high)])

    def fold(self, x: float, top: float, height: float) -> None:
        self._stroke(0.5, BLACK)
        self._canvas.setDash(3, 3)
        self._canvas.line(x, self._height - top, x, self._height - top - height)
        self._canvas.setDash()

    def shade(self, x: float, top: float, width: float, height: float) -> None:
        self._canvas.setFillGray(SHADE_GREY)
        self._canvas.rect(x, self._height - top - height, width, height, stroke=0, fill=1)

    def dot(self, x: float, y: float, radius: float, *, filled: bool) -> None:
        self._stroke(0.55, BLACK)
        self._canvas.setFillGray(BLACK)
        self._canvas.circle(x, self._height - y, radius, fill=int(filled))

    def picture(self, jpeg: bytes, x: float, top: float, width: float, height: float) -> None:
        image = ImageReader(io.BytesIO(jpeg))
        bottom = self._height - top - height
        self._canvas.drawImage(image, x, bottom, width, height, preserveAspectRatio=True)

    def _stroke(self, weight: float, grey: float) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setStrokeGray(grey)
