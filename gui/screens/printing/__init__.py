"""The Print tab and dialog, the preview, and sending to a PDF, a file or a printer."""
