from core.games.techno.evaluation import TechnoEvaluation
from core.games.techno.model import TechnoCharacter
from gui.editor import Editor
from gui.wizard.page import Page

TechnoEditor = Editor[TechnoCharacter, TechnoEvaluation]
TechnoPage = Page[TechnoCharacter, TechnoEvaluation]
