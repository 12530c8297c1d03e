"""The Twilight: 2000 sheet's body diagram, hit numbers and weapons."""

from dataclasses import replace

from core.engine.kit import Owned
from core.games.twilight.creation.arms import band_metres, magazines, weapon_lines, weapon_of
from core.games.twilight.creation.derived import roll_needed
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.creation.wounds import body_parts
from core.games.twilight.entries import Weapon
from core.play.magazine import Rounds
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field
from core.sheet.fonts import Font
from core.sheet.layout import GUTTER, Band, Block, Column, Row, Style
from core.sheet.pen import Pen

_FIGURE_WIDTH, _FIGURE_HEIGHT = 84.0, 106.0
# Left, top, width and height. The figure faces the reader, so its left is on the right.
_SHAPES = {
    "head": (30, 2, 24, 19),
    "chest": (23, 22.5, 38, 24),
    "abdomen": (23, 48, 38, 19),
    "right-arm": (2, 22.5, 19.5, 44.5),
    "left-arm": (62.5, 22.5, 19.5, 44.5),
    "right-leg": (22, 68.5, 19.3, 37),
    "left-leg": (42.7, 68.5, 19.3, 37),
}
_CAPACITY = Font(8.5, bold=True)
_D8 = Font(fonts.SMALLEST, grey=fonts.GREY)
_HARM = Font(7.5)
_MOST_SPARE_BOXES = 15


def combat_band(now: TwilightEvaluation, style: Style, *, blank: bool) -> Band:
    half = style.part(1 / 2)
    table = Style(half.width - _FIGURE_WIDTH - GUTTER, style.pitch)
    novice = now.body is not None and now.body.novice
    aside = "novice rule: runs on below 0" if novice else "d8 for location; d6 or d4 behind cover"
    title = blocks.heading(half, "Hit capacity", aside)
    return Band(
        [
            Column(_FIGURE_WIDTH, [Block([title, _figure(now)])]),
            Column(
                table.width, [Block(blocks.together([Row(title.height), *_locations(now, table)]))]
            ),
            Column(half.width, [_hit_numbers(now, half, blank=blank)]),
        ]
    )


def _figure(now: TwilightEvaluation) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        for key, (left, down, width, height) in _SHAPES.items():
            location = now.rules.locations[key]
            pen.box(x + left, top + down, width, height, radius=9.5 if key == "head" else 4.5)
            centre, middle = x + left + width / 2, top + down + height / 2
            pen.text(centre, middle - 1.6, location.d8, _D8, "centre")
            if now.body:
                capacity = now.body.hit_capacity[location.part].text
                pen.text(centre, middle + 6.6, capacity, _CAPACITY, "centre")

    return Row(_FIGURE_HEIGHT, draw)


def _locations(now: TwilightEvaluation, style: Style) -> list[Row]:
    body = now.body
    fields = [Field("d8", 21), Field("Location", 42), Field("Holds", 44), Field("Damage")]
    rows, parts = [blocks.table_head(style, fields)], body_parts(now)
    for key, location in now.rules.locations.items():
        holds = body.hit_capacity[location.part].text if body else ""
        if body and body.novice:
            holds += f" to −{-body.lost_at(location.part)}"
        part = parts.get(key)
        harm = f"{part.taken}; {part.state}" if part and part.damage else ""
        cells: list[Cell] = [location.d8, location.name, (holds, fonts.BOLD), (harm, _HARM)]
        rows += blocks.table_row(style, fields, cells)
    return rows


