"""The front of the Twilight: 2000 sheet: all that is needed at the table."""

from dataclasses import replace

from core.base.explanations import Value
from core.games.twilight.creation.derived import roll_needed
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.print.sheet_combat import combat_band, weapons_band
from core.games.twilight.rules import LANGUAGE_ATTRIBUTE, language_of
from core.sheet import blocks, fonts, sections
from core.sheet.blocks import Field
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Column, Row, Style
from core.sheet.pen import Pen

_SCORE = Font(17, bold=True)
_SKILL_COLUMNS = (("str", "con"), ("agl", "cha"), ("edu", "int"))
_BLANK_LANGUAGES = 2


def front_page(now: TwilightEvaluation, style: Style, *, blank: bool) -> list[Band]:
    nationality = now.youth.nationality
    person = [now.age.text if now.life.terms or now.character.by_hand else "", now.character.sex]
    facts = [
        ("Nationality", nationality.name if nationality else ""),
        ("Career", now.occupation),
        ("Rank", now.rank.text if now.rank else "None" if now.occupation else ""),
        ("Age, sex", ", ".join(filter(None, person))),
    ]
    return [
        sections.masthead(style, "Twilight: 2000", "Personnel record", now.character, facts),
        _attributes(now, style),
        _figures(now, style, blank=blank),
        _skills(now, style, blank=blank),
        combat_band(now, style, blank=blank),
        replace(weapons_band(now, style), ends_front=True),
    ]


def _attributes(now: TwilightEvaluation, style: Style) -> Band:
    sixth = style.part(1 / len(now.attributes))
    notes = {
        key: fonts.SMALL.wrap(text, sixth.width - 12)
        if (text := now.character.specialisations.get(key, "").strip())
        else []
        for key in now.attributes
    }
    height = 33 + 8.5 * max(map(len, notes.values()))

    def box(key: str, value: Value) -> Column:
        def draw(pen: Pen, x: float, top: float) -> None:
            pen.box(x, top, sixth.width, height, radius=3)
            pen.text(x + 6, top + 10.5, value.label.upper(), fonts.CAPTION)
            if value.parts:
                pen.text(x + 6, top + 27, value.text, _SCORE)
                need = f"roll {roll_needed(value.total)}+"
                pen.text(x + sixth.width - 6, top + 27, need, fonts.BODY, "right")
            for number, line in enumerate(notes[key]):
                pen.text(x + 6, top + 36.5 + 8.5 * number, line, fonts.SMALL)

        return Column(sixth.width, [Block([Row(height, draw)])])

    return Band([box(key, value) for key, value in now.attributes.items()])


def _figures(now: TwilightEvaluation, style: Style, *, blank: bool) -> Band:
    body = now.body
    figures = {
        "Initiative": body.initiative.text if body else "",
        "Load": body.load.text if body else "",
        "Carried": now.kit.load.text if now.kit.lines else "",
        "Weight": body.weight.text if body and body.weight else "",
        "Throw": body.throw.text if body else "",
        "Rads": now.rads.text if now.rads.parts and not blank else "",
    }
    return sections.figure_strip(style, figures)


def _skills(now: TwilightEvaluation, style: Style, *, blank: bool) -> Band:
    third, rules = style.part(1 / len(_SKILL_COLUMNS)), now.rules

    def group(title: str, skills: list[tuple[str, int | None]]) -> Block:
        fields = [Field(title.upper()), Field("Level", 25, "right"), Field("Roll", 25, "right")]
        rows = []
        for name, level in skills:
            numbers = [] if level is None else [(str(level), fonts.BOLD) if level else "–"]
            numbers += [] if level is None else [f"{roll_needed(level)}+"]
            font = fonts.FAINT if level == 0 else fonts.BODY
            rows += blocks.table_row(third, fields, [name, *numbers], font)
        head = blocks.table_head(third, fields)
        return Block([head, *rows], resume=[head])

    def of_attribute(attribute: str) -> Block:
        keys = [key for key, skill in rules.skills.items() if skill.attribute == attribute]
        skills = [(now.skills[k].label, None if blank else now.skills[k].total) for k in keys]
        return group(rules.attributes[attribute].name, skills)

    columns = [[of_attribute(attribute) for attribute in pair] for pair in _SKILL_COLUMNS]
    languages: list[tuple[str, int | None]] = [
        (language_of(key), now.skills[key].total) for key in now.languages if now.skills[key].total
    ]
    title = f"Languages ({LANGUAGE_ATTRIBUTE})"
    columns[0].append(group(title, languages or [("", None)] * _BLANK_LANGUAGES))
    aside = "roll on a d12 for an Average task; Easy doubles the level, Difficult halves it"
    return blocks.under_one_heading(
        style, "Skills", aside, [Column(third.width, c) for c in columns]
    )
