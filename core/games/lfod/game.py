"""Live Free or Die, as the shared code sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from core.evaluation import IDENTITY_STEP, REVIEW_STEP
from core.game import Game, Step
from core.games.lfod import aptitudes, autofill, background, pins, report, skills
from core.games.lfod.evaluation import LfodEvaluation, evaluate
from core.games.lfod.model import LfodCharacter
from core.games.lfod.rules import standard_rules
from core.shop import GEAR_STEP, Shop
from core.switches import Switch

if TYPE_CHECKING:
    from core.printing.layout import Band, Style


class LiveFreeOrDie(Game[LfodCharacter, LfodEvaluation]):
    id = "lfod"
    title = "Live Free or Die"
    credit = "Michael Singleton, 2000"
    pitch = "Resistance in an occupied America. Quick to build, deadly to play."
    model = LfodCharacter
    names = "american"
    steps = (
        Step(aptitudes.STEP, "Aptitudes"),
        Step(background.TEMPLATE_STEP, "Template"),
        Step(background.OUTLOOK_STEP, "Outlook"),
        Step(skills.STEP, "Skills"),
        Step(GEAR_STEP, "Gear"),
        Step(IDENTITY_STEP, "Identity"),
        Step(REVIEW_STEP, "Review"),
    )

    @property
    def switches(self) -> Mapping[str, Switch]:
        return standard_rules().switches

    @property
    def shop(self) -> Shop:
        return standard_rules().shop

    def evaluate(self, character: LfodCharacter) -> LfodEvaluation:
        return evaluate(character, standard_rules())

    def complete(self, character: LfodCharacter) -> LfodCharacter:
        return autofill.finish(character, standard_rules())

    def pin(self, character: LfodCharacter, values: Mapping[str, str]) -> LfodCharacter:
        return pins.pin(character, standard_rules(), values)

    def report_values(self, evaluation: LfodEvaluation) -> dict[str, Any]:
        return report.report_values(evaluation)

    def stat_block(self, evaluation: LfodEvaluation) -> list[tuple[str, str]]:
        return report.stat_block(evaluation)

    def tables(self) -> dict[str, Any]:
        return report.tables(standard_rules())

    def sheet(self, evaluation: LfodEvaluation | None, style: "Style") -> list["Band"]:
        # Imported here so that commands which print nothing do not load reportlab.
        from core.games.lfod.sheet import Sheet

        return Sheet(evaluation or self.evaluate(self.new()), style, blank=not evaluation).bands()
