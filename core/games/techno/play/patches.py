"""Healing patches, and their daily limit."""

from dataclasses import replace

from core.base.words import count
from core.character.edits import with_condition
from core.games.techno.creation.evaluation import TechnoEvaluation, essence_cost
from core.games.techno.model import MOST_COUNTED
from core.games.techno.play.attempt import helpless
from core.games.techno.play.harm import regain_health
from core.games.techno.rules import CYBERWARE, TOP, Patch
from core.play import gear
from core.play.actions import Action, Outcome, Plan
from core.play.settings import Choice, Number, Picks, Setting
from core.play.thrower import Thrower

_USES = {"own": "Mine, on me", "theirs": "Another's", "given": "On another"}
# The state that a patch ends, and the one that it starts where there is none to end.
_CHANGES = {
    "disease": ("diseased", ""),
    "poison": ("poisoned", ""),
    "sedative": ("", "sedated"),
    "stimulant": ("sedated", "boosted"),
}


def medical_dots(now: TechnoEvaluation) -> int:
    return now.dots.skills["medical"].dots


def _effect(now: TechnoEvaluation, patch: Patch) -> tuple[Outcome, str]:
    """What it would do, and why it would do nothing."""
    condition = now.character.condition
    if patch.effect in _CHANGES:
        ends, starts = _CHANGES[patch.effect]
        ended = [ends] if ends and getattr(condition, ends) else []
        changes = dict.fromkeys(ended, False) | ({starts: True} if starts else {})
        words = [f"no longer {each}" for each in ended] + ([starts] if starts else [])
        result = ", and ".join(words).capitalize() or "Applied"
        return Outcome(
            with_condition(now.character, **changes), result, "", [f"{patch.blurb}."]
        ), ""
    in_net = patch.effect == "neural"
    outcome = regain_health(
        now, min(patch.level, condition.net_harm) if in_net else patch.level, in_net=in_net
    )
    wired = any(line.ware.category == CYBERWARE or essence_cost(line) for line in now.kit.lines)
    if patch.effect == "dermal" and not wired:
        return outcome, "It works only on someone with cyberware."
    if in_net and not condition.net_harm:
        return outcome, "No harm has been taken in the net."
    return outcome, "There is nothing to heal." if now.level == now.health.total else ""


def _patch_action(now: TechnoEvaluation, key: str, patch: Patch) -> Action:
    held, today = now.kit.carried(key), now.character.condition.patches_today
    use_note = "Another's patch is put on you. On another, one of yours goes on someone else."
    settings: list[Setting] = [
        Choice("use", "Patch", _USES, "own" if held else "theirs", note=use_note),
        Number(
            "medical",
            "Medical",
            0,
            TOP,
            0 if helpless(now) else medical_dots(now),
            note="Dots of whoever applies it.",
            only_if=("use", ["own", "theirs"]),
        ),
    ]

    def plan(picks: Picks) -> Plan:
        use, limit = picks.text("use"), 1 + picks.number("medical")
        lacking = "None is carried." if use != "theirs" and not held else ""
        left = [f"{held - 1} still carried."] if use != "theirs" else []
        if use == "given":
            lines = [f"They apply it as another's, with Medical {medical_dots(now)}.", *left]
            return Plan(
                "Uses one of yours on someone else",
                lambda _: Outcome(gear.use_up(now.character, key), "Applied", lines=lines),
                closed=lacking or helpless(now),
            )
        outcome, useless = _effect(now, patch)

        def run(_: Thrower) -> Outcome:
            after = with_condition(outcome.character, patches_today=min(today + 1, MOST_COUNTED))
            lines = [*outcome.lines, f"Patch {today + 1} of {limit} today.", *left]
            after = gear.use_up(after, key) if use == "own" else after
            return replace(outcome, character=after, lines=lines)

        enough = (
            f"Already {count(today, 'patch', 'patches')} today. Another takes Medical {today}, "
            "or a new day."
        )
        whose = "Your own" if use == "own" else "Someone else's"
        summary = f"{outcome.lines[0]} {whose} patch, number {today + 1} today."
        return Plan(summary, run, closed=lacking or useless or (enough if today >= limit else ""))

    blurb = f"{patch.colour.capitalize()}, level {patch.level}. {patch.blurb}."
    figure = f"×{held}" if held else ""
    return Action(
        f"patch:{key}",
        patch.name,
        "Patches",
        plan,
        settings,
        figure,
        blurb,
        "Apply",
        faint=not held,
    )


def patch_actions(now: TechnoEvaluation) -> list[Action]:
    return [_patch_action(now, key, patch) for key, patch in now.rules.patches.items()]
