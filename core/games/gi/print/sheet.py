"""The G.I. sheet."""

from dataclasses import replace

from core.base.explanations import Value
from core.base.words import one_line
from core.games.gi.creation.equipment import Attack, list_magazines
from core.games.gi.creation.evaluation import GIEvaluation
from core.play.magazine import Rounds
from core.sheet import blocks, fonts, sections
from core.sheet.blocks import Cell, Field
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Column, Row, Style

_SCORE, _DETAIL = Font(16, bold=True), Font(8.5)
_MOST_HEALTH_BOXES = 45
_WEAPON_FIELDS = (
    Field("Weapon"),
    Field("To hit", 28),
    Field("Damage", 42),
    Field("Range", 42),
    Field("Calibre", 44),
    Field("Rate", 46),
    Field("Rounds", 186),
)
_ATTACK_DICE = {"d20": "1d20", "2d10": "2d10"}


class Sheet:
    def __init__(self, now: GIEvaluation, style: Style, *, blank: bool) -> None:
        self._now, self._style, self._half, self._blank = now, style, style.part(1 / 2), blank
        self._rounds = Rounds(now, list_magazines(now.rules, now.attacks))

    def _text(self, value: Value | None) -> str:
        """Nothing where a pencil has to fill it in."""
        return value.text if value and value.parts and not self._blank else ""

    def bands(self) -> list[Band]:
        now, career, kit, style = self._now, self._now.career, self._now.kit, self._style
        to_next = f"{career.to_next_level.total:,} more" if career.to_next_level else ""
        facts = [
            ("Class", career.chosen.name if career.chosen else ""),
            ("Level", self._text(career.level)),
            ("Experience", "" if self._blank else f"{career.experience.total:,}"),
            ("To next level", to_next or ("By the GM's award" if career.chosen else "")),
        ]
        money = kit.left if kit.left and kit.left.total < 0 else kit.money
        figures = {
            "Carried": self._text(kit.load),
            "Moves, loaded": self._text(now.movement),
            "Money": self._text(money)
            if now.scores.money.parts or now.character.play.money
            else "",
            "Worth to a victor": self._text(now.worth),
        }
        weapons = {id(attack.line) for attack in now.attacks}
        gear = sections.gear_list(
            style, [line for line in kit.lines if id(line) not in weapons], "", across=3
        )
        if self._blank:
            gear = blocks.section(style, "Gear", [blocks.ruled_line(style)] * 4)
        return [
            sections.masthead(style, "G.I.", "Personnel record", now.character, facts),
            self._scores(),
            sections.figure_strip(style, figures),
            self._health(),
            self._attack_matrix(),
            self._weapons(),
            self._training(),
            blocks.whole(style, gear),
            *sections.closing_bands(style, now.findings),
        ]

    def _scores(self) -> Band:
        scores, columns = self._now.scores, []
        fifth = self._style.part(1 / len(scores.values))
        for key, value in scores.values.items():
            lines = [(f"{e.label} {self._text(e)}", _DETAIL) for e in scores.effects(key)]
            lines += [("", _DETAIL)] * (len(scores.effects("strength")) - len(lines))
            box = blocks.panel(fifth, value.label, [(self._text(value), _SCORE), *lines])
            columns.append(Column(fifth.width, [Block([box])]))
        return Band(columns)

    def _health(self) -> Band:
        vitals, damage = self._now.vitals, self._now.character.condition.damage
        full = vitals.full.total if vitals.full.parts else 40
        boxes = blocks.boxes(full, _MOST_HEALTH_BOXES, ticked=damage)
        title = f"Health {vitals.text if self._text(vitals.full) else ''}"
        aside = "; ".join([*vitals.states, "down at 0; Medical Training brings you back to 1"])
        return Band([blocks.track(self._style, title, boxes, aside)])

    def _attack_matrix(self) -> Band:
        style, attack = self._style, self._now.career.attack
        fields = [
            Field("Defender's level"),
            *(Field(value.short, 42, "centre") for value in attack),
        ]
        needed = blocks.table_row(
            style, fields, ["Roll needed", *((self._text(v), fonts.BOLD) for v in attack)]
        )
        die = _ATTACK_DICE[self._now.findings.switches["attack-die"]]
        aside = f"{die} + your bonus + their Defence; in the dark −2, or −1 for automatic weapons"
        if self._blank:
            aside = f"{self._now.rules.even_odds} + their level − yours; roll {aside}"
        head = [blocks.table_head(style, fields)]
        return blocks.whole(
            style, blocks.section(style, "Attack matrix", needed, aside=aside, head=head)
        )

    def _weapons(self) -> Band:
        style, attacks = self._style, self._now.attacks
        rows = [row for attack in attacks for row in self._weapon(attack)]
        rows += [blocks.ruled_line(style)] * max(1, 4 - len(attacks))
        aside = "to hit includes Strength and proficiencies"
        head = [blocks.table_head(style, _WEAPON_FIELDS)]
        return blocks.whole(style, blocks.section(style, "Weapons", rows, aside=aside, head=head))

    def _weapon(self, attack: Attack) -> list[Row]:
        weapon, item = attack.weapon, attack.line.item
        fired = self._rounds.fired(attack.line.key) if weapon.magazine or weapon.pack else 0
        cells: list[Cell] = [
            attack.line.full_label,
            (attack.bonus.text, fonts.BOLD),
            (weapon.damage, fonts.BOLD),
            f"{weapon.range_m} m" if weapon.range_m else "",
            weapon.calibre,
            weapon.rate,
            blocks.boxes(weapon.magazine or weapon.pack * item.count, 32, ticked=fired),
        ]
        rows = blocks.table_row(self._style, _WEAPON_FIELDS, cells)
        return blocks.with_note(self._style, rows, "; ".join(weapon.remarks))

    def _training(self) -> Band:
        now, martial = self._now, self._now.training.martial_points is not None or self._blank
        style = self._half if martial else self._style
        fields, rows = [Field(width=78), Field()], []
        for key, proficiency in now.training.held.items():
            option = now.training.options[key]
            special = now.weapon_choices.get(now.character.special_weapon or "", "")
            about = [
                f"+{proficiency.bonus} to hit with the {special}."
                if proficiency.names_weapon and special
                else option.blurb
            ]
            about += [f"{text}." for text in (option.facts, option.caution) if text]
            rows += blocks.table_row(style, fields, [(option.name, fonts.BOLD), " ".join(about)])
        rows += [blocks.ruled_line(style)] * (6 if self._blank else 0)
        spoken = ", ".join(["English", *map(one_line, now.character.languages)])
        rows += blocks.table_row(style, fields, [("Languages", fonts.BOLD), spoken])
        section = replace(
            blocks.section(style, "Proficiencies", rows), filler=blocks.ruled_line(style)
        )
        columns = [Column(style.width, [section])]
        return Band([*columns, Column(style.width, [self._martial_arts()])] if martial else columns)

    def _martial_arts(self) -> Block:
        now, style, points = self._now, self._half, self._now.training.martial_points
        fields, rows = (
            [
                Field("Move", 76),
                Field("Points", 30, "centre"),
                Field("Effect"),
                Field("", 54, "right"),
            ],
            [],
        )
        for key, move in now.rules.moves.items():
            closed = now.training.moves[key].closed if points else ""
            times = now.character.usual_round.get(key, 0)
            remark = closed.lower() or (f"usually ×{times}" if times else "")
            cells: list[Cell] = [move.name, str(move.points), move.effect, (remark, fonts.SMALL)]
            rows += blocks.table_row(style, fields, cells, fonts.FAINT if closed else fonts.BODY)
        aside = (
            f"{points.text} points a round"
            if points
            else "with Ninjitsu; 5 points a round at level 1"
        )
        return blocks.section(
            style, "Martial arts", rows, aside=aside, head=[blocks.table_head(style, fields)]
        )
