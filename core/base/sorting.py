"""Compares and sorts names as people do."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters whose stroke or ligature Unicode does not count as an accent, and curly quotes.
_PLAIN = {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"}
_PLAIN |= {"þ": "th", "\u2019": "'", "\u2018": "'", "“": '"', "”": '"'}
_UNPLAIN = re.compile(f"[{''.join(_PLAIN)}]")
_DIGITS = re.compile("[0-9]+")


def fold(text: str) -> str:
    """Without case or accents: 'Łódź' is 'lodz'."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _UNPLAIN.sub(lambda letter: _PLAIN[letter[0]], bare)


def alphabetical(text: str) -> str:
    """Guard 2 comes before Guard 10, and those with no name come last."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(9), fold(text.strip())) or "\U0010ffff"
