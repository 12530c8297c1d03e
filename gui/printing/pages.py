"""A PDF's pages as images. pdfium is not thread-safe, so only the window's thread uses this."""

from contextlib import closing

import pypdfium2
from PySide6.QtGui import QImage


def page_image(pdf: bytes, index: int, width: int) -> QImage:
    with pypdfium2.PdfDocument(pdf) as document, closing(document[index]) as page:
        bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True, prefer_bgrx=True)
        with closing(bitmap):
            size = (bitmap.width, bitmap.height, bitmap.stride)
            # Copied, because a QImage does not own the bytes that it is made from.
            pixels = bytes(bitmap.buffer)
            return QImage(pixels, *size, QImage.Format.Format_RGBX8888).copy()
