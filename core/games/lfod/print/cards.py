"""This game's cards and its page of rules."""

from core.base.dice import percent
from core.games.lfod.creation.equipment import (
    COMBAT,
    Attack,
    combat_dice,
    describe_loads,
    is_weapon,
)
from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.creation.odds import Pool
from core.games.lfod.creation.skills import UNTRAINED
from core.games.lfod.rules import Rules
from core.play.magazine import Rounds
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field
from core.sheet.cards import (
    STRONG,
    CardFace,
    Cards,
    box_lines,
    card_table,
    entry,
    list_entry,
    noted_row,
    rules_block,
    two_columns,
)
from core.sheet.layout import Band, Block, Row, Style

_WEAPON_FIELDS = (Field("Weapon"), Field("Attack", 38), Field("Damage", 34), Field("Modes", 48))
_WOUNDS = ("Pained", "Wounded", "Ineffective", "Killed")
_ON_THE_CARD_ALREADY = ("dodge", "toughness", "combatives")
_WHEN_HIT = {
    "More GOs": "Unhurt.",
    "Equal": "Pained: no action this turn or the next. If by automatic fire or an explosive, "
    "suppressed too: no action until a Standard Coolness roll is passed.",
    "1 short": "Wounded: down until a Standard Toughness roll is passed, then −1 die until healed.",
    "2 short": "Combat ineffective: out of the fight, and dying without quick aid.",
    "3 or 4 short": "Killed, unless expert help comes within about a minute.",
    "5 short": "Blown away.",
}
_FIGHTING = {
    "Who is first": "Whoever has more dice in the skill in use; then the higher aptitude.",
    "Contests": "Both roll, and more GOs wins. The defender takes a tie.",
    "An attack": "A contest against the target's Dodge. A sniper's target has one die fewer.",
    "Modifiers": "Temperament, load, wounds and being shaken add or take dice. One die is always "
    "rolled.",
    "Coolness": "Rolled with the Guts die. Unsatisfactory is shaken: −1 die to attack. Golf Sierra "
    "is frozen: no action. Both last until the fight ends.",
    "Fire modes": "S is single shots, SR rapid and A automatic.",
    "Armour": "It adds the Toughness dice that the GM gives.",
}
_HOOAH = {
    "Spending": "A point adds a die, up to as many as the skill has. Never on Preparedness.",
    "Resting": "A good rest brings it all back; a poor one half of what is spent, rounded down.",
}


