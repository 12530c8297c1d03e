"""Dots in heads, skills and backgrounds, and what they cost."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import product

from core.base.explanations import Part, Value
from core.base.words import count, one_line
from core.engine.ledger import BY_HAND, Ledger
from core.engine.tables import source_of
from core.games.techno.model import BACKGROUND, HEAD, SKILL, TechnoCharacter
from core.games.techno.rules import DOTS, TOP, Prices, Rules

DOTS_STEP, BACKGROUNDS_STEP = "dots", "backgrounds"
PAST_EXPERIENCE = "Experience before play"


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
    # Those of the placed dots that past experience paid for, and the dots bought since in play.
    seasoned: int = 0
    grown: int = 0

    @property
    def dots(self) -> int:
        return self.value.total

    @property
    def built(self) -> int:
        return self.dots - self.grown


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

    @property
    def buyable(self) -> list[Line]:
        """What experience can buy: each head, and then its skills."""
        return [line for key, head in self.heads.items() for line in (head, *self.under(key))]


def _cover(placed: Mapping[str, int], pool: int, most: int) -> dict[str, int]:
    """Share the starting dots out: everyone's first dot, then seconds, then thirds."""
    covered = dict.fromkeys(placed, 0)
    for dot in range(1, most + 1):
        for key in placed:
            if pool and placed[key] >= dot:
                covered[key], pool = dot, pool - 1
    return covered


def _seasoned(
    placed: Mapping[str, Mapping[str, int]],
    covered: Mapping[str, Mapping[str, int]],
    prices: Prices,
    free: int,
    experience: int,
) -> Counter[tuple[str, str]]:
    """The dots that the free ones do not stretch to: the highest, and skills before heads."""
    cost = sum(
        prices.of(kind) * (sum(placed[kind].values()) - sum(covered[kind].values()))
        for kind in placed
    )
    owed, found = min(experience, cost - free), Counter[tuple[str, str]]()
    for dot, kind in product(range(TOP, 0, -1), (SKILL, HEAD)) if owed > 0 else ():
        for key, dots in placed[kind].items():
            if owed >= prices.of(kind) and dots >= dot > covered[kind][key]:
                found[kind, key] += 1
                owed -= prices.of(kind)
    return found


def evaluate_dots(ledger: Ledger, character: TechnoCharacter, rules: Rules) -> Allotment:
    creation, growth = rules.creation, character.growth
    past = 0 if character.by_hand else character.past_experience

    def pool(key: str, label: str, dots: int, source: str) -> Value:
        parts = [Part(source, dots)]
        return (
            Value(label, (), DOTS)
            if character.by_hand
            else ledger.value(key, label, parts, DOTS, most=999)
        )

    for_heads, for_skills = creation.head_dots, creation.skill_dots
    usual = Rules.standard().creation
    head_pool = pool(
        "head-dots", "Dots for heads", for_heads, source_of(for_heads, usual.head_dots)
    )
    skill_pool = pool(
        "skill-dots", "Dots for skills", for_skills, source_of(for_skills, usual.skill_dots)
    )
    free_pool = pool("free-dots", "Free dots", creation.free_dots, "Everyone")
    own = {
        s.id: s for s in character.own_skills if s.id not in rules.skills and s.head in rules.heads
    }
    known: dict[str, Collection[str]] = {
        HEAD: rules.heads,
        SKILL: [*rules.skills, *own],
        BACKGROUND: rules.backgrounds,
    }
    placed = {kind: _placed(ledger, character, kind, keys) for kind, keys in known.items()}
    starting = {HEAD: head_pool.total, SKILL: skill_pool.total, BACKGROUND: 0}
    covered = {
        kind: _cover(placed[kind], starting[kind], creation.most_before_free_dots)
        for kind in placed
    }
    seasoned = _seasoned(placed, covered, creation.prices, free_pool.total, past)

    def line(kind: str, key: str, name: str, head: str = "", *, ours: bool = False) -> Line:
        dots, first, earned = placed[kind][key], covered[kind][key], seasoned[kind, key]
        bought = BY_HAND if character.by_hand else f"Free dots, at {creation.prices.of(kind)} each"
        parts = {"Starting dots": first, bought: dots - first - earned, PAST_EXPERIENCE: earned}
        value = ledger.value(
            f"{kind}:{key}", name, [Part(*p) for p in parts.items() if p[1]], DOTS, most=TOP
        )
        since = {HEAD: growth.heads, SKILL: growth.skills}.get(kind, {})
        if grown := min(since.get(key, 0), TOP - value.total):
            value = replace(value, parts=(*value.parts, Part("Experience in play", grown)))
        is_own = kind == SKILL and key in own
        return Line(kind, key, value, dots, first, head, ours, is_own, earned, grown)

    heads = {key: line(HEAD, key, head.name, ours=True) for key, head in rules.heads.items()}
    skills = {k: line(SKILL, k, s.name, s.head, ours=not s.named) for k, s in rules.skills.items()}
    skills |= {key: line(SKILL, key, one_line(s.name), s.head) for key, s in own.items()}
    backgrounds = {key: line(BACKGROUND, key, each.name) for key, each in rules.backgrounds.items()}
    for skill in skills.values():
        if skill.built and not heads[skill.head].built:
            fault = f"{skill.value.label} needs a dot in {heads[skill.head].value.label}."
            ledger.error(f"no-head:{skill.id}", DOTS_STEP, fault, "Add one there.")
    if character.by_hand:
        return Allotment(heads, skills, backgrounds, None)

    for each in (*heads.values(), *skills.values()):
        if each.placed - each.seasoned == TOP:
            message = f"A fifth dot in {each.value.label} is very rare. Ask the GM."
            ledger.warning(f"fifth-dot:{each.kind}:{each.id}", DOTS_STEP, message)
    groups = {HEAD: heads, SKILL: skills, BACKGROUND: backgrounds}
    income = (*free_pool.parts, *([Part(PAST_EXPERIENCE, past)] if past else []))
    budgets = Budgets(
        _left(head_pool, heads),
        _left(skill_pool, skills),
        Value("Free dots left", (*income, *_free_spending(rules, groups)), DOTS),
    )
    _check_budgets(ledger, rules, budgets)
    over = creation.prices.background * sum(placed[BACKGROUND].values()) - free_pool.total
    if over > 0 and budgets.free.total >= 0:
        fault = "The backgrounds cost more than the free dots, and experience cannot buy them."
        ledger.error("backgrounds-overspent", BACKGROUNDS_STEP, fault, "Take some back.", over)
    return Allotment(heads, skills, backgrounds, budgets)


def _placed(
    ledger: Ledger, character: TechnoCharacter, kind: str, keys: Collection[str]
) -> dict[str, int]:
    stored: Mapping[str, int] = getattr(character, f"{kind}s")
    for key in stored:
        if key not in keys:
            fault = f"Dots are on “{key}”, which these rules do not have."
            ledger.error(f"unknown-{kind}:{key}", DOTS_STEP, fault, "Start over.")
    return {key: stored.get(key, 0) for key in keys}


def _left(pool: Value, lines: Mapping[str, Line]) -> Value:
    spent = (Part(line.value.label, -line.starting) for line in lines.values() if line.starting)
    return Value(f"{pool.label} left", (*pool.parts, *spent), DOTS)


def _free_spending(rules: Rules, groups: Mapping[str, Mapping[str, Line]]) -> list[Part]:
    parts = []
    for kind, lines in groups.items():
        price = rules.creation.prices.of(kind)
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
