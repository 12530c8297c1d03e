"""What the referee changes for good: skills and rads."""

from core.base.errors import MusterError
from core.base.model import without
from core.games.twilight.creation.edits import language_skill
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import MOST_RADS, skill_key
from core.games.twilight.play.d12 import AS_THE_REFEREE_SAYS
from core.games.twilight.rules import LANGUAGE, TOP
from core.play.actions import Action, Downtime, Outcome, Plan
from core.play.effects import Grown, grows
from core.play.settings import Choice, Number, Picks, Words

_RADS = Number("rads", "Rads", least=1, most=MOST_RADS, default=10, note=AS_THE_REFEREE_SAYS)


def with_rads(now: TwilightEvaluation, total: int) -> Grown:
    return grows(now.character, rads=total - now.built_rads.total)


def take_rads(now: TwilightEvaluation) -> Action:
    def plan(picks: Picks) -> Plan:
        total = min(MOST_RADS, now.rads.total + picks[_RADS])
        summary = f"From {now.rads.total:,} to {total:,} rads"
        events = (with_rads(now, total), f"{summary}.")
        return Plan(summary, Outcome(f"{total:,} rads in all", "caution", events=events))

    blurb = now.rules.text("play.rads")
    return Downtime("take-rads", "Take rads", plan, verb="Add", settings=[_RADS], blurb=blurb)


def _with_level(now: TwilightEvaluation, skill_id: str, level: int) -> Grown:
    built = now.findings.values.get(skill_key(skill_id))
    gained = level - (built.total if built else 0)
    skills = without(now.character.growth.skills, skill_id)
    return grows(now.character, skills={**skills, skill_id: gained} if gained else skills)


def raise_skill(now: TwilightEvaluation) -> Action:
    rules, note = now.rules, now.rules.text("play.levels")
    names = {key: rules.skills[key].name for key in sorted(rules.skills, key=rules.skill_name)}
    skill = Choice("raised", "Skill", options={**names, LANGUAGE: "A language…"}, default="rifle")
    language = Words(LANGUAGE, "Language", prompt="Such as Polish", only_if=skill.at(LANGUAGE))
    levels = Number("levels", "Levels", least=-TOP, most=TOP, default=1, note=note)

    def plan(picks: Picks) -> Plan:
        if (skill_id := picks[skill]) == LANGUAGE:
            try:
                skill_id = language_skill(picks[language], now.languages)
            except MusterError as error:
                return Plan("A language", closed=str(error))
        name, held = rules.skill_name(skill_id), now.skills.get(skill_id)
        before = held.total if held else 0
        level = max(0, min(TOP, before + picks[levels]))
        events = (_with_level(now, skill_id, level), f"It was {before}.")
        stays = rules.text("play.stays", name=name, level=level, top=TOP) if level == before else ""
        outcome = Outcome(f"{name} {level}", "good", events=events)
        return Plan(f"{name} from {before} to {level}", outcome, closed=stays)

    name, settings, blurb = "Raise a skill", (skill, language, levels), rules.text("play.raise")
    return Downtime("raise-skill", name, plan, verb="Raise", settings=settings, blurb=blurb)
