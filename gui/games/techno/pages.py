"""Techno-Death's wizard pages, by step. Gear, identity and review are the shared ones."""

from core.games.techno.creation.dots import BACKGROUNDS_STEP, DOTS_STEP
from core.games.techno.creation.evaluation import CONCEPT_STEP
from gui.games.techno.backgrounds import BackgroundsPage
from gui.games.techno.concept import ConceptPage
from gui.games.techno.dots import DotsPage

PAGES = {CONCEPT_STEP: ConceptPage, DOTS_STEP: DotsPage, BACKGROUNDS_STEP: BackgroundsPage}
