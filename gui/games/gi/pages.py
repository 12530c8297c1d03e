"""G.I.'s wizard pages, by step. Gear, identity and review are the shared ones."""

from core.games.gi.creation import career, scores, training
from gui.games.gi.career import ClassPage
from gui.games.gi.scatter import ScatterChart
from gui.games.gi.scores import ScoresPage
from gui.games.gi.training import ProficienciesPage, TrainingPage

PAGES = {
    scores.STEP: ScoresPage,
    career.STEP: ClassPage,
    training.PROFICIENCIES_STEP: ProficienciesPage,
    training.TRAINING_STEP: TrainingPage,
}
DIAGRAM = ScatterChart
