"""Choosing a template, and an attitude and temperament."""

from core.base.model import revise
from core.character import edits
from core.games.lfod.creation.evaluation import LfodEvaluation
from gui.games.lfod import LfodEditor, LfodPage
from gui.widgets.basics import caption
from gui.widgets.choices import ChoiceCards
from gui.widgets.layout import column


class TemplatePage(LfodPage):
    def __init__(self, editor: LfodEditor) -> None:
        hint = "It gives your starting skills. Point at one to see them."
        super().__init__(editor, "Choose a template", hint)
        self.templates = ChoiceCards(editor.evaluation.background.templates, across=2)
        self.templates.picked.connect(
            lambda key: editor.edit("Choose a template", lambda c: edits.choose(c, "template", key))
        )
        self.body.addWidget(self.templates)

    def refresh(self, now: LfodEvaluation) -> None:
        self.templates.show_options(now.background.templates, now.character.template)


class OutlookPage(LfodPage):
    def __init__(self, editor: LfodEditor) -> None:
        hint = "Pick one attitude and one temperament."
        super().__init__(editor, "How do you face the world?", hint)
        background = editor.evaluation.background
        self.attitudes = ChoiceCards(background.attitudes, across=3)
        self.attitudes.picked.connect(
            lambda key: editor.edit("Choose an attitude", lambda c: revise(c, attitude=key))
        )
        self.temperaments = ChoiceCards(background.temperaments, across=2)
        self.temperaments.picked.connect(
            lambda key: editor.edit("Choose a temperament", lambda c: revise(c, temperament=key))
        )
        for title, cards in (
            ("Attitude · a guide to playing the part", self.attitudes),
            ("Temperament · changes your dice in combat", self.temperaments),
        ):
            self.body.addLayout(column(2, caption(title), cards, spacing=6))

    def refresh(self, now: LfodEvaluation) -> None:
        self.attitudes.show_options(now.background.attitudes, now.character.attitude)
        self.temperaments.show_options(now.background.temperaments, now.character.temperament)
