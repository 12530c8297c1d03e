"""pdfium is not thread-safe, even across documents. Every use of it holds this lock."""

import threading

PDFIUM = threading.RLock()
