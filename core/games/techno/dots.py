"""Dots in heads, skills and backgrounds, and what they cost."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.explain import Part, Value
from core.games.techno.model import BACKGROUND, HEAD, SKILL, TechnoCharacter
from core.games.techno.rules import DOTS, TOP, Rules
from core.ledger import Ledger
from core.words import count, one_line

DOTS_STEP, BACKGROUNDS_STEP = "dots", "backgrounds"


@dataclass(frozen=True)
class Line:
    kind: str
    id: str
    value: Value
    # The dots that the player put here, and how many of them the starting dots cover.
    placed: int
    starting: int
    head: str = ""
    ours: bool = False
    own: bool = False

    @property
    def dots(self) -> int:
        return self.value.total


@dataclass(frozen=True)
class Budgets:
    """What is left of each."""

    heads: Value
    skills: Value
    free: Value


@dataclass(frozen=True)
class Allotment:
    heads: Mapping[str, Line]
    skills: Mapping[str, Line]
    backgrounds: Mapping[str, Line]
    # None for a character copied from paper.
    budgets: Budgets | None

    def under(self, head: str) -> list[Line]:
        return [line for line in self.skills.values() if line.head == head]


def _cover(placed: Mapping[str, int], pool: int, most: int) -> dict[str, int]:
    """Share the starting dots out: everyone's first dot, then seconds, then thirds."""
    covered = dict.fromkeys(placed, 0)
    for dot in range(1, most + 1):
        for key in placed:
            if pool and placed[key] >= dot:
                covered[key], pool = dot, pool - 1
    return covered


def evaluate_dots(ledger: Ledger, character: TechnoCharacter, rules: Rules) -> Allotment:
    creation = rules.creation

    def pool(key: str, label: str, dots: int, source: str) -> Value:
        parts = [Part(source, dots)]
        return (
            Value(label, (), DOTS)
            if character.by_hand
            else ledger.value(key, label, parts, DOTS, most=999)
        )

    def lines(
        kind: str, names: Mapping[str, str], stored: Mapping[str, int], starting: int
    ) -> dict[str, tuple[Value, int, int]]:
        placed = {key: stored.get(key, 0) for key in names}
        covered = _cover(placed, starting, creation.most_before_free_dots)
        found = {}
        for key, name in names.items():
            price = getattr(creation.prices, kind)
            bought = "Entered by hand" if character.by_hand else f"Free dots, at {price} each"
            parts = [Part("Starting dots", covered[key]), Part(bought, placed[key] - covered[key])]
            value = ledger.value(
                f"{kind}:{key}", name, filter(lambda p: p.amount, parts), DOTS, most=TOP
            )
            found[key] = (value, placed[key], covered[key])
        for key in sorted(stored.keys() - names.keys()):
            fault = f"Dots are on “{key}”, which these rules do not have."
            ledger.error(f"unknown-{kind}:{key}", DOTS_STEP, fault, "Start over.")
        return found

    head_pool = pool("head-dots", "Dots for heads", creation.head_dots, "Muster default")
    skill_pool = pool("skill-dots", "Dots for skills", creation.skill_dots, "Muster default")
    free_pool = pool("free-dots", "Free dots", creation.free_dots, "Everyone")
    own = {
        s.id: s for s in character.own_skills if s.id not in rules.skills and s.head in rules.heads
    }
    skill_names = {
        **{k: s.name for k, s in rules.skills.items()},
        **{k: one_line(s.name) for k, s in own.items()},
    }
    head_names = {key: head.name for key, head in rules.heads.items()}
    background_names = {key: each.name for key, each in rules.backgrounds.items()}
    heads = {
        k: Line(HEAD, k, *found, ours=True)
        for k, found in lines(HEAD, head_names, character.heads, head_pool.total).items()
    }
    skills = {
        key: Line(SKILL, key, *found, own[key].head, own=True)
        if key in own
        else Line(SKILL, key, *found, rules.skills[key].head, ours=not rules.skills[key].named)
        for key, found in lines(SKILL, skill_names, character.skills, skill_pool.total).items()
    }
    backgrounds = {
        k: Line(BACKGROUND, k, *found)
        for k, found in lines(BACKGROUND, background_names, character.backgrounds, 0).items()
    }
    for line in skills.values():
        if line.dots and not heads[line.head].dots:
            fault = f"{line.value.label} needs a dot in {heads[line.head].value.label}."
            ledger.error(f"no-head:{line.id}", DOTS_STEP, fault, "Add one there.")
    if character.by_hand:
        return Allotment(heads, skills, backgrounds, None)

    for line in (*heads.values(), *skills.values()):
        if line.placed == TOP:
            message = f"A fifth dot in {line.value.label} is very rare. Ask the GM."
            ledger.warning(f"fifth-dot:{line.kind}:{line.id}", DOTS_STEP, message)
    groups = {HEAD: heads, SKILL: skills, BACKGROUND: backgrounds}
    budgets = Budgets(
        _left(head_pool, heads),
        _left(skill_pool, skills),
        Value("Free dots left", (*free_pool.parts, *_free_spending(rules, groups)), DOTS),
    )
    _check_budgets(ledger, rules, budgets)
    return Allotment(heads, skills, backgrounds, budgets)


def _left(pool: Value, lines: Mapping[str, Line]) -> Value:
    spent = (Part(line.value.label, -line.starting) for line in lines.values() if line.starting)
    return Value(f"{pool.label} left", (*pool.parts, *spent), DOTS)


def _free_spending(rules: Rules, groups: Mapping[str, Mapping[str, Line]]) -> list[Part]:
    parts = []
    for kind, lines in groups.items():
        price = getattr(rules.creation.prices, kind)
        if bought := sum(line.placed - line.starting for line in lines.values()):
            parts.append(Part(f"{count(bought, f'{kind} dot')} at {price}", -bought * price))
    return parts


def _check_budgets(ledger: Ledger, rules: Rules, budgets: Budgets) -> None:
    most = rules.creation.most_before_free_dots
    for kind, left in ((HEAD, budgets.heads), (SKILL, budgets.skills)):
        if left.total:
            message = (
                f"Place {count(left.total, 'starting dot')} in {kind}s, at most {most} in each."
            )
            ledger.missing(f"{kind}-dots-left", DOTS_STEP, message)
    if (free := budgets.free.total) < 0:
        fault = f"The free dots are overspent by {-free}."
        ledger.error("free-dots-overspent", DOTS_STEP, fault, "Take some back.", -free)
    elif free:
        message = f"{count(free, 'free dot')} left, for backgrounds, heads or skills."
        ledger.warning("free-dots-left", BACKGROUNDS_STEP, message)
