"""After the fight: its end, a new day, and experience."""

from core.base.words import listed
from core.character.edits import with_condition, with_growth
from core.games.gi.creation.evaluation import GIEvaluation, evaluate
from core.games.gi.model import HIGHEST_LEVEL, MOST_EXPERIENCE, GICharacter
from core.games.gi.play.harm import BE_MENDED
from core.play.actions import BETWEEN, Action, Outcome, Plan
from core.play.resets import END_FIGHT
from core.play.settings import Choice, Number, Picks, Setting

_FIGHT_OVER = {"initiative": 0, "points_spent": 0, "scatter": None, "stunned": False}
_USUAL_AWARD, _MOST_AWARD = 25, 999_999
_MOST_FIGURE = 9999


def with_endurance(now: GIEvaluation, after: GICharacter, result: str) -> Outcome:
    """Says so if the change to Endurance takes Health away, as that can put a character down."""
    vitals = evaluate(after, now.rules).vitals
    if vitals.left.total >= now.vitals.left.total:
        return Outcome(after, result)
    lines = [f"Endurance wears off: Health {now.vitals.left.text} to {vitals.left.text}."]
    return Outcome(
        after, result, "bad" if vitals.down else "", lines, [BE_MENDED] if vitals.down else []
    )


def rests(now: GIEvaluation) -> list[Action]:
    def action(key: str, name: str, summary: str, result: str, **changes: object) -> Action:
        after = with_condition(now.character, **_FIGHT_OVER, **changes)
        plan = Plan(summary, lambda _: with_endurance(now, after, result))
        verb = "End it" if key == END_FIGHT else "Start it"
        return Action(key, name, BETWEEN, lambda _: plan, verb=verb, shared=True)

    unused = now.character.condition.endurance == "ready"
    return [
        action(
            END_FIGHT,
            "End the fight",
            "Ends initiative, stuns and Endurance. Wounds stay.",
            "The fight is over",
            endurance="ready" if unused else "spent",
        ),
        action(
            "new-day",
            "New day",
            "Endurance can be used again. Wounds stay.",
            "A new day",
            endurance="ready",
            unconscious=False,
        ),
    ]


def with_experience(now: GIEvaluation, earned: int, result: str = "") -> Outcome:
    """`earned` is all that has been earned in play."""
    character = with_growth(now.character, experience=min(earned, MOST_EXPERIENCE))
    after = evaluate(character, now.rules)
    career = after.career
    to_next = career.to_next_level
    lines = [
        f"{career.experience.text} in all"
        + (f"; {to_next.text} more to level {career.level.total + 1}." if to_next else ".")
    ]
    if (gained := career.level.total - now.career.level.total) <= 0:
        return Outcome(character, result, lines=lines)
    return Outcome(
        character,
        f"Level {career.level.text}!",
        "good",
        [
            *filter(None, [result and f"{result}."]),
            *lines,
            f"Attacks need {gained} less.",
            *_gains(now, after),
        ],
    )


def _gains(before: GIEvaluation, after: GIEvaluation) -> list[str]:
    old, new = before.training, after.training
    pairs = [
        pair for key in new.held for pair in zip(old.chances[key], new.chances[key], strict=True)
    ]
    if old.martial_points and new.martial_points:
        pairs.append((old.martial_points, new.martial_points))
    lines = [f"{b.label}: {a.text} to {b.text}." for a, b in pairs if a.total != b.total]
    moves = [m.name for key, m in new.moves.items() if old.moves[key].closed and not m.closed]
    return [*dict.fromkeys(lines), *([f"Now within reach: {listed(moves)}."] if moves else [])]


def award(now: GIEvaluation) -> Action:
    counts_level = now.findings.switches["worth"] == "with-level"

    def plan(picks: Picks) -> Plan:
        parts = [picks.number("experience")]
        if picks.text("award") == "enemy":
            parts = [picks.number("enemy-health"), picks.number("enemy-damage")]
            parts += [picks.number("enemy-level")] if counts_level else []
        result = f"{sum(parts):,} experience"
        earned = now.character.growth.experience + sum(parts)
        fixed = now.character.adjustments.get("level")
        return Plan(
            f"{' + '.join(map(str, parts))} = {result}" if len(parts) > 1 else result,
            lambda _: with_experience(now, earned, result),
            caution="The GM has set the level, so it stays." if fixed and fixed.fixed else "",
        )

    enemy, weapons = ("award", ["enemy"]), "The highest damage of each weapon, added up."
    settings: list[Setting] = [
        Choice("award", "Award", {"amount": "An amount", "enemy": "An enemy"}),
        Number(
            "experience", "Experience", 1, _MOST_AWARD, _USUAL_AWARD, only_if=("award", ["amount"])
        ),
        Number("enemy-health", "Full Health", 0, _MOST_FIGURE, 20, only_if=enemy),
        Number("enemy-damage", "Top damage", 0, _MOST_FIGURE, 6, note=weapons, only_if=enemy),
        Number("enemy-level", "Their level", 1, HIGHEST_LEVEL, 1, only_if=enemy),
    ]
    blurb = "Each victor earns the whole worth of a defeated enemy, as its sheet or card gives it."
    return Action(
        "award", "Award experience", BETWEEN, plan, settings, blurb=blurb, verb="Award", shared=True
    )
