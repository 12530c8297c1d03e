from core.games.gi.evaluation import GIEvaluation
from core.games.gi.model import GICharacter
from gui.editor import Editor
from gui.wizard.page import Page

GIEditor = Editor[GICharacter, GIEvaluation]
GIPage = Page[GICharacter, GIEvaluation]
