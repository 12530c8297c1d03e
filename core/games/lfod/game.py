"""Live Free or Die, as the shared code sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from core.engine.roles import NATIONALITY, SquadChoice, nationality_choice
from core.game import CLOSING_STEPS, Game, Step
from core.games.lfod import LISTING
from core.games.lfod.creation import aptitudes, background, fixed_values, skills
from core.games.lfod.creation.evaluation import LfodEvaluation, evaluate
from core.games.lfod.model import LfodCharacter
from core.games.lfod.print import report
from core.games.lfod.rules import Rules

if TYPE_CHECKING:
    from core.games.lfod.play.playbook import LfodPlaybook
    from core.games.lfod.print.description import LfodDescription
    from core.sheet.cards import Card
    from core.sheet.tree import Tree


class LiveFreeOrDie(Game[LfodCharacter, LfodEvaluation, Rules]):
    id, title, credit, pitch = LISTING[:4]
    model = LfodCharacter
    rules_model = Rules
    sheet_lines = 52

    def steps(self, character: LfodCharacter) -> tuple[Step, ...]:
        return (
            Step(aptitudes.STEP, "Aptitudes"),
            Step(background.TEMPLATE_STEP, "Template"),
            Step(background.OUTLOOK_STEP, "Outlook"),
            Step(skills.STEP, "Skills"),
            *CLOSING_STEPS,
        )

    def evaluate(self, character: LfodCharacter) -> LfodEvaluation:
        return evaluate(character, self.rules)

    def complete(self, character: LfodCharacter) -> LfodCharacter:
        from core.games.lfod.autofill.finish import finish

        return finish(character, self.rules)

    def fixable(self) -> list[str]:
        return [*self.rules.aptitudes, "template", NATIONALITY]

    def fix_values(self, character: LfodCharacter, values: Mapping[str, str]) -> LfodCharacter:
        return fixed_values.fix_values(character, self.rules, values)

    def squad_choices(self) -> Mapping[str, SquadChoice]:
        return nationality_choice(self.rules.nationalities)

    def playbook(self, now: LfodEvaluation) -> "LfodPlaybook":
        from core.games.lfod.play.playbook import LfodPlaybook

        return LfodPlaybook(now)

    def report_values(self, now: LfodEvaluation) -> dict[str, Any]:
        return report.report_values(now)

    def tables(self) -> dict[str, Any]:
        return report.tables(self.rules)

    def describe(self, now: LfodEvaluation) -> "LfodDescription":
        from core.games.lfod.print.description import LfodDescription

        return LfodDescription(now)

    def sheet(self, now: LfodEvaluation | None) -> "Tree":
        from core.games.lfod.print.sheet import Sheet

        return Sheet(now or self.evaluate(self.new()), blank=not now).tree()

    def card(self, now: LfodEvaluation) -> "Card":
        from core.games.lfod.print.card import card

        return card(now)

    def reference(self) -> "Tree":
        from core.games.lfod.print.reference import reference

        return reference(self.rules)
