from core.games.twilight.evaluation import TwilightEvaluation
from core.games.twilight.model import TwilightCharacter
from gui.editor import Editor
from gui.wizard.page import Page

TwilightEditor = Editor[TwilightCharacter, TwilightEvaluation]
TwilightPage = Page[TwilightCharacter, TwilightEvaluation]
