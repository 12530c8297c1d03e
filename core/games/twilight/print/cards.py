"""This game's cards and its page of rules."""

from core.base.words import minus
from core.engine.kit import Owned
from core.games.twilight.creation.arms import weapon_lines, weapon_of
from core.games.twilight.creation.derived import roll_needed
from core.games.twilight.creation.equipment import is_weapon
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.creation.wounds import body_parts
from core.games.twilight.print.sheet_combat import reaches, rounds_used
from core.games.twilight.rules import TOP, Rules
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field
from core.sheet.cards import (
    STRONG,
    CardFace,
    Cards,
    box_lines,
    boxes_beside,
    card_table,
    joined,
    list_entry,
    noted_row,
    rules_block,
    two_columns,
    weapon_name,
)
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Row, Style
from core.sheet.pen import Pen

_REACH, _NAME = Font(7), Font(8, bold=True)
_BEST_SKILLS = 12
# A magazine of up to this many shares its line with the reloads.
_SHORT_MAGAZINE = 15
_LABEL, _D8 = Font(7, bold=True), Font(7, grey=fonts.GREY)
_BODY_HEIGHT = 38
_TASKS = {
    "A task": "Roll a d12, and reach 12 minus the skill or attribute. A 1 always fails.",
    "Difficulty": "An Easy task doubles the rating and a Difficult one halves it, rounding down. "
    "The referee may add a modifier.",
    "Load": "Up to (STR + CON) × 3 kg is carried without being encumbered.",
    "Throwing": "A 1 kg object goes STR × 4 m at most.",
    "Contacts": "A contact is generic until met in play, and solid from then on.",
}
_FIGHTING = {
    "Who is first": "The higher Initiative.",
    "Aimed fire": "Roll a d12, and reach the base hit number for the range. Skill 0 or 1 cannot "
    "shoot at Extreme range.",
    "Automatic fire": "With ROF 3 or more, roll ROF d12s against the burst number. Skill plays no "
    "part.",
    "A hit": "Roll a d8 for the location, or a d6 or d4 behind cover. Take DAM d6 from that "
    "location's hit capacity.",
    "At 0": "The part is lost. Under the novice rule it runs on to minus its capacity.",
    "Unarmed": "Reach 12 minus the skill. Damage is STR × skill ÷ 10, with +1d4 from skill 8.",
}


