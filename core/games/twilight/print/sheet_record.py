"""The back of the Twilight: 2000 sheet: the service record, contacts and gear."""

from collections import Counter
from collections.abc import Mapping

from core.base.words import signed
from core.games.twilight.creation.equipment import is_weapon
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.creation.term import Lived
from core.games.twilight.model import attribute_of
from core.games.twilight.rules import Rules
from core.sheet import blocks, fonts, sections
from core.sheet.blocks import Field
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Style

_RECORD = (
    Field("Term", 25),
    Field("Age", 36),
    Field("Career", 88),
    Field("Skills gained"),
    Field("Activities", 84),
    Field("Events", 104),
)
_CONTACTS = (
    Field("From", 88),
    Field("Kind", 70),
    Field("Who", 130),
    Field("Solid", 28),
    Field("Notes"),
)
_TEXT = Font(8.2)
_BLANK_TERMS = 8


def record_page(now: TwilightEvaluation, style: Style, *, blank: bool) -> list[Band]:
    kit = now.kit
    aside = (
        f"{kit.left.text} left of {kit.budget.text}"
        if kit.left and kit.budget and kit.budget.total
        else ""
    )
    if kit.lines != kit.built or now.character.play.money:
        aside = f"{kit.money.text} in hand"
    gear = sections.gear_list(
        style, [line for line in kit.lines if not is_weapon(line)], aside, across=3
    )
    if blank:
        gear = blocks.section(style, "Gear", [blocks.ruled_line(style)] * _BLANK_TERMS)
    return [
        blocks.whole(style, _record(now, style, blank=blank)),
        blocks.whole(style, _contacts(now, style, blank=blank)),
        blocks.whole(style, gear),
        *sections.closing_bands(style, now.findings),
    ]


def describe_gains(rules: Rules, gains: Mapping[str, int]) -> str:
    return ", ".join(
        f"{attribute_of(key).upper() or rules.short_name(key)} {signed(levels)}"
        for key, levels in gains.items()
        if levels
    )


def _term_cells(rules: Rules, lived: Lived) -> list[blocks.Cell]:
    career = rules.career_title(lived.career) if lived.career else ""
    return [
        str(lived.number),
        "–".join(map(str, lived.ages(rules))),
        (career + (", at war" if lived.term.war and career else ""), Font(_TEXT.size, bold=True)),
        describe_gains(rules, lived.given + Counter(lived.term.points) + lived.bonus),
        describe_gains(rules, lived.term.activities),
        "; ".join(lived.events),
    ]


def _record(now: TwilightEvaluation, style: Style, *, blank: bool) -> Block:
    rules, character = now.rules, now.character
    background = dict.fromkeys(character.background, rules.creation.background_level)
    youth = ["", f"to {rules.creation.first_age}", "Background", describe_gains(rules, background)]
    rows = [] if character.by_hand else blocks.table_row(style, _RECORD, youth, _TEXT)
    for lived in now.life.terms:
        rows += blocks.table_row(style, _RECORD, _term_cells(rules, lived), _TEXT)
    if gained := describe_gains(rules, character.growth.skills):
        rows += blocks.table_row(style, _RECORD, ["", "", "In play", gained], _TEXT)
    if blank or character.by_hand:
        tall = Style(style.width, style.pitch * (2 if blank else 1))
        for number in range(1, _BLANK_TERMS + 1):
            rows += blocks.table_row(tall, _RECORD, [str(number)], fonts.FAINT)
    return blocks.section(style, "Service record", rows, head=[blocks.table_head(style, _RECORD)])


def _contacts(now: TwilightEvaluation, style: Style, *, blank: bool) -> Block:
    rows = []
    for line in now.contacts:
        contact = line.contact
        cells: list[blocks.Cell] = [
            line.source,
            line.kind,
            contact.name
            if contact.name.strip()
            else (line.suggestion, Font(_TEXT.size, grey=fonts.GREY)),
            "yes" if contact.solid else blocks.boxes(1),
            contact.notes,
        ]
        rows += blocks.table_row(style, _CONTACTS, cells, _TEXT)
    rows += [blocks.ruled_line(style)] * (_BLANK_TERMS if blank else 1)
    aside = "a contact is generic until met in play, then solid"
    head = [blocks.table_head(style, _CONTACTS)]
    return blocks.section(style, "Contacts", rows, aside=aside, head=head)