def _hit_numbers(now: TwilightEvaluation, style: Style, *, blank: bool) -> Block:
    bands = now.rules.range_bands.values()
    fields = [Field(), *(Field(band.name, 36, "centre") for band in bands)]
    rows = []
    for key, numbers in now.base_hit.items():
        cells = [] if blank else [number.text if number else "–" for number in numbers]
        rows += blocks.table_row(style, fields, [now.skills[key].label, *cells])
    automatic: list[Cell] = [(str(band.automatic), fonts.BOLD) for band in bands]
    rows += blocks.table_row(style, fields, [("Automatic fire", fonts.BOLD), *automatic])
    unarmed = ("" if blank else now.unarmed, fonts.BODY)
    rows += blocks.table_row(
        style, [Field(), Field(width=144 - 13)], ["Unarmed: to hit / damage", unarmed]
    )
    note = "A burst (ROF 3 or more) rolls ROF d12s. Each hit does DAM d6."
    rows += [Row(2), blocks.text_line(note, fonts.SMALL)]
    head = [blocks.table_head(style, fields)]
    aside = "this or more on a d12"
    return blocks.section(style, "Base hit numbers", blocks.together(rows), aside=aside, head=head)


def weapons_band(now: TwilightEvaluation, style: Style) -> Band:
    fields = [
        Field("Weapon"),
        Field("Ammunition", 66),
        Field("ROF", 30),
        Field("DAM", 28),
        *(Field(band.name, 57) for band in now.rules.range_bands.values()),
    ]
    rows = [row for line in weapon_lines(now) for row in _weapon(now, style, fields, line)]
    line_to_write_on = blocks.ruled_line(style)
    section = blocks.section(
        style,
        "Weapons",
        [*rows, line_to_write_on],
        aside="each band's reach, and the roll for an aimed shot",
        head=[blocks.table_head(style, fields)],
    )
    return blocks.whole(style, replace(section, filler=line_to_write_on))


def _weapon(now: TwilightEvaluation, style: Style, fields: list[Field], line: Owned) -> list[Row]:
    weapon = weapon_of(line)
    name = line.full_label
    ammunition: Cell = weapon.calibre
    if weapon.expended and line.item.count <= 6:
        ammunition = blocks.boxes(line.item.count)
    cells = [name, ammunition, weapon.rof, (weapon.damage, fonts.BOLD), *reaches(now, weapon)]
    rows = blocks.table_row(style, fields, cells)
    fired, spare_note = rounds_used(now, line)
    if weapon.magazine:
        spares = sum(
            each.item.count
            for each in now.kit.lines
            if weapon.ammo and each.item.ware == weapon.ammo
        )
        boxes = [
            Field(width=42, align="right"),
            Field(),
            Field(width=52, align="right"),
            Field(width=176),
        ]
        labels: list[Cell] = ["Rounds", blocks.boxes(weapon.magazine, ticked=fired)]
        if spares:
            held = "Reloads" if weapon.rof == "single" else "Magazines"
            labels += [held, blocks.boxes(spares, _MOST_SPARE_BOXES)]
        rows = blocks.together([*rows, *blocks.table_row(style, boxes, labels, fonts.SMALL)])
    notes = [weapon.blurb if line.item.custom else "", spare_note]
    return blocks.with_note(style, rows, "; ".join(filter(None, notes)))


def rounds_used(now: TwilightEvaluation, line: Owned) -> tuple[int, str]:
    """The boxes to tick, and a note of the spare rounds once play has opened a magazine."""
    if line.key not in now.character.play.loaded or line.item.stashed:
        return 0, ""
    ammunition = Rounds(now, magazines(now))
    spare = ammunition.spare(line.key) if line.key in ammunition.magazines else None
    return ammunition.fired(line.key), "" if spare is None else f"Rounds to spare: {spare:,}"


def reaches(now: TwilightEvaluation, weapon: Weapon) -> list[str]:
    if weapon.skill == "armed":
        return [f"melee · {roll_needed(now.skills['armed'].total)}+"]
    metres = band_metres(now, weapon).values()
    numbers = now.base_hit.get(weapon.skill)
    texts = [f"{reach} m" if reach else "" for reach in metres]
    if numbers is None or not all(metres):
        return texts
    return [f"{r} · {f'{n.text}+' if n else '–'}" for r, n in zip(texts, numbers, strict=True)]