class TwilightCards(Cards[TwilightEvaluation]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def figures(self, now: TwilightEvaluation) -> dict[str, str]:
        def skill(key: str) -> str:
            return f"{roll_needed(now.skills[key].total)}+" if key in now.skills else "–"

        return {
            "Initiative": now.body.initiative.text if now.body else "–",
            "Observe": skill("observation"),
            "Stealth": skill("stealth"),
            "Unarmed": f"{now.unarmed_hit.text}+",
            "Blow": now.body.unarmed_damage.text if now.body else "–",
        }

    def weapons(self, now: TwilightEvaluation) -> list[str]:
        # Heaviest first, so that a short line shows the machine gun and not the grenades.
        return [line.label for line in sorted(weapon_lines(now), key=lambda w: -w.ware.grams)]

    def card(self, now: TwilightEvaluation, style: Style) -> CardFace:
        bands = self._rules.range_bands.values()
        fields = [Field("Weapon"), Field("ROF", 23, "centre"), Field("DAM", 21, "centre")]
        fields += [Field(band.name, 34.5, "centre") for band in bands]
        armed = weapon_lines(now)
        weapons = [row for line in armed for row in self._weapon(now, style, fields, line)]
        if any(weapon_of(line).burst for line in armed):
            burst = ["A burst of ROF d12s needs", *(f"{band.automatic}+" for band in bands)]
            weapons[:0] = blocks.table_row(style, [Field(), *fields[3:]], burst, _REACH)
        best = sorted(now.skills.items(), key=lambda pair: -pair[1].total)
        skills = [
            f"{self._rules.short_name(key)} {each.total}"
            for key, each in best
            if each.total and key != now.youth.native
        ]
        spares = {line.ware.ammo for line in armed}
        return CardFace(
            {key.upper(): value.text for key, value in now.attributes.items()},
            [
                Block([self._body(now, style)]),
                card_table(style, fields, weapons),
                Block(list_entry(style, "Best at", skills[:_BEST_SKILLS])),
            ],
            [
                line
                for line in now.kit.lines
                if not is_weapon(line) and not (line.item.ware and line.item.ware in spares)
            ],
            "Roll a d12; a skill needs 12 − its level. A hit does DAM d6 to a d8 location."
            + (
                " Novice: each part runs on to minus its capacity."
                if now.body and now.body.novice
                else ""
            ),
        )

    def _weapon(
        self, now: TwilightEvaluation, style: Style, fields: list[Field], line: Owned
    ) -> list[Row]:
        weapon = weapon_of(line)
        # Its boxes count a weapon that is used up.
        name = weapon.name if weapon.expended and not line.item.stashed else weapon_name(line)[0]
        cells: list[Cell] = [(name, _NAME), (weapon.rof, _REACH), (weapon.damage, STRONG)]
        short = (
            text.replace(" m · ", "m ").removeprefix("melee · ") for text in reaches(now, weapon)
        )
        cells += [(text, _REACH) for text in short]
        if not weapon.rof:
            fields, cells = [fields[0], *fields[2:]], [cells[0], *cells[2:]]
        spares = sum(
            each.item.count
            for each in now.kit.lines
            if weapon.ammo and each.item.ware == weapon.ammo
        )
        if weapon.expended and line.item.count <= _SHORT_MAGAZINE:
            boxes = boxes_beside(style, "Used", blocks.boxes(line.item.count, step=8), weapon.blurb)
            return noted_row(style, fields, cells, "", boxes)
        fired, spare_note = rounds_used(now, line)
        boxes = box_lines(style, "Used", line.item.count if weapon.expended else 0)
        if 0 < weapon.magazine <= _SHORT_MAGAZINE and 0 < spares <= 6:
            rounds = blocks.boxes(weapon.magazine, step=8, ticked=fired)
            boxes += boxes_beside(style, "Rounds", rounds, "Reloads", blocks.boxes(spares, step=8))
        else:
            boxes += box_lines(style, "Rounds", weapon.magazine, fired) + box_lines(
                style, "Reloads", spares
            )
        return noted_row(style, fields, cells, joined([weapon.blurb, spare_note]), boxes)

    def _body(self, now: TwilightEvaluation, style: Style) -> Row:
        """A box for each location: its d8, its capacity, and room for a pencil."""
        locations, parts, gap = self._rules.locations, body_parts(now), 2
        width = (style.width + gap) / len(locations) - gap

        def draw(pen: Pen, x: float, top: float) -> None:
            for key, location in locations.items():
                name = _LABEL.shortened(location.name, width + 3)
                pen.text(x + width / 2, top + 10, name, _LABEL, "centre")
                pen.box(x, top + 13, width, _BODY_HEIGHT - 13, radius=2)
                pen.text(x + 2.5, top + 21.5, location.d8, _D8)
                if part := parts.get(key):
                    pen.text(x + width - 2.5, top + 21.5, part.capacity.text, STRONG, "right")
                    if part.damage:
                        stands = "LOST" if part.lost else f"at {minus(part.stands_at)}"
                        pen.text(x + 2.5, top + _BODY_HEIGHT - 3.5, stands, _LABEL)
                x += width + gap

        return Row(_BODY_HEIGHT + 2, draw)

    def reference(self, style: Style) -> list[Band]:
        rules, half = self._rules, style.part(1 / 2)
        bands = blocks.table(
            half,
            "Range bands",
            [Field("Band"), Field("Reaches"), Field("A burst needs", align="centre")],
            [
                [band.name, f"{band.times} × range", str(band.automatic)]
                for band in rules.range_bands.values()
            ],
        )
        locations = blocks.table(
            half,
            "Hit location",
            [Field("d8", 62), Field("Location")],
            [[each.d8, each.name] for each in rules.locations.values()],
        )
        left = [rules_block(half, "Tasks", _TASKS), self._rolls(half), bands]
        right = [rules_block(half, "Fighting", _FIGHTING), locations]
        return [two_columns(style, left, right)]

    def _rolls(self, style: Style) -> Block:
        titles = ("Rating", "Easy, Close", "Average, Medium", "Difficult, Far", "Extreme")
        fields = [Field(title, fonts.COLUMN_TITLE.width(title) + 12, "centre") for title in titles]
        lines: list[list[Cell]] = [
            [
                (str(rating), fonts.BOLD),
                *(str(roll_needed(n)) for n in (2 * rating, rating, rating // 2)),
                str(roll_needed(rating // 4)) if rating > 1 else "–",
            ]
            for rating in range(TOP + 1)
        ]
        return blocks.table(style, "Rolls needed", fields, lines, aside="this or more on a d12")
