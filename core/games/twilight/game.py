"""Twilight: 2000, as the shared code sees it."""

import random
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from core.engine.names import USUAL_NAMES, suggest_name
from core.engine.roles import NATIONALITY, SquadChoice, nationality_choice
from core.game import CLOSING_STEPS, Game, Step
from core.games.twilight import LISTING
from core.games.twilight.creation import evaluation, fixed_values, term, youth
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import TwilightCharacter
from core.games.twilight.print import report
from core.games.twilight.rules import Rules

if TYPE_CHECKING:
    from core.games.twilight.play.playbook import TwilightPlaybook
    from core.games.twilight.print.description import TwilightDescription
    from core.houserules.mistakes import Mistake
    from core.sheet.cards import Card
    from core.sheet.tree import Tree


class Twilight(Game[TwilightCharacter, TwilightEvaluation, Rules]):
    id, title, credit, pitch = LISTING[:4]
    model = TwilightCharacter
    rules_model = Rules
    sheet_lines = 55
    sheet_pages = 2

    def steps(self, character: TwilightCharacter) -> tuple[Step, ...]:
        lived = (Step(youth.BACKGROUND_STEP, "Background"), Step(term.STEP, "Terms"))
        copied = (Step(evaluation.SERVICE_STEP, "Service"), Step(evaluation.SKILLS_STEP, "Skills"))
        return (
            Step(youth.ORIGIN_STEP, "Origin"),
            Step(youth.ATTRIBUTES_STEP, "Attributes"),
            *(copied if character.by_hand else lived),
            Step(evaluation.FINISHING_STEP, "Finishing"),
            Step(evaluation.CONTACTS_STEP, "Contacts"),
            *CLOSING_STEPS,
        )

    def suggest_name(self, character: TwilightCharacter, choices: random.Random) -> str:
        nationality = self.rules.nationalities.get(character.nationality or "")
        return suggest_name(
            nationality.names if nationality else USUAL_NAMES, choices, character.sex
        )

    @staticmethod
    def cross_check(rules: Rules) -> Iterable["Mistake"]:
        from core.games.twilight.cross_checks import find_mistakes

        return find_mistakes(rules)

    def evaluate(self, character: TwilightCharacter) -> TwilightEvaluation:
        return evaluation.evaluate(character, self.rules)

    def complete(self, character: TwilightCharacter) -> TwilightCharacter:
        from core.games.twilight.autofill.finish import finish

        return finish(character, self.rules)

    def fixable(self) -> list[str]:
        return [*self.rules.attributes, NATIONALITY]

    def fix_values(
        self, character: TwilightCharacter, values: Mapping[str, str]
    ) -> TwilightCharacter:
        return fixed_values.fix_values(character, self.rules, values)

    def squad_choices(self) -> Mapping[str, SquadChoice]:
        return nationality_choice(self.rules.nationalities)

    def playbook(self, now: TwilightEvaluation) -> "TwilightPlaybook":
        from core.games.twilight.play.playbook import TwilightPlaybook

        return TwilightPlaybook(now)

    def report_values(self, now: TwilightEvaluation) -> dict[str, Any]:
        return report.report_values(now)

    def tables(self) -> dict[str, Any]:
        return report.tables(self.rules)

    def describe(self, now: TwilightEvaluation) -> "TwilightDescription":
        from core.games.twilight.print.description import TwilightDescription

        return TwilightDescription(now)

    def sheet(self, now: TwilightEvaluation | None) -> "Tree":
        from core.games.twilight.print.sheet import Sheet

        return Sheet(now or self.evaluate(self.new()), blank=not now).tree()

    def card(self, now: TwilightEvaluation) -> "Card":
        from core.games.twilight.print.card import card

        return card(now)

    def reference(self) -> "Tree":
        from core.games.twilight.print.reference import reference

        return reference(self.rules)
