"""G.I.'s rules of play, on one page."""

from core.games.gi.rules import Rules
from core.sheet.sections import rule_section, rule_table, two_columns
from core.sheet.tree import Column, Section, Table, Tree


def revival(rules: Rules, key: str) -> str:
    """A text about Medical Training; nothing where house rules have taken that away."""
    medicine = rules.proficiencies.get("medical-training")
    return rules.text(key, medicine=medicine.name) if medicine else ""


def martial_note(rules: Rules, key: str) -> str:
    """A text that names the proficiencies which give martial arts, if there are any."""
    return rules.text(key, arts=rules.martial_arts) if rules.martial_arts else ""


def move_columns(name: float, points: float) -> list[Column]:
    return [Column("Move", name), Column("Points", points, "centre"), Column("Effect")]


def reference(rules: Rules) -> Tree:
    moves = [(move.name, str(move.points), move.effect) for move in rules.moves.values()]
    aside = martial_note(rules, "reference.martial-arts.aside")
    mending = revival(rules, "reference.fighting.revival")
    left = [
        rule_section(rules, "reference.fighting", revival=mending),
        rule_table(rules, "reference.martial-arts", Table(moves, move_columns(80, 34)), aside),
    ]
    right = [rule_section(rules, "reference.otherwise"), _experience(rules)]
    return two_columns(left, right), _matrix(rules)


def _matrix(rules: Rules) -> Section:
    levels = range(1, rules.top_level + 1)
    columns = [Column("Defender's level", 90, emphasis="strong", size="compact")]
    columns += [Column(str(level), align="centre") for level in levels]
    lines = [
        [f"Attacker's level {own}", *(str(rules.even_odds + theirs - own) for theirs in levels)]
        for own in levels
    ]
    aside = rules.text("reference.attack-matrix.aside")
    return rule_table(rules, "reference.attack-matrix", Table(lines, columns), aside)


def _experience(rules: Rules) -> Section:
    classes = rules.classes.values()
    columns = [Column("Level", 30), *(Column(each.name, align="right") for each in classes)]
    lines = [
        [str(n + 1), *(f"{each.experience[n]:,}" for each in classes), str(points)]
        for n, points in enumerate(rules.martial_points)
    ]
    table = Table(lines, [*columns, Column("Martial points", 56, "right")])
    return rule_table(rules, "reference.experience", table)
