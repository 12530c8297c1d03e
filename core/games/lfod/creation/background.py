"""Template, attitude and temperament: which are open, and what is wrong with those chosen."""

from collections.abc import Mapping

from core.base.explanations import Explanation
from core.base.problems import Option
from core.base.words import joined, listed
from core.games.lfod.creation.aptitudes import Aptitudes, describe_needs, unmet
from core.games.lfod.model import LfodLedger
from core.games.lfod.rules import Rules, Template

TEMPLATE_STEP = "template"
OUTLOOK_STEP = "outlook"


class Background:
    def __init__(self, ledger: LfodLedger, aptitudes: Aptitudes) -> None:
        character, rules = ledger.character, ledger.rules
        templates = {k: t.under(ledger.switches["chapter"]) for k, t in rules.templates.items()}
        self.template = templates.get(character.template or "")
        self.attitude = rules.attitudes.get(character.attitude or "")
        self.temperament = rules.temperaments.get(character.temperament or "")

        def closed(needs: Mapping[str, str]) -> str:
            failed = unmet(rules, aptitudes, needs)
            return f"Needs {describe_needs(rules, failed)}" if failed else ""

        self.templates = {
            key: Option(
                key,
                each.name,
                each.blurb,
                facts="" if character.by_hand else _template_facts(each),
                closed=closed(each.needs),
                ours=listed(each.ours),
                detail=_template_detail(rules, each),
            )
            for key, each in templates.items()
        }
        self.attitudes = {
            key: Option(key, each.name, each.blurb, closed=_attitude_closed(self.template, key))
            for key, each in rules.attitudes.items()
        }
        self.temperaments = {
            key: Option(key, each.name, each.blurb, facts=each.effects, closed=closed(each.needs))
            for key, each in rules.temperaments.items()
        }
        ledger.check_choice(TEMPLATE_STEP, "template", character.template, self.templates)
        ledger.check_choice(OUTLOOK_STEP, "attitude", character.attitude, self.attitudes)
        ledger.check_choice(OUTLOOK_STEP, "temperament", character.temperament, self.temperaments)


def _attitude_closed(template: Template | None, attitude_id: str) -> str:
    if template and template.attitudes and attitude_id not in template.attitudes:
        return f"Does not suit a {template.name}"
    return ""


def _template_facts(template: Template) -> str:
    skills = len(template.skills) + len(template.trades[0])
    credits = f"+{template.credits} credits" if template.credits else ""
    return joined([f"{skills} skills", f"{template.extra_dice} dice to spend", credits])


def _template_detail(rules: Rules, template: Template) -> Explanation:
    rows = [(rules.skills[key].name, str(dice)) for key, dice in template.skills.items()]
    rows += [(f"A {template.trade_name} that you name", str(d)) for d in template.trades[0]]
    rows.append(("Coolness Under Fire", str(template.coolness)))
    needs = f"Needs {describe_needs(rules, template.needs)}." if template.needs else "Open to all."
    return Explanation(f"{template.name}: starting dice", tuple(rows), needs)
