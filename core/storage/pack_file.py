"""A pack as a TOML file."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import date, time
from pathlib import Path
from typing import Any

# Python's own tomllib knows only TOML 1.0, and is several times slower.
import tomli

from core.base.errors import MusterError, UnreadableError, reading
from core.base.model import build
from core.character.pack import LARGEST_PACK, PACK_FORMAT, Pack
from core.character.portrait import IS_A_PICTURE, is_picture
from core.generation.pack_trial import mistakes_in
from core.houserules.mistakes import Mistake, PackError, quoted
from core.registry import find_listing

PACK_SUFFIX = ".toml"
_HEADING = ("format", "name", "game", "version", "notes")
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
# The parser's time and memory grow with the square of a dotted key's length.
_MOST_DOTS_A_LINE = 200
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"?|'[^']*'?""")


def read_pack(path: Path) -> Pack:
    """A pack that holds. Raises PackError, naming the file and each mistake."""
    pack = read_unchecked(path)
    if mistakes := mistakes_in(pack):
        raise PackError(path, mistakes)
    return pack


def read_unchecked(path: Path) -> Pack:
    """A pack whose heading is sound, and which may yet have mistakes to mend."""
    try:
        with reading(path), path.open("rb") as file:
            return parse_pack(file.read(LARGEST_PACK + 1))
    except UnreadableError as error:
        cause = f"not a text file: {IS_A_PICTURE}" if is_picture(path) else error.cause
        raise PackError(path, [Mistake((), cause)]) from error


def parse_pack(data: bytes) -> Pack:
    if len(data) > LARGEST_PACK:
        raise MusterError(f"larger than the {LARGEST_PACK // 1000} kB that a pack may be")
    fields = _parse_toml(_decode(data))
    fields = {k.casefold() if k.casefold() in _HEADING else k: v for k, v in fields.items()}
    heading = {key: fields.pop(key) for key in _HEADING if key in fields}
    if lacking := [key for key in ("name", "game") if not str(heading.get(key, "")).strip()]:
        lines = " and ".join(f'{key} = "…"' for key in lacking)
        raise MusterError(f"a pack needs {lines} at the top, before any [table]")
    if str(number := heading.get("format", PACK_FORMAT)) != str(PACK_FORMAT):
        newer = "made for a newer Muster: " if type(number) is int and number > PACK_FORMAT else ""
        raise MusterError(f"{newer}its format is {quoted(number)}, and this reads {PACK_FORMAT}")
    for key in ("name", "version"):
        if isinstance(heading.get(key), int | float | date | time):
            heading[key] = str(heading[key])
    game = find_listing(str(heading["game"])).id
    return build(Pack, {**heading, "game": game, "changes": fields})


def _decode(data: bytes) -> str:
    """UTF-8, or what Notepad and PowerShell write: UTF-16, or Windows' Western code page."""
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
        text.encode()
    except UnicodeError as error:
        if encoding != "utf-8" or any(byte in data for byte in b"\x00\x81\x8d\x8f\x90\x9d"):
            raise MusterError("not a text file; save it again as UTF-8") from error
        text = data.decode("cp1252")
    text = unicodedata.normalize("NFC", text)
    return re.sub(r"\r+\n?", "\n", text).lstrip("\ufeff").replace("\u00a0", " ").rstrip("\x1a")


def _parse_toml(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    if not text.strip():
        raise MusterError("the file is empty")
    if any(_QUOTED.sub("", line).count(".") > _MOST_DOTS_A_LINE for line in lines):
        raise MusterError("too deeply nested to be a pack")
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line = lines[error.lineno - 1] if error.pos < len(text) else ""
        curly = '; use straight quotation marks (")' if re.search("[“”„‘’]", line) else ""
        shown = f": {quoted(line)}{curly}" if line else ""
        raise MusterError(f"not valid TOML: {str(error)[:200]}{shown}") from error
    except (RecursionError, ValueError) as error:
        raise MusterError("not a pack: too deeply nested, or a huge number") from error


def dump_pack(pack: Pack) -> bytes:
    heading = {key: value for key in _HEADING if (value := getattr(pack, key))}
    return ("\n".join(_section((), {**heading, **pack.changes})) + "\n").encode()


def _section(place: tuple[str, ...], table: Mapping[str, Any]) -> Iterator[str]:
    # Below a table's entries, values stay on their own line, as a GM would type them.
    nested = {k: v for k, v in table.items() if isinstance(v, Mapping) and len(place) < 2}
    if place and (len(nested) < len(table) or not table):
        yield f"\n[{'.'.join(map(_key, place))}]"
    yield from (f"{_key(k)} = {_value(v)}" for k, v in table.items() if k not in nested)
    for key, inner in nested.items():
        yield from _section((*place, key), inner)


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(key)} = {_value(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    # TOML spells these as JSON does, but for one control character, and it has no null.
    text = json.dumps(False if value is None else value, ensure_ascii=False)
    return text.replace("\x7f", "\\u007f").replace("\u00a0", "\\u00a0")
