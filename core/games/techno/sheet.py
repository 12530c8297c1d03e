"""The Techno-Death sheet."""

from dataclasses import replace

from core.games.techno.dots import Line
from core.games.techno.evaluation import SELF, TechnoEvaluation, essence_cost
from core.games.techno.rules import TOP, Patch
from core.printing import blocks, fonts, sections
from core.printing.blocks import Cell, Field
from core.printing.fonts import Font
from core.printing.layout import Band, Block, Column, Row, Style
from core.shop import Owned
from core.words import one_line

TEST_RULE = "d6: 1–2 success, 3–4 challenge, 5–6 miss"
_COLUMNS = (("physical", "technical"), ("combat", "social"), ("mental",))
_SMALL = Font(8)
_D6 = 6


def retest_rule(now: TechnoEvaluation) -> str:
    failing = now.findings.switches["retests"] == "failing"
    return f"tick a box for each {'failed ' * failing}retest, until the night ends"


def head_rows(style: Style, head: Line, skills: list[Line], *, blank: bool = False) -> list[Row]:
    """A head of column over its skills, each with a box for every retest."""
    fields = [Field(), Field(width=44), Field(width=46)]
    title: list[Cell] = [
        (head.value.label.upper(), fonts.COLUMN_TITLE),
        blocks.dots(head.dots, TOP),
    ]
    rows = [
        blocks.shaded(style, blocks.table_row(style, fields, [*title, ("retests", fonts.SMALL)])[0])
    ]
    for line in skills:
        cells: list[Cell] = [
            line.value.label,
            blocks.dots(line.dots, TOP),
            blocks.boxes(TOP if blank else line.dots, step=8.2),
        ]
        rows += blocks.table_row(
            style, fields, cells, fonts.BODY if line.dots or blank else fonts.FAINT
        )
    return rows


def health_rows(now: TechnoEvaluation, style: Style) -> list[Row]:
    fields, rows = [Field(width=13), Field(width=10), Field(width=50), Field()], []
    for level, each in now.rules.health.items():
        box: Cell = blocks.boxes(1) if int(level) <= now.health.total else "–"
        rows += blocks.table_row(
            style, fields, [box, (level, fonts.BOLD), each.name, each.effect], _SMALL
        )
    return rows


def describe_item(line: Owned) -> str:
    stats = line.item.custom.stats if line.item.custom else {}
    about = line.custom_note("essence") if line.item.custom else line.ware.facts
    notes = [f"Damage {stats['damage']}" if stats.get("damage") else "", about]
    notes.append(f"{essence_cost(line) * line.item.count} essence" * bool(essence_cost(line)))
    return ": ".join(filter(None, [line.label, " · ".join(filter(None, notes))]))


def people_lines(now: TechnoEvaluation) -> list[tuple[str, str]]:
    return [
        (now.rules.backgrounds[key].name, ", ".join(one_line(name) or "________" for name in names))
        for key, names in now.people.items()
    ]


class Sheet:
    def __init__(self, now: TechnoEvaluation, style: Style, *, blank: bool) -> None:
        self._now, self._style, self._half, self._blank = now, style, style.part(1 / 2), blank

    def bands(self) -> list[Band]:
        now, style, half = self._now, self._style, self._half
        facts = [(name, getattr(now.character, field)) for field, name in SELF.items()]
        health = blocks.section(
            half, "Health", health_rows(now, half), aside="each effect holds lower down too"
        )
        return [
            sections.masthead(style, "Techno-Death", "Character record", now.character, facts),
            self._dots(),
            Band([Column(half.width, [health]), Column(half.width, [self._patches()])]),
            self._tracks(),
            blocks.whole(style, self._gear()),
            blocks.whole(style, self._injuries()),
            *sections.closing_bands(style, now.findings),
        ]

    def _dots(self) -> Band:
        now, third = self._now, self._style.part(1 / len(_COLUMNS))
        columns = []
        for heads in _COLUMNS:
            groups = [
                head_rows(third, now.dots.heads[key], now.dots.under(key), blank=self._blank)
                for key in heads
            ]
            columns.append([Block(rows, resume=rows[:1]) for rows in groups])
        columns[-1].append(self._backgrounds(third))
        aside = f"{TEST_RULE}; {retest_rule(now)}"
        return blocks.under_one_heading(
            self._style, "Skills", aside, [Column(third.width, c) for c in columns]
        )

    def _backgrounds(self, style: Style) -> Block:
        fields = [Field("BACKGROUNDS"), Field(width=90)]
        rows, people = [blocks.table_head(style, fields)], dict(people_lines(self._now))
        for line in self._now.dots.backgrounds.values():
            font = fonts.BODY if line.dots or self._blank else fonts.FAINT
            own = blocks.table_row(
                style, fields, [line.value.label, blocks.dots(line.dots, TOP)], font
            )
            rows += blocks.with_note(style, own, people.get(line.value.label, ""))
        return Block(rows, filler=blocks.ruled_line(style))

    def _patches(self) -> Block:
        style, now = self._half, self._now
        fields = [
            Field("Patch", 52),
            Field("Colour", 41),
            Field("Lvl", 16),
            Field("Use"),
            Field("Have", 36),
        ]
        rows = []
        for key, patch in now.rules.patches.items():
            held = sum(item.count for item in now.character.gear if item.ware == key)
            have: Cell = blocks.boxes(held) if held <= 3 else str(held)
            cells: list[Cell] = [
                patch.name.removesuffix(" patch"),
                patch.colour,
                str(patch.level),
                patch.blurb,
                have,
            ]
            rows += blocks.table_row(style, fields, cells, Font(7.5))
        aside = "one a day, and one more for each Medical dot"
        section = blocks.section(
            style, "Patches", rows, aside=aside, head=[blocks.table_head(style, fields)]
        )
        return replace(section, filler=blocks.ruled_line(style))

    def _tracks(self) -> Band:
        now, style = self._now, self._style
        essence = blocks.boxes(max(0, now.essence.total), now.rules.creation.essence)
        days = now.rules.creation.days_without_food
        title = "Essence" if self._blank else f"Essence {now.essence.text}"
        hunger = blocks.ticks(*(f"Day {day}" for day in range(1, days + 1)))
        return Band(
            [
                blocks.track(
                    style.part(0.74), title, essence, "at 0 the character passes to the GM"
                ),
                blocks.track(style.part(0.26), "Hunger", hunger, "then −1 health a day"),
            ]
        )

    def _gear(self) -> Block:
        style, kit = self._style, self._now.kit
        texts = [describe_item(line) for line in kit.lines if not isinstance(line.ware, Patch)]
        rows = blocks.in_columns(style, texts, 3, _SMALL)
        rows += [blocks.ruled_line(style)] * (3 if self._blank else 1)
        aside = "" if self._blank else self._now.money_in_hand
        return blocks.section(style, "Weapons, gear and cyberware", rows, aside=aside)

    def _injuries(self) -> Block:
        style, injuries = (
            replace(self._style, pitch=min(11.5, self._style.pitch)),
            self._now.rules.injuries,
        )
        entries = [f"{roll} {injury.name}" for roll, injury in injuries.items()]
        rows = blocks.in_columns(style, entries, _D6, Font(7.5))
        aside = "on reaching Badly Hurt: two d6, as tens and ones"
        return blocks.section(style, "Injuries", blocks.together(rows), aside=aside)
