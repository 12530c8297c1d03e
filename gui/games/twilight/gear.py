"""The shared shop, under the choice of a personal weapon that draws the issued kit."""

from core.games.twilight.edits import draw_kit
from core.games.twilight.equipment import personal_weapons
from core.games.twilight.evaluation import TwilightEvaluation
from core.games.twilight.model import TwilightCharacter
from gui.games.twilight import TwilightEditor
from gui.widgets.basics import Card, Label, caption, column, grow, row, wide
from gui.widgets.fields import Combo
from gui.wizard.gear import GearPage


class IssuePage(GearPage[TwilightCharacter, TwilightEvaluation]):
    def __init__(self, editor: TwilightEditor) -> None:
        super().__init__(editor)
        rules = editor.evaluation.rules
        if not editor.character.by_hand:
            self.hint.setText("Draw your kit, then spend your pay. Stash what you cannot carry.")
        self.weapon = wide(Combo("Personal weapon"), 390)
        self.weapon.setPlaceholderText("Choose your personal weapon…")
        for key, option in personal_weapons(rules).items():
            self.weapon.addItem(f"{option.name} · {option.blurb}", key)
        self.weapon.activated.connect(
            lambda: editor.edit(
                "Draw the kit", lambda c: draw_kit(c, rules, self.weapon.currentData())
            )
        )
        about = Label("With magazines, Kevlar, grenades and a basic load.", "small", wrap=True)
        words = column(caption("Issued free"), about, spacing=0)
        issue = Card(grow(row(words, self.weapon), words))
        issue.body.setContentsMargins(14, 7, 10, 7)
        self.body.insertWidget(0, issue)

    def refresh(self, now: TwilightEvaluation) -> None:
        super().refresh(now)
        self.weapon.setCurrentIndex(self.weapon.findData(now.character.personal_weapon or ""))
