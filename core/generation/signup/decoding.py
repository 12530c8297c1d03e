"""Turns a list's bytes into text, whichever encoding its spreadsheet chose."""

import codecs
import json
import re
from itertools import islice
from typing import NamedTuple

from core.base.errors import MusterError

_SAMPLE, _WORDS_TRIED = 100_000, 300
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_PUNCTUATION = re.compile("[\xa0‘’‚“”„«»–—…€£°·×®©™]")
# Punctuation in these places is more likely a misread letter; so are Turkish ı and ş as ý, þ or ţ.
_MISPLACED = re.compile(r"\w[‚“”„«»…€£°·×®©™]\w|\w[‘‚„]|[Yy][ýţ]|\Bþ(?![óoöri])")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
# The accented letters of each language. A word that mixes them was read in the wrong code page.
_WESTERN = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòù", "åæøé", "åäöéšž")
_ICELANDIC = ("áðéíóúýþæö",)
_CENTRAL = ("ąćęłńóśźż", "áäčďéěíĺľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž", "äöüß")


class _Page(NamedTuple):
    codec: str
    name: str
    # Empty for a script of its own.
    alphabets: tuple[str, ...] = ()


# Of those that fit equally well, the first is taken.
_PAGES = (
    _Page("cp1252", "Western European (Windows-1252)", _WESTERN + _ICELANDIC),
    _Page("cp1250", "Central European (Windows-1250)", _CENTRAL),
    _Page("cp1254", "Turkish (Windows-1254)", ("âçğıİîöşûü",)),
    _Page("mac_roman", "Western European (Mac)", _WESTERN),
    _Page("cp850", "Western European (DOS)", _WESTERN),
    _Page("cp1251", "Cyrillic (Windows-1251)"),
    _Page("cp1253", "Greek (Windows-1253)"),
    _Page("cp1255", "Hebrew (Windows-1255)"),
    _Page("cp1256", "Arabic (Windows-1256)"),
)


def decode(data: bytes) -> tuple[str, str]:
    """The text, and a note for the user if the encoding had to be guessed."""
    note = ""
    if wide := _wide_codec(data):
        text = data.decode(wide, "replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            data = data.removeprefix(codecs.BOM_UTF8)
            page = _likeliest(data)
            text = _decode_mixed(data, page.codec)
            note = f"Read as {page.name}. If names look wrong, save it as “CSV UTF-8” or .xlsx."
    # DOS ends a file with Ctrl+Z.
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if len(_CONTROL.findall(text, 0, _SAMPLE)) > min(len(text), _SAMPLE) // 50:
        raise MusterError("it is neither text nor an .xlsx workbook")
    return text, note


def _wide_codec(data: bytes) -> str:
    # These two are its answers for a byte order mark.
    if (marked := json.detect_encoding(data)) in ("utf-16", "utf-32"):
        return marked
    # Without a mark, UTF-16 shows by the zero in every ASCII letter.
    head = data[:_SAMPLE]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def _decode_mixed(data: bytes, codec: str) -> str:
    """Rows may have been added to a UTF-8 file by a program that writes a code page."""
    if len(data) > _SAMPLE:
        return data.decode(codec, "replace")
    lines = data.splitlines(keepends=True)
    return "".join(line.decode("utf-8" if _is_utf8(line) else codec, "replace") for line in lines)


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _likeliest(data: bytes) -> _Page:
    found = (word for word in _WORD.findall(data, 0, _SAMPLE) if not _is_utf8(word))
    words = list(islice(found, _WORDS_TRIED))

    def oddness(page: _Page) -> int:
        text = b" ".join(words).decode(page.codec, "replace")
        inside = len(_MISPLACED.findall(text))
        parts = _PUNCTUATION.sub(" ", text).split()
        return 2 * inside + sum(_oddness(part, page) for part in parts)

    return min(_PAGES, key=oddness)


def _oddness(word: str, page: _Page) -> int:
    foreign = [letter for letter in word if not letter.isascii()]
    if not foreign:
        return 0
    bare = re.sub("^Ma?c(?=[A-Z])", "", word)
    if not word.isalpha() or not (bare[1:] == bare[1:].lower() or bare.replace("ß", "").isupper()):
        return 4
    if not page.alphabets:
        # Scripts without capitals read as small Cyrillic letters, but names begin with a capital.
        return 4 if len(foreign) < len(word) else int(word.islower())
    known = any(all(c in each or c.lower() in each for c in foreign) for each in page.alphabets)
    return 0 if known and (len(foreign) < len(word) or len(word) < 3) else 3
