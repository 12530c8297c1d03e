"""This game's cards and its page of rules."""

from dataclasses import replace

from core.engine.kit import Owned
from core.games.techno.creation.evaluation import SELF, TechnoEvaluation
from core.games.techno.creation.weapons import damage_of
from core.games.techno.print.sheet import (
    TEST_RULE,
    describe_item,
    loaded_guns,
    retest_rule,
    without_ammunition,
)
from core.games.techno.rules import CYBERWARE, TOP, Rules
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field
from core.sheet.cards import (
    STRONG,
    TEXT,
    CardFace,
    Cards,
    box_lines,
    card_table,
    cramped,
    entry,
    is_armour,
    list_entry,
    noted_row,
    rules_block,
    two_columns,
    weapon_name,
)
from core.sheet.fonts import Font
from core.sheet.layout import Band, Block, Row, Style

_WEAPON_FIELDS = (Field("Weapon", 86), Field("Damage", 36), Field("Use"))
_LEVEL = Font(7, grey=fonts.GREY)
_D6 = 6
_TESTS = {
    "A test": "On a d6, 1–2 is a success, 3–4 a challenge and 5–6 a miss. Or play "
    "rock-paper-scissors, where a tie is a challenge.",
    "No dots": "With none in the head, no attempt. With none in the skill, a challenge is lost.",
    "Challenge": "More dots in the skill wins, then more in its head; then both test again. Spent "
    "dots do not count.",
    "Retest": "After a miss, spend a dot of the skill until the night ends.",
    "A round": "Everyone chooses an action, and all of them happen. There is no turn order.",
    "Defence": "A skill that attacks this round cannot also break a tie in defence.",
    "Surprise": "An unseen attacker gets one free turn; an unseen sniper, every turn.",
}
_RECOVERY = {
    "Patches": "One a day. Each Medical dot allows one more, and a kind may then repeat.",
    "Doctor": "From Badly Hurt down, only patches heal until a doctor has been seen.",
    "Essence": "Lost to cyberware and to coming near death. At 0 the GM takes the character.",
}


def _edge(line: Owned) -> str:
    return describe_item(line) if line.item.custom else f"{line.label}: {line.ware.blurb}"


class TechnoCards(Cards[TechnoEvaluation]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def figures(self, now: TechnoEvaluation) -> dict[str, str]:
        def dots(key: str) -> str:
            return str(now.dots.skills[key].dots) if key in now.dots.skills else "–"

        return {
            "Health": now.health_text,
            "Essence": now.essence.text,
            "Dodging": dots("dodging"),
            "Alertness": dots("alertness"),
            "Resolve": dots("resolve"),
        }

    def weapons(self, now: TechnoEvaluation) -> list[str]:
        return [line.label for line in now.kit.lines if damage_of(line)]

    def card(self, now: TechnoEvaluation, style: Style) -> CardFace:
        weapons, guns = [], {each[0].key: each for each in loaded_guns(now)}
        for line in filter(damage_of, now.kit.lines):
            cells: list[Cell] = [weapon_name(line), (damage_of(line), STRONG), line.ware.blurb]
            rounds: list[Row] = []
            if line.key in guns:
                gun, fired, spare = guns.pop(line.key)
                cells[-1] = " · ".join(filter(None, [line.ware.blurb, spare]))
                rounds = box_lines(style, "Rounds", gun.size, fired)
            weapons += noted_row(style, _WEAPON_FIELDS, cells, "", rounds)
        others = [line for line in without_ammunition(now) if not damage_of(line)]
        # Armour and cyberware change a fight, so they are given with what they do.
        telling = [
            line
            for line in others
            if line.ware.category == CYBERWARE or is_armour(line) or line.item.custom
        ]
        selves = [
            f"{SELF[key]}: {text}"
            for key in ("truth", "face")
            if (text := getattr(now.character, key).strip())
        ]
        brief = cramped(style)
        edge = [o.label if brief and not is_armour(o) else _edge(o) for o in telling]
        rows = [*list_entry(style, "Edge", edge), *list_entry(style, "Who", selves)]
        return CardFace(
            {head.value.label: str(head.dots) for head in now.dots.heads.values()},
            [
                Block(self._health(now, style)),
                card_table(style, _WEAPON_FIELDS, weapons),
                self._skills(now, style),
                Block(rows),
            ],
            [line for line in others if line not in telling],
            f"{TEST_RULE}. More dots wins a challenge. All act at once. "
            f"{retest_rule(now).capitalize()}.",
        )

    def _skills(self, now: TechnoEvaluation, style: Style) -> Block:
        """Two to a line, each with its dots as boxes to spend on retests."""
        cells: list[Cell] = []
        for key in now.dots.heads:
            for line in now.dots.under(key):
                if line.dots:
                    retests = blocks.boxes(line.dots, step=9, ticked=now.spent(line))
                    cells += [f"{line.value.label} {line.dots}", retests]
        fields = [Field("Skill"), Field("Retests", 9 * TOP + 6)] * 2
        rows = [
            row
            for start in range(0, len(cells), len(fields))
            for row in blocks.table_row(style, fields, cells[start : start + len(fields)], TEXT)
        ]
        return card_table(style, fields, rows)

    def _health(self, now: TechnoEvaluation, style: Style) -> list[Row]:
        """A box for each level under the best, to cross off on reaching it."""
        levels = [str(level) for level in range(now.health.total - 1, -1, -1)]
        boxes = entry(
            style, "Health", blocks.ticks(*levels, ticked=levels[: now.health.total - now.level])
        )
        boxes += list_entry(style, "Now", now.troubles)
        effects = [
            f"{level} {each.name}: {each.effect[:1].lower()}{each.effect[1:]}"
            for level, each in self._rules.health.items()
            if each.effect and int(level) > 1
        ]
        return [*boxes, *list_entry(replace(style, pitch=0), "", effects), Row(2)]

    def reference(self, style: Style) -> list[Band]:
        rules, half = self._rules, style.part(1 / 2)
        health = blocks.table(
            half,
            "Health",
            [Field(width=14), Field(width=58), Field()],
            [[(n, fonts.BOLD), each.name, each.effect] for n, each in rules.health.items()],
            aside="each effect holds lower down too",
        )
        patches = blocks.table(
            half,
            "Patches",
            [Field("Patch", 58), Field("Colour", 44), Field("Level", 26), Field("Use")],
            [
                [each.name.removesuffix(" patch"), each.colour, str(each.level), each.blurb]
                for each in rules.patches.values()
            ],
        )
        prices, days = rules.creation.prices, rules.creation.days_without_food
        recovery = {
            **_RECOVERY,
            "Hunger": f"After {days} days without food, each further day costs a health level.",
            "Experience": f"A skill dot costs {prices.skill} and a head's dot {prices.head}.",
        }
        entries = [f"{roll} {injury.name}" for roll, injury in rules.injuries.items()]
        aside = "on reaching Badly Hurt: two d6, as tens and ones"
        rows = blocks.in_columns(style, entries, _D6, TEXT)
        left = [rules_block(half, "Tests", _TESTS), rules_block(half, "Getting by", recovery)]
        return [
            two_columns(style, left, [health, patches]),
            blocks.whole(style, blocks.section(style, "Injuries", rows, aside=aside)),
        ]
