"""The Live Free or Die sheet."""

from core.base.dice import percent
from core.base.explanations import KILOGRAMS
from core.base.words import one_line
from core.games.lfod.creation.equipment import Attack, describe_loads, is_weapon
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.skills import UNTRAINED, DiceLine
from core.play.magazine import Rounds
from core.sheet import blocks, fonts, sections
from core.sheet.blocks import Cell, Field
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Column, Row, Style

_GRADE = Font(12, bold=True)
_DETAIL = Font(8.5)
_LEFT, _RIGHT = ("brawn", "brains"), ("prowess", "guts")
_EITHER_SIDE = "presence"
# More gear than this takes the page's whole width.
_MOST_GEAR_BESIDE_TASKS = 20
_WEAPON_FIELDS = (
    Field("Weapon"),
    Field("Calibre", 56),
    Field("Modes", 46),
    Field("Damage", 35),
    Field("Attack", 37),
    Field("kg", 24),
    Field("Rounds", 196),
)
_WHEN_HIT = (
    "When hit, roll Toughness against the damage rating. More GOs: unhurt. Equal: pained. "
    "1 short: wounded. 2: ineffective. 3 or more: killed."
)


class Sheet:
    def __init__(self, now: LfodEvaluation, style: Style, *, blank: bool) -> None:
        self._now = now
        self._rules = now.rules
        self._style = style
        self._half = style.part(1 / 2)
        self._blank = blank
        self._rounds = Rounds(now, [attack.magazine for attack in now.attacks])

    def bands(self) -> list[Band]:
        now, background = self._now, self._now.background
        chosen = {
            "Template": background.template,
            "Attitude": background.attitude,
            "Temperament": background.temperament,
        }
        facts = [(label, each.name if each else "") for label, each in chosen.items()]
        return [
            sections.masthead(
                self._style, "Live Free or Die", "Personnel record", now.character, facts
            ),
            self._aptitudes(),
            self._tracks(),
            self._skills(),
            self._weapons(),
            *self._gear_and_tasks(),
            *sections.closing_bands(self._style, now.findings),
        ]

    def _aptitudes(self) -> Band:
        fifth = self._style.part(1 / len(self._now.aptitudes))
        columns = []
        for line in self._now.aptitudes.values():
            name, die = (line.grade.name, line.grade.die) if line.grade else ("", "")
            box = blocks.panel(fifth, line.name, [(name, _GRADE), (die, _DETAIL)])
            columns.append(Column(fifth.width, [Block([box])]))
        return Band(columns)

    def _tracks(self) -> Band:
        now, style = self._now, self._style
        known = all(line.grade for line in now.aptitudes.values())
        most = len(now.aptitudes) * max(grade.hooah for grade in self._rules.grades.values())
        hooah = f"Hooah {now.hooah.total}" if known else "Hooah"
        state = now.character.condition
        coolness, holds = "Coolness", blocks.ticks("Shaken", ticked=state.marks)
        if self._blank:
            holds = blocks.ticks("Shaken", lead="Dice ______")
        elif now.training.coolness is None:
            holds = blocks.ticks(lead="Never needs to roll")
        elif pool := now.pool(now.training.coolness):
            chance = percent(pool.chance(self._rules.difficulties["standard"]))
            coolness = f"Coolness {pool}"
            holds = blocks.ticks("Shaken", lead=f"Holds {chance}", ticked=state.marks)
        wounds = ("Pained", "Wounded (−1 die)", "Ineffective", "Killed")
        condition = blocks.ticks(*wounds, ticked=[w for w in wounds if w.split()[0] in state.marks])
        more = ", ".join((["suppressed"] if state.suppressed else []) + state.unmarked)
        dice = blocks.boxes(now.hooah.total if known else most, ticked=state.hooah_spent)
        return Band(
            [
                blocks.track(style.part(0.31), hooah, dice),
                blocks.track(style.part(0.23), coolness, holds),
                blocks.track(style.part(0.46), "Condition", condition, more),
            ]
        )

    def _skills(self) -> Band:
        left = [self._skill_group(key) for key in _LEFT]
        right = [self._skill_group(key) for key in _RIGHT]
        combat = Block([blocks.gap(6), self._combat_panel()])

        def height(column: list[Block]) -> float:
            return sum(row.height for block in column for row in block.rows)

        shorter = left if height(left) <= height([*right, combat]) else right
        shorter.append(self._skill_group(_EITHER_SIDE))
        aside = "per cent chance of Satisfactory or better, before modifiers"
        columns = [Column(self._half.width, left), Column(self._half.width, [*right, combat])]
        return blocks.under_one_heading(self._style, "Skills", aside, columns)

    def _skill_group(self, aptitude_id: str) -> Block:
        now, aptitude = self._now, self._now.aptitudes[aptitude_id]
        fields = [
            Field(aptitude.name.upper()),
            Field(f"{aptitude.grade.colour} dice" if aptitude.grade else "dice", 47),
            *(Field(each.short, 23, "right") for each in self._rules.difficulties.values()),
        ]
        rows = []
        for line in now.skills_of(aptitude_id):
            if not line.named or (line.dice > UNTRAINED and not self._blank):
                rows += self._skill_rows(fields, line, aptitude_id)
            if line.id == "vehicle" and now.training.vehicles:
                classes = "Classes: " + ", ".join(map(one_line, now.training.vehicles))
                rows += blocks.table_row(self._half, [Field(width=8), Field()], ["", classes])
        for kind in self._rules.named_skills.values() if self._blank else ():
            if aptitude_id in kind.aptitudes:
                empty = blocks.dots(0, len(self._rules.levels))
                rows += blocks.table_row(self._half, fields, [f"{kind.name}:", empty]) * 2
        head = blocks.table_head(self._half, fields)
        return Block([head, *rows], resume=[head])

    def _skill_rows(self, fields: list[Field], line: DiceLine, aptitude_id: str) -> list[Row]:
        cells: list[Cell] = [
            line.name,
            blocks.dots(0 if self._blank else line.dice, len(self._rules.levels)),
        ]
        if pool := self._now.pool(line, aptitude_id):
            cells += [percent(pool.chance(d), sign="") for d in self._rules.difficulties.values()]
        faint = line.dice == UNTRAINED and not self._blank
        return blocks.table_row(self._half, fields, cells, fonts.FAINT if faint else fonts.BODY)

    def _combat_panel(self) -> Row:
        now, temperament = self._now, self._now.background.temperament
        if self._blank:
            lines = [f"{grade.name}: {grade.die}" for grade in self._rules.grades.values()]
            lines += [
                f"{each.name}: {each.effects}"
                for each in self._rules.temperaments.values()
                if each.attack
            ]
            lines += describe_loads(self._rules)
        else:
            lines = [f"{temperament.name}: {temperament.effects}"] if temperament else []
            lines.append(f"{now.load.name}, {now.kit.load.text}: {now.load.effect}")
        details = [(line, _DETAIL) for line in [*lines, _WHEN_HIT]]
        return blocks.panel(self._half, "Dice in combat", details)

    def _weapons(self) -> Band:
        style, attacks = self._style, self._now.attacks
        rows = [row for attack in attacks for row in self._attack_rows(attack)]
        rows += [blocks.ruled_line(style)] * max(1, 3 - len(attacks))
        aside = "attack dice include temperament" if attacks else ""
        head = [blocks.table_head(style, _WEAPON_FIELDS)]
        return blocks.whole(style, blocks.section(style, "Weapons", rows, aside=aside, head=head))

    def _attack_rows(self, attack: Attack) -> list[Row]:
        cells: list[Cell] = [
            attack.name,
            attack.calibre,
            attack.modes,
            (attack.damage, fonts.BOLD),
            str(attack.pool or ""),
            "" if attack.grams is None else KILOGRAMS.number(attack.grams),
            blocks.boxes(attack.rounds, ticked=self._rounds.fired(attack.magazine.key)),
        ]
        rows = blocks.table_row(self._style, _WEAPON_FIELDS, cells)
        return blocks.with_note(self._style, rows, attack.note)

    def _gear_and_tasks(self) -> list[Band]:
        kit, half = self._now.kit, self._half
        lines = [line for line in kit.lines if not is_weapon(line)]
        budget = None if self._blank else kit.budget
        aside = f"{kit.spent.total} of {budget.text} spent" if budget else ""
        if kit.lines != kit.built or self._now.character.play.money:
            aside = f"{kit.money.text} in hand"
        tasks = Column(half.width, [self._tasks()])
        if len(lines) <= _MOST_GEAR_BESIDE_TASKS:
            return [Band([Column(half.width, [sections.gear_list(half, lines, aside)]), tasks])]
        gear = sections.gear_list(self._style, lines, aside, across=3)
        return [Band([tasks]), blocks.whole(self._style, gear)]

    def _tasks(self) -> Block:
        results = self._rules.results.values()
        fields = [
            Field(),
            *(Field(r.short, fonts.COLUMN_TITLE.width(r.short) + 12, "centre") for r in results),
        ]
        rows = []
        for difficulty in self._rules.difficulties.values():
            cells: list[Cell] = [difficulty.name]
            for result in results:
                gos = difficulty.gos + result.margin
                font = fonts.BODY if result.margin else fonts.BOLD
                cells.append((str(gos) if gos >= 0 else "–", font))
            rows += blocks.table_row(self._half, fields, cells)
        head = [blocks.table_head(self._half, fields)]
        aside = "GOs rolled; Hooah can double a skill's dice"
        return blocks.section(self._half, "Tasks", blocks.together(rows), aside=aside, head=head)
