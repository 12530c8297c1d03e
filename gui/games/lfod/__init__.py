"""Live Free or Die's pages of the wizard."""

from core.games.lfod.creation.evaluation import LfodEvaluation
from core.games.lfod.model import LfodCharacter
from gui.documents.editor import Editor
from gui.screens.build.page import Page

LfodEditor = Editor[LfodCharacter, LfodEvaluation]
LfodPage = Page[LfodCharacter, LfodEvaluation]
