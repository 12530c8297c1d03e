"""A stat block as Markdown, to paste into chat."""

import re

from core.base.words import one_line
from core.character.model import Character
from core.output.report import stat_rows
from core.registry import game_of

# What starts emphasis, code, links, tags, spoilers, entities, emoji, maths or a web address.
_MARKUP = re.compile(r"[\\`*_~|\[\]<>#]|&(?=\S)|:(?=\S)|\$(?=\D)|(?<=www)\.")


def escape(text: str) -> str:
    """One line that shows as it was typed. Chat programs heed an escaped @, so it is broken."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text)).replace("@", "@\u200b")


def markdown(character: Character) -> str:
    """The GM's notes are never in it."""
    game = game_of(character)
    now = game.evaluate(character)
    title = f"**{escape(character.title)}** · {escape(game.title)} · {escape(now.headline)}"
    rows = [(escape(label), escape(text)) for label, text in stat_rows(game, now)]
    return "\n".join([title, *(f"- **{label}:** {text}" for label, text in rows if text)])
