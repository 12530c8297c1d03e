"""A card to cut out and fold in three, for live-action play."""

from core.games.techno.creation.evaluation import SELF, TechnoEvaluation
from core.games.techno.print.sheet import (
    describe_item,
    head_rows,
    health_rows,
    loaded_guns,
    people_lines,
    retest_rule,
)
from core.sheet import blocks, fonts
from core.sheet.blocks import Field
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Page, Row, Style, paginate
from core.sheet.pen import Pen

_PANELS = 3
_HEIGHT, _INSET, _PITCH = 330.0, 7.0, 11.0
_NAME, _TEXT = Font(12, bold=True), Font(7.5)
_HAND_RULES = (
    "Rock beats scissors, scissors beat paper, paper beats rock. Win: it is done. Lose: a miss, "
    "or retest. Tie: more dots in the skill wins, then in its head, then play again. No dot in the "
    "head: no attempt. At 0 health, lie down, eyes closed, and call only that you are shot."
)


def pocket_card(now: TechnoEvaluation, style: Style) -> list[Band]:
    """Three panels to a card. What overflows a panel goes on a further card."""
    width = style.width / _PANELS
    inner = Style(width - 2 * _INSET, _PITCH)
    flows = [
        paginate([blocks.whole(inner, block) for block in content], _HEIGHT - 2 * _INSET, 0)
        for content in (_who(now, inner), _skills(now, inner), _condition(now, inner))
    ]
    panels = [flow[0] for flow in flows] + [page for flow in flows for page in flow[1:]]
    advice = "Cut along the solid line and fold on the dotted ones, like a Z."
    rows = [blocks.text_line(advice, fonts.SMALL), Row(4)]
    for start in range(0, len(panels), _PANELS):
        rows += [_card(panels[start : start + _PANELS], width), blocks.gap(10)]
    return [blocks.whole(style, Block(rows))]


def _card(panels: list[Page], width: float) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.box(x, top, width * len(panels), _HEIGHT)
        for place, panel in enumerate(panels):
            if place:
                pen.fold(x + place * width, top, _HEIGHT)
            panel.draw(pen, x + place * width + _INSET, top + _INSET)

    return Row(_HEIGHT, draw)


def _lines(style: Style, texts: list[str]) -> list[Row]:
    return [row for text in texts for row in blocks.table_row(style, [Field()], [text], _TEXT)]


def _who(now: TechnoEvaluation, style: Style) -> list[Block]:
    character = now.character
    facts = [f"{name}: {getattr(character, field)}" for field, name in SELF.items()]
    facts += [f"{name}: {people}" for name, people in people_lines(now)]
    facts += [f"Experience {line}" for line in now.experience_lines]
    gear = [describe_item(line) for line in now.kit.lines]
    title = [
        blocks.text_line("TECHNO-DEATH", fonts.CAPTION),
        *blocks.paragraphs(style, character.title, _NAME),
    ]
    return [
        Block([*title, Row(2), *_lines(style, facts)]),
        blocks.section(
            style, "Gear", [*_lines(style, gear), blocks.ruled_line(style)], aside=now.money_in_hand
        ),
    ]


def _skills(now: TechnoEvaluation, style: Style) -> list[Block]:
    rows = []
    for key, head in now.dots.heads.items():
        first, *others = head_rows(
            now, style, head, [line for line in now.dots.under(key) if line.dots]
        )
        rows += [Row(first.height, first.draw), *others]
    note = retest_rule(now).capitalize() + "."
    return [
        blocks.section(
            style, "Skills", [*rows, Row(2), *blocks.paragraphs(style, note, fonts.SMALL)]
        )
    ]


def _condition(now: TechnoEvaluation, style: Style) -> list[Block]:
    days, condition = now.rules.creation.days_without_food, now.character.condition
    unfed, patched = condition.days_unfed, condition.patches_today
    fields = [Field(width=62), Field()]
    tracks = [
        *blocks.table_row(style, fields, [f"Essence {now.essence.text}", "lost:"], _TEXT),
        *blocks.table_row(
            style, fields, ["Days unfed", blocks.boxes(max(days, unfed), 8, ticked=unfed)], _TEXT
        ),
        *blocks.table_row(
            style,
            fields,
            ["Patched today", blocks.boxes(max(1, patched), 8, ticked=patched)],
            _TEXT,
        ),
    ]
    for gun, fired, _ in loaded_guns(now):
        rounds = blocks.boxes(gun.size, 15, ticked=fired)
        tracks += blocks.table_row(
            style,
            fields,
            [gun.name, rounds if gun.size <= 15 else f"{gun.size - fired} of {gun.size}; fired:"],
            _TEXT,
        )
    return [
        blocks.section(style, "Health", [*health_rows(now, style), *tracks]),
        blocks.section(style, "By hand", blocks.paragraphs(style, _HAND_RULES, _TEXT)),
    ]
