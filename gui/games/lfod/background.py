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
        super().__init__(editor, editor.game.rules.texts("steps.template"))
        self.templates = ChoiceCards(editor.evaluation.background.templates, across=2)
        picked = self.templates.picked
        editor.bind(picked, "Choose a template", lambda c, key: edits.choose(c, "template", key))
        self.add(self.templates)

    def refresh(self, now: LfodEvaluation) -> None:
        self.templates.show_options(now.background.templates, now.character.template)


class OutlookPage(LfodPage):
    def __init__(self, editor: LfodEditor) -> None:
        rules, background = editor.evaluation.rules, editor.evaluation.background
        super().__init__(editor, rules.texts("steps.outlook"))
        self.attitudes = attitudes = ChoiceCards(background.attitudes, across=3)
        self.temperaments = tempers = ChoiceCards(background.temperaments, across=2)
        editor.bind(attitudes.picked, "Choose an attitude", lambda c, key: revise(c, attitude=key))
        editor.bind(tempers.picked, "Choose a temperament", lambda c, k: revise(c, temperament=k))
        self.add(column(2, caption(rules.text("steps.attitude")), attitudes, spacing=6))
        self.add(column(2, caption(rules.text("steps.temperament")), tempers, spacing=6))

    def refresh(self, now: LfodEvaluation) -> None:
        self.attitudes.show_options(now.background.attitudes, now.character.attitude)
        self.temperaments.show_options(now.background.temperaments, now.character.temperament)
