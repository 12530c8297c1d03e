"""Says in a few words how two versions of a character differ."""

from core.character import Character

_WORDS = {
    "gm_notes": "GM's notes",
    "npc": "NPC or not",
    "pack": "house rules",
    "switches": "table rules",
    "entered": "numbers from paper",
    "pins": "GM's choices",
}


def what_differs(one: Character, other: Character) -> list[str]:
    """Empty if they differ only in the step that the wizard was left on."""
    others = dict(other)
    fields = [key for key, value in one if key != "step" and others.get(key) != value]
    return [_WORDS.get(key, key.replace("_", " ")) for key in fields]
