from core.games.lfod.evaluation import LfodEvaluation
from core.games.lfod.model import LfodCharacter
from gui.editor import Editor
from gui.wizard.page import Page

LfodEditor = Editor[LfodCharacter, LfodEvaluation]
LfodPage = Page[LfodCharacter, LfodEvaluation]