class LfodCards(Cards[LfodEvaluation]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def figures(self, now: LfodEvaluation) -> dict[str, str]:
        skills, coolness = now.training.skills, now.training.coolness

        def fighting(key: str, *, attack: bool) -> str:
            pool = now.pool(skills[key])
            dice = combat_dice("", skills[key], now.background, attack=attack).total
            return str(Pool(dice, pool.grade)) if pool else "–"

        return {
            "Dodge": fighting("dodge", attack=False),
            "Toughness": str(now.pool(skills["toughness"]) or "–"),
            "Melee": fighting("combatives", attack=True),
            "Coolness": str(now.pool(coolness) or "–") if coolness else "never",
            "Hooah": str(now.hooah.total),
        }

    def weapons(self, now: LfodEvaluation) -> list[str]:
        return [line.label for line in now.kit.lines if is_weapon(line)]

    def card(self, now: LfodEvaluation, style: Style) -> CardFace:
        ammunition = Rounds(now, [attack.magazine for attack in now.attacks])
        weapons = [row for attack in now.attacks for row in self._weapon(ammunition, attack, style)]
        trained = [
            f"{line.name} {now.pool(line) or line.dice}"
            for key, line in now.training.skills.items()
            if line.dice > UNTRAINED and key not in _ON_THE_CARD_ALREADY
        ]
        mood, load = now.background.temperament, now.load
        modifiers = [
            f"{mood.name}: {mood.effects} (counted)"
            if mood and (mood.attack or mood.defence)
            else "",
            f"{load.name}: {load.effect}" if load != COMBAT else "",
        ]
        dice = [f"{g.colour} {7 - g.go_faces}+" for g in self._rules.grades.values()]
        reminder = (
            f"GO on {', '.join(dice)}. More dice acts first; beat their Dodge to hit. "
            "When hit, Toughness against damage: "
            "equal is pained, 1 short wounded (−1 die), 2 ineffective, 3 killed."
        )
        condition = now.character.condition
        state = [
            *entry(style, "Wounds", blocks.ticks(*_WOUNDS, ticked=condition.marks)),
            *entry(style, "Nerve", blocks.ticks("Shaken", "Suppressed", ticked=condition.marks)),
            *entry(style, "Hooah", blocks.boxes(now.hooah.total, ticked=condition.hooah_spent)),
            *list_entry(style, "Now", condition.unmarked),
        ]
        rows = [*list_entry(style, "Dice", modifiers), *list_entry(style, "Skills", trained)]
        return CardFace(
            {
                each.name: each.grade.colour if each.grade else "–"
                for each in now.aptitudes.values()
            },
            [Block(state), card_table(style, _WEAPON_FIELDS, weapons), Block(rows)],
            [line for line in now.kit.lines if not is_weapon(line)],
            reminder,
        )

    def _weapon(self, ammunition: Rounds, attack: Attack, style: Style) -> list[Row]:
        cells: list[Cell] = [
            (attack.name, STRONG),
            (str(attack.pool or "–"), STRONG),
            (attack.damage, STRONG),
            attack.modes,
        ]
        rounds = box_lines(style, "Rounds", attack.rounds, ammunition.fired(attack.magazine.key))
        return noted_row(style, _WEAPON_FIELDS, cells, attack.note, rounds)

    def reference(self, style: Style) -> list[Band]:
        rules, half = self._rules, style.part(1 / 2)
        dice = {grade.name: grade.die for grade in rules.grades.values()}
        dice["A roll"] = "As many dice as the skill has, of its aptitude's colour. Count the GOs."
        dice["Skill levels"] = ", ".join(f"{n} {name}" for n, name in enumerate(rules.levels, 1))
        moods = {each.name: each.effects for each in rules.temperaments.values()}
        moods["Load"] = " ".join(describe_loads(rules))
        left = [
            rules_block(half, "Dice", dice),
            self._tasks(half),
            self._odds(half),
            rules_block(half, "Hooah", _HOOAH),
        ]
        right = [
            rules_block(half, "Fighting", _FIGHTING),
            rules_block(half, "When hit: Toughness against damage", _WHEN_HIT),
            rules_block(half, "Dice added and taken", moods),
        ]
        return [two_columns(style, left, right)]

    def _tasks(self, style: Style) -> Block:
        difficulties = self._rules.difficulties.values()
        fields = [Field("Result", 66), *(Field(each.name, align="centre") for each in difficulties)]
        lines: list[list[Cell]] = []
        for result in self._rules.results.values():
            font = fonts.BODY if result.margin else fonts.BOLD
            gos = [each.gos + result.margin for each in difficulties]
            lines.append([(result.name, font), *((str(n) if n >= 0 else "–", font) for n in gos)])
        return blocks.table(style, "Tasks", fields, lines, aside="GOs rolled")

    def _odds(self, style: Style) -> Block:
        difficulties = self._rules.difficulties.values()
        fields = [Field("Dice", 66), *(Field(each.name, align="centre") for each in difficulties)]
        pools = [
            Pool(dice, grade)
            for grade in self._rules.grades.values()
            for dice in range(1, len(self._rules.levels) + 1)
        ]
        lines = [[str(pool), *(percent(pool.chance(d)) for d in difficulties)] for pool in pools]
        return blocks.table(style, "Odds", fields, lines, aside="of Satisfactory or better")
