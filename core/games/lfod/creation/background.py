"""Template, attitude and temperament: which are open, and what is wrong with those chosen."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.base.explanations import Explanation
from core.base.problems import Option
from core.base.words import listed
from core.engine.ledger import Ledger
from core.games.lfod.creation.aptitudes import Aptitudes, describe_needs, unmet
from core.games.lfod.model import LfodCharacter
from core.games.lfod.rules import Attitude, Rules, Temperament, Template

TEMPLATE_STEP = "template"
OUTLOOK_STEP = "outlook"


@dataclass(frozen=True)
class Background:
    template: Template | None
    attitude: Attitude | None
    temperament: Temperament | None
    templates: Mapping[str, Option]
    attitudes: Mapping[str, Option]
    temperaments: Mapping[str, Option]


def evaluate_background(
    ledger: Ledger, character: LfodCharacter, rules: Rules, aptitudes: Aptitudes
) -> Background:
    templates = {k: t.under(ledger.switches["chapter"]) for k, t in rules.templates.items()}
    template = templates.get(character.template or "")

    def closed(needs: Mapping[str, str]) -> str:
        failed = unmet(rules, aptitudes, needs)
        return f"Needs {describe_needs(rules, failed)}" if failed else ""

    template_options = {
        key: Option(
            key,
            each.name,
            each.blurb,
            "" if character.by_hand else _template_facts(each),
            closed(each.needs),
            ours=listed(each.ours),
            detail=_template_detail(rules, each),
        )
        for key, each in templates.items()
    }
    attitude_options = {
        key: Option(key, each.name, each.blurb, closed=_attitude_closed(template, key))
        for key, each in rules.attitudes.items()
    }
    temperament_options = {
        key: Option(key, each.name, each.blurb, each.effects, closed(each.needs))
        for key, each in rules.temperaments.items()
    }
    ledger.check_choice(TEMPLATE_STEP, "template", character.template, template_options)
    ledger.check_choice(OUTLOOK_STEP, "attitude", character.attitude, attitude_options)
    ledger.check_choice(OUTLOOK_STEP, "temperament", character.temperament, temperament_options)
    return Background(
        template,
        rules.attitudes.get(character.attitude or ""),
        rules.temperaments.get(character.temperament or ""),
        template_options,
        attitude_options,
        temperament_options,
    )


def _attitude_closed(template: Template | None, attitude_id: str) -> str:
    if template and template.attitudes and attitude_id not in template.attitudes:
        return f"Does not suit a {template.name}"
    return ""


def _template_facts(template: Template) -> str:
    facts = [
        f"{len(template.skills) + len(template.trades[0])} skills",
        f"{template.extra_dice} dice to spend",
    ]
    return " · ".join(facts + ([f"+{template.credits} credits"] if template.credits else []))


def _template_detail(rules: Rules, template: Template) -> Explanation:
    rows = [(rules.skills[key].name, str(dice)) for key, dice in template.skills.items()]
    rows += [(f"A {template.trade_name} that you name", str(d)) for d in template.trades[0]]
    rows.append(("Coolness Under Fire", str(template.coolness)))
    needs = f"Needs {describe_needs(rules, template.needs)}." if template.needs else "Open to all."
    return Explanation(f"{template.name}: starting dice", tuple(rows), needs)
