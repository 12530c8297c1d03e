"""Techno-Death's wizard pages, by step."""

from core.engine.shop import GEAR_STEP
from core.games.techno.creation.dots import BACKGROUNDS_STEP, DOTS_STEP
from core.games.techno.creation.evaluation import CONCEPT_STEP, TechnoEvaluation
from core.games.techno.model import TechnoCharacter
from gui.games.techno import TechnoEditor
from gui.games.techno.backgrounds import BackgroundsPage
from gui.games.techno.concept import ConceptPage
from gui.games.techno.dots import DotsPage
from gui.screens.build.gear import GearPage


class TechnoGearPage(GearPage[TechnoCharacter, TechnoEvaluation]):
    def __init__(self, editor: TechnoEditor) -> None:
        super().__init__(editor)
        if not editor.character.by_hand:
            self.hint.setText(
                "Cyberware costs essence as well as money. A dot of Cash buys far more."
            )


PAGES = {
    CONCEPT_STEP: ConceptPage,
    DOTS_STEP: DotsPage,
    BACKGROUNDS_STEP: BackgroundsPage,
    GEAR_STEP: TechnoGearPage,
}
