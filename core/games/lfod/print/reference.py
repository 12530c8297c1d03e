"""Live Free or Die's rules of play, on one page."""

from core.base.dice import percent
from core.games.lfod.creation.equipment import describe_loads
from core.games.lfod.creation.odds import Pool
from core.games.lfod.rules import Difficulty, Result, Rules
from core.sheet.sections import rule_section, rule_table, two_columns
from core.sheet.tree import Column, Table, Text, Tree


def gos_for(difficulty: Difficulty, result: Result) -> Text:
    gos = difficulty.gos + result.margin
    return Text(str(gos) if gos >= 0 else "–", "" if result.margin else "strong")


def reference(rules: Rules) -> Tree:
    difficulties, grades = rules.difficulties.values(), rules.grades.values()
    columns = [Column(each.name, align="centre") for each in difficulties]
    results = [
        (Text(r.name, "" if r.margin else "strong"), *(gos_for(d, r) for d in difficulties))
        for r in rules.results.values()
    ]
    pools = [Pool(dice, grade) for grade in grades for dice in range(1, len(rules.levels) + 1)]
    chances = [(str(pool), *(percent(pool.chance(d)) for d in difficulties)) for pool in pools]
    tasks = Table(results, [Column("Result", 66), *columns])
    odds = Table(chances, [Column("Dice", 66), *columns])
    moods = [(each.name, each.effects) for each in rules.temperaments.values()]
    left = [
        rule_section(rules, "reference.dice", [(grade.name, grade.die) for grade in grades]),
        rule_table(rules, "reference.tasks", tasks, rules.text("reference.tasks.aside")),
        rule_table(rules, "reference.odds", odds, rules.text("reference.odds.aside")),
        rule_section(rules, "reference.hooah"),
    ]
    right = [
        rule_section(rules, "reference.fighting"),
        rule_section(rules, "reference.when-hit"),
        rule_section(rules, "reference.modifiers", moods, loads=" ".join(describe_loads(rules))),
    ]
    return (two_columns(left, right),)
