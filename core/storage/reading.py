"""Reads characters from .muster files, from Muster's PDFs, and from folders of them."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from core.character import Character
from core.errors import MusterError, describe_os_error
from core.storage.format import SUFFIX, parse_character

PDF_SUFFIX = ".pdf"
LARGEST_FILE = 200 * 10**6
# Readers accept a PDF whose header is anywhere in its first kilobyte.
_PDF_HEADER_WITHIN = 1024


class UnreadableError(MusterError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """Hidden files, such as the ._ twins that macOS leaves on a USB stick, are passed over."""
    try:
        return sorted(
            path
            for path in folder.iterdir()
            if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file()
        )
    except OSError as error:
        raise UnreadableError(folder, describe_os_error(error)) from error


def expand(path: Path) -> list[Path]:
    """The files that a FILE argument stands for."""
    try:
        if not path.is_dir():
            return [path]
    except OSError as error:
        raise UnreadableError(path, describe_os_error(error)) from error
    if files := files_in(path, SUFFIX, PDF_SUFFIX):
        return files
    raise UnreadableError(path, f"the folder holds no {SUFFIX} files or PDFs")


def read_all(
    given: Iterable[Path], failed: Callable[[MusterError], None], skip: Path | None = None
) -> Iterator[tuple[Path, Character]]:
    """The characters in files and folders. A bad file goes to `failed`, and the rest are read.

    `skip` is passed over where a folder holds it, but not where it is named.
    """
    skipped = skip.resolve() if skip else None
    for argument in given:
        try:
            paths = expand(argument)
        except MusterError as error:
            failed(error)
            continue
        for path in paths:
            if skipped and path != argument and path.resolve() == skipped:
                continue
            try:
                yield from ((path, character) for character in read_characters(path))
            except MusterError as error:
                failed(error)


def read_characters(path: Path) -> list[Character]:
    """By what the file holds, whatever it is called. A PDF may carry several."""
    try:
        with path.open("rb") as file:
            data = file.read(_PDF_HEADER_WITHIN)
            is_pdf = b"%PDF-" in data and not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
            data += file.read(min(path.stat().st_size or LARGEST_FILE, LARGEST_FILE))
        if len(data) > LARGEST_FILE:
            raise MusterError(f"larger than the {LARGEST_FILE // 10**6} MB that Muster reads")
        return [parse_character(each) for each in (_attachments(data) if is_pdf else [data])]
    except OSError as error:
        raise UnreadableError(path, describe_os_error(error)) from error
    except MusterError as error:
        raise UnreadableError(path, str(error)) from error


def _attachments(data: bytes) -> list[bytes]:
    # Imported here because loading it is slow, and most commands never open a PDF.
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as pdf:
            attached = [pdf.get_attachment(index) for index in range(pdf.count_attachments())]
            found = [bytes(a.get_data()) for a in attached if a.get_name().endswith(SUFFIX)]
    except pypdfium2.PdfiumError as error:
        locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
        raise MusterError("the PDF needs a password" if locked else "the PDF is damaged") from error
    if not found:
        raise MusterError(
            "this PDF carries no character: it is a blank sheet, was not made by Muster, "
            "or lost its attachment when another program saved it"
        )
    return found
