"""The Techno-Death sheet."""

from dataclasses import replace

from core.base.words import one_line
from core.engine.kit import Owned
from core.games.techno.creation.dots import Line
from core.games.techno.creation.evaluation import SELF, TechnoEvaluation, essence_cost
from core.games.techno.creation.weapons import magazines
from core.games.techno.rules import TOP, Patch
from core.play.magazine import Magazine, Rounds
from core.sheet import blocks, fonts, sections
from core.sheet.blocks import Cell, Field
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Column, Row, Style

TEST_RULE = "d6: 1–2 success, 3–4 challenge, 5–6 miss"
_COLUMNS = (("physical", "technical"), ("combat", "social"), ("mental",))
_SMALL = Font(8)
_D6 = 6


def retest_rule(now: TechnoEvaluation) -> str:
    failing = now.findings.switches["retests"] == "failing"
    return f"tick a box for each {'failed ' if failing else ''}retest, until the night ends"


def head_rows(
    now: TechnoEvaluation, style: Style, head: Line, skills: list[Line], *, blank: bool = False
) -> list[Row]:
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
            blocks.boxes(TOP if blank else line.dots, step=8.2, ticked=now.spent(line)),
        ]
        rows += blocks.table_row(
            style, fields, cells, fonts.BODY if line.dots or blank else fonts.FAINT
        )
    return rows


def health_rows(now: TechnoEvaluation, style: Style) -> list[Row]:
    fields, rows = [Field(width=13), Field(width=10), Field(width=50), Field()], []
    for level, each in now.rules.health.items():
        reached = now.level <= int(level) < now.health.total
        box: Cell = blocks.boxes(1, ticked=reached) if int(level) <= now.health.total else "–"
        rows += blocks.table_row(
            style, fields, [box, (level, fonts.BOLD), each.name, each.effect], _SMALL
        )
    if troubles := ", ".join(now.troubles):
        rows += blocks.table_row(style, [Field()], [(f"Now: {troubles}", fonts.BOLD)], _SMALL)
    return rows


def loaded_guns(now: TechnoEvaluation) -> list[tuple[Magazine, int, str]]:
    """Each carried gun, the rounds gone from its magazine, and its spare ones in words."""
    ammunition = Rounds(now, magazines(now))
    return [
        (gun, ammunition.fired(key), "" if (n := ammunition.spare(key)) is None else f"{n:,} spare")
        for key, gun in ammunition.magazines.items()
    ]


def without_ammunition(now: TechnoEvaluation) -> list[Owned]:
    """The gear, but for the boxes that are counted as a gun's spare rounds."""
    counted = {gun.ammo for gun in magazines(now) if gun.ammo and gun.size and not gun.stashed}
    return [line for line in now.kit.lines if line.item.stashed or line.item.ware not in counted]


def describe_item(line: Owned) -> str:
    stats = line.item.custom.stats if line.item.custom else {}
    about = line.custom_note("essence") if line.item.custom else line.ware.facts
    notes = [f"Damage {stats['damage']}" if stats.get("damage") else "", about]
    notes.append(f"{essence_cost(line) * line.item.count} essence" if essence_cost(line) else "")
    label = line.full_label
    return ": ".join(filter(None, [label, " · ".join(filter(None, notes))]))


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
                head_rows(now, third, now.dots.heads[key], now.dots.under(key), blank=self._blank)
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
        title: list[Cell] = [("EXPERIENCE", fonts.COLUMN_TITLE)]
        rows.append(blocks.shaded(style, blocks.table_row(style, [Field()], title)[0]))
        for earned in self._now.experience_lines:
            rows += blocks.table_row(style, [Field()], [earned], Font(7.5))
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
            held = sum(line.item.count for line in now.kit.lines if line.item.ware == key)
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
        if today := now.character.condition.patches_today:
            aside = f"{today} today; one a day, plus one a Medical dot"
        section = blocks.section(
            style, "Patches", rows, aside=aside, head=[blocks.table_head(style, fields)]
        )
        return replace(section, filler=blocks.ruled_line(style))

    def _tracks(self) -> Band:
        now, style = self._now, self._style
        whole = max(0, now.essence_before_losses)
        essence = blocks.boxes(whole, now.rules.creation.essence, ticked=whole - now.essence.total)
        days = now.rules.creation.days_without_food
        title = "Essence" if self._blank else f"Essence {now.essence.text}"
        labels, unfed = [f"Day {n}" for n in range(1, days + 1)], now.character.condition.days_unfed
        hunger = blocks.ticks(*labels, ticked=labels[:unfed])
        then = f"{unfed} days unfed" if unfed > days else "then −1 health a day"
        return Band(
            [
                blocks.track(
                    style.part(0.74), title, essence, "at 0 the character passes to the GM"
                ),
                blocks.track(style.part(0.26), "Hunger", hunger, then),
            ]
        )

    def _gear(self) -> Block:
        style, lines = self._style, without_ammunition(self._now)
        texts = [describe_item(line) for line in lines if not isinstance(line.ware, Patch)]
        rows = blocks.in_columns(style, texts, 3, _SMALL)
        fields = [Field(width=80), Field(), Field(width=50, align="right")]
        guns = loaded_guns(self._now)
        for gun, fired, spare in guns:
            cells: list[Cell] = [gun.name, blocks.boxes(gun.size, 40, ticked=fired), spare]
            rows += blocks.table_row(style, fields, cells, _SMALL)
        rows += [blocks.ruled_line(style)] * (3 if self._blank else not guns)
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
