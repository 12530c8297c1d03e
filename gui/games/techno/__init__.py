"""Techno-Death's pages of the wizard."""

from core.games.techno.creation.evaluation import TechnoEvaluation
from core.games.techno.model import TechnoCharacter
from gui.documents.editor import Editor
from gui.screens.build.page import Page

TechnoEditor = Editor[TechnoCharacter, TechnoEvaluation]
TechnoPage = Page[TechnoCharacter, TechnoEvaluation]
