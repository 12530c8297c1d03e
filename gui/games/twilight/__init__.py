"""Twilight: 2000's pages of the wizard, and its body diagram."""

from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import TwilightCharacter
from gui.documents.editor import Editor
from gui.screens.build.page import Page

TwilightEditor = Editor[TwilightCharacter, TwilightEvaluation]
TwilightPage = Page[TwilightCharacter, TwilightEvaluation]
