"""What the referee changes for good: skills and rads."""

from core.base.errors import MusterError
from core.base.model import without
from core.character.edits import with_growth
from core.games.twilight.creation.edits import language_skill
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import MOST_RADS, TwilightCharacter, skill_key
from core.games.twilight.rules import LANGUAGE, TOP
from core.play.actions import BETWEEN, Action, Outcome, Plan
from core.play.settings import Choice, Number, Picks, Setting, Words


def with_rads(now: TwilightEvaluation, total: int) -> TwilightCharacter:
    return with_growth(now.character, rads=total - now.built_rads.total)


def take_rads(now: TwilightEvaluation) -> Action:
    def plan(picks: Picks) -> Plan:
        total = min(MOST_RADS, now.rads.total + picks.number("rads"))
        summary = f"From {now.rads.total:,} to {total:,} rads"
        result = f"{total:,} rads in all"
        return Plan(
            summary, lambda _: Outcome(with_rads(now, total), result, "caution", [f"{summary}."])
        )

    settings = [Number("rads", "Rads", 1, MOST_RADS, 10, note="As the referee says.")]
    blurb = "Rads add up for life. What they do is for the referee to say."
    return Action("take-rads", "Take rads", BETWEEN, plan, settings, "", blurb, "Add", shared=True)


def _with_level(now: TwilightEvaluation, skill_id: str, level: int) -> TwilightCharacter:
    built = now.findings.values.get(skill_key(skill_id))
    gained = level - (built.total if built else 0)
    skills = without(now.character.growth.skills, skill_id)
    return with_growth(now.character, skills={**skills, skill_id: gained} if gained else skills)


def raise_skill(now: TwilightEvaluation) -> Action:
    rules = now.rules

    def plan(picks: Picks) -> Plan:
        skill_id = picks.text("raised")
        if skill_id == LANGUAGE:
            try:
                skill_id = language_skill(picks.text(LANGUAGE), now.languages)
            except MusterError as error:
                return Plan("A language", lambda _: Outcome(now.character), closed=str(error))
        name, held = rules.skill_name(skill_id), now.skills.get(skill_id)
        before = held.total if held else 0
        level = max(0, min(TOP, before + picks.number("levels")))
        lines = [f"It was {before}."]
        return Plan(
            f"{name} from {before} to {level}",
            lambda _: Outcome(_with_level(now, skill_id, level), f"{name} {level}", "good", lines),
            closed=f"{name} would stay at {before}. Skills go from 0 to {TOP}."
            if level == before
            else "",
        )

    names = {key: rules.skills[key].name for key in sorted(rules.skills, key=rules.skill_name)}
    settings: list[Setting] = [
        Choice("raised", "Skill", {**names, LANGUAGE: "A language…"}, "rifle"),
        Words(LANGUAGE, "Language", "Such as Polish", only_if=("raised", [LANGUAGE])),
        Number("levels", "Levels", -TOP, TOP, 1, note="Below 0 takes levels back."),
    ]
    blurb = "When the referee awards it. The build stays as it was made."
    return Action(
        "raise-skill", "Raise a skill", BETWEEN, plan, settings, "", blurb, "Raise", shared=True
    )
