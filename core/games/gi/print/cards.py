"""This game's cards and its page of rules."""

from core.games.gi.creation.equipment import Attack, list_magazines
from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.rules import Rules
from core.play.magazine import Rounds
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field
from core.sheet.cards import (
    STRONG,
    CardFace,
    Cards,
    box_lines,
    card_table,
    is_armour,
    joined,
    list_entry,
    noted_row,
    rules_block,
    two_columns,
    weapon_name,
)
from core.sheet.layout import Band, Block, Row, Style

_WEAPON_FIELDS = (
    Field("Weapon"),
    Field("To hit", 26),
    Field("Damage", 40),
    Field("Range", 36),
    Field("Rate", 42),
)
_SHORT = {"strength": "STR", "agility": "AGL", "personality": "PER", "stamina": "STA"}
_FIGHTING = {
    "Initiative": "Each side rolls 1d20, and the higher shoots first.",
    "Attack": "Roll 1d20, or 2d10 if the sheet says so. Add the weapon's to-hit bonus and the "
    "defender's Defence. Reach the number in the matrix to hit.",
    "In the dark": "−2 to hit, or −1 with an automatic weapon.",
    "Damage": "Roll the weapon's dice and take them from Health.",
    "Automatic fire": "The GM says how many rounds hit, going by the weapon's rate.",
    "Grenades": "A d6 down and a d6 across give the square on a 6 by 6 grid around the target.",
    "Down": "At 0 Health or less. Medical Training brings a character to 1, taking a round for "
    "each point below 0. Death and other healing are the GM's call.",
}
_OTHERWISE = {
    "Talk, truth": "To talk someone round or get the truth, roll 2d12 below Personality.",
    "Chances": "Roll d100 against the figure on the sheet, which never passes 100.",
    "Victory": "The victor earns the loser's worth in experience: the highest damage of each "
    "weapon, plus full Health, plus level unless the sheet says otherwise.",
}


class GICards(Cards[GIEvaluation]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def figures(self, now: GIEvaluation) -> dict[str, str]:
        return {
            "Level": now.career.level.text,
            "Health": now.vitals.text.replace(" of ", "/"),
            "Defence": now.scores.defence.text,
            "Moves": now.movement.text,
            "Worth": now.worth.text,
        }

    def weapons(self, now: GIEvaluation) -> list[str]:
        return [attack.line.label for attack in now.attacks]

    def card(self, now: GIEvaluation, style: Style) -> CardFace:
        matrix = now.career.attack
        fields = [Field("Their level", 46), *(Field(each.short, align="centre") for each in matrix)]
        needed: list[Cell] = [("Roll needed", fonts.COLUMN_TITLE), *(each.text for each in matrix)]
        to_hit = [
            blocks.table_head(style, fields),
            *blocks.table_row(style, fields, needed, STRONG),
        ]
        ammunition = Rounds(now, list_magazines(now.rules, now.attacks))
        weapons = [row for attack in now.attacks for row in self._weapon(ammunition, attack, style)]
        damage = now.character.condition.damage
        health = box_lines(style, "Health", now.vitals.full.total, damage, fonts.COLUMN_TITLE)
        armour = [line for line in now.kit.lines if is_armour(line) and not line.item.stashed]
        rows = [
            *list_entry(style, "Now", now.vitals.states),
            *list_entry(style, "Armour", (f"{o.label}: {o.ware.blurb}" for o in armour)),
            *list_entry(style, "Trained", self._proficiencies(now)),
            *list_entry(style, "Martial", self._martial_arts(now)),
        ]
        die = "2d10" if now.findings.switches["attack-die"] == "2d10" else "1d20"
        armed = {id(attack.line) for attack in now.attacks}
        return CardFace(
            {_SHORT.get(key, each.label): each.text for key, each in now.scores.values.items()},
            [
                Block([*health, Row(2), *to_hit]),
                card_table(style, _WEAPON_FIELDS, weapons),
                Block(rows),
            ],
            [line for line in now.kit.lines if id(line) not in armed and line not in armour],
            "Each side rolls 1d20 to go first. "
            f"To attack, roll {die} and add To hit and their Defence. Bare-handed, To hit is "
            f"{now.scores.to_hit.text}. In the dark −2, or −1 with automatics. Down at 0 Health.",
        )

    def _weapon(self, ammunition: Rounds, attack: Attack, style: Style) -> list[Row]:
        weapon = attack.weapon
        cells: list[Cell] = [
            weapon_name(attack.line),
            (attack.bonus.text, STRONG),
            (weapon.damage, STRONG),
            f"{weapon.range_m} m" if weapon.range_m else "",
            weapon.rate,
        ]
        held = weapon.magazine or weapon.pack * attack.line.item.count
        rounds = box_lines(style, "Rounds", held, ammunition.fired(attack.line.key))
        return noted_row(style, _WEAPON_FIELDS, cells, "; ".join(weapon.remarks), rounds)

    def _proficiencies(self, now: GIEvaluation) -> list[str]:
        lines = []
        for key, each in now.training.held.items():
            special = now.weapon_choices.get(now.character.special_weapon or "", "")
            about = (
                f"with the {special} (counted)." if each.names_weapon and special else each.blurb
            )
            facts = now.training.options[key].facts
            lines.append(joined([f"{each.name}:", about, facts and f"{facts}."], " "))
        return lines

    def _martial_arts(self, now: GIEvaluation) -> list[str]:
        if (points := now.training.martial_points) is None:
            return []
        moves = [
            f"{move.name} {move.points} ({move.effect.lower()})"
            for key, move in now.rules.moves.items()
            if not now.training.moves[key].closed
        ]
        return [f"{points.text} points a round", *moves]

    def reference(self, style: Style) -> list[Band]:
        rules, half = self._rules, style.part(1 / 2)
        load = (
            f"Each whole kilogram over the allowance costs {rules.metres_lost_a_kg} m of movement."
        )
        moves = blocks.table(
            half,
            "Martial arts",
            [Field("Move", 80), Field("Points", 34, "centre"), Field("Effect")],
            [[move.name, str(move.points), move.effect] for move in rules.moves.values()],
            aside="with Ninjitsu, up to your points each round",
        )
        left = [rules_block(half, "Fighting", _FIGHTING), moves]
        right = [rules_block(half, "Otherwise", {**_OTHERWISE, "Load": load}), self._levels(half)]
        return [two_columns(style, left, right), blocks.whole(style, self._matrix(style))]

    def _matrix(self, style: Style) -> Block:
        levels = range(1, self._rules.top_level + 1)
        fields = [Field("Defender's level", 90), *(Field(str(n), align="centre") for n in levels)]
        lines: list[list[Cell]] = [
            [(f"Attacker's level {own}", STRONG)]
            + [str(self._rules.even_odds + theirs - own) for theirs in levels]
            for own in levels
        ]
        return blocks.table(style, "Attack matrix", fields, lines, aside="the roll needed")

    def _levels(self, style: Style) -> Block:
        rules, classes = self._rules, self._rules.classes.values()
        fields = [
            Field("Level", 30),
            *(Field(each.name, align="right") for each in classes),
            Field("Martial points", 56, "right"),
        ]
        lines = [
            [
                str(level),
                *(f"{n:,}" for each in classes for n in each.experience[level - 1 : level] or [0]),
                str(rules.points_at(level)),
            ]
            for level in range(1, rules.top_level + 1)
        ]
        return blocks.table(style, "Experience", fields, lines)
