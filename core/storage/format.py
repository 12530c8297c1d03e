"""The .muster format: one character as UTF-8 JSON."""

import codecs
import json
from typing import Any

from core.character import FORMAT, Character
from core.errors import MusterError
from core.model import build
from core.registry import find_game
from core.storage.migrations import migrate

SUFFIX = ".muster"


def dump_character(character: Character) -> bytes:
    """The same character always gives the same bytes."""
    fields = character.model_dump(mode="json")
    # The long fields go last, out of the way of someone reading the file.
    fields |= {key: fields.pop(key) for key in ("notes", "gm_notes", "pack", "play", "portrait")}
    return (json.dumps(fields, ensure_ascii=False, indent=2) + "\n").encode("utf-8")


def parse_character(data: bytes) -> Character:
    fields = _parse_json(_decode(data))
    if not isinstance(fields, dict) or "format" not in fields or "game" not in fields:
        raise MusterError("not a Muster character: it has no 'format' and 'game'")
    if isinstance(fields["format"], int) and fields["format"] > FORMAT:
        raise MusterError(
            f"saved by a newer Muster (format {fields['format']}; this one reads {FORMAT})"
        )
    game = find_game(str(fields["game"]))
    character: Character = build(game.model, {**migrate(fields), "game": game.id})
    return character


def _decode(data: bytes) -> str:
    """UTF-8, or the UTF-16 that Notepad and PowerShell write."""
    try:
        return codecs.decode(data, json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise MusterError(
            f"not UTF-8 text (at byte {error.start}); if you edited it, save it again as UTF-8"
        ) from error


def _parse_json(text: str) -> Any:
    if not text.strip():
        raise MusterError("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_refuse_repeats)
    except json.JSONDecodeError as error:
        raise MusterError(
            f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg.lower()}"
        ) from error
    except (RecursionError, ValueError) as error:
        raise MusterError("not a Muster character: too deeply nested, or a huge number") from error


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise MusterError(f"the field “{key}” is given twice")
        fields[key] = value
    return fields
