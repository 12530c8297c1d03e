"""G.I.'s pages of the wizard, and its grenade chart."""

from core.games.gi.creation.evaluation import GIEvaluation
from core.games.gi.model import GICharacter
from gui.documents.editor import Editor
from gui.screens.build.page import Page

GIEditor = Editor[GICharacter, GIEvaluation]
GIPage = Page[GICharacter, GIEvaluation]
