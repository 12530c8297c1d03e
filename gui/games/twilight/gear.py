"""The shared shop, with the choice of a personal weapon that draws the issued kit."""

from core.games.twilight.creation.edits import draw_kit
from core.games.twilight.creation.equipment import personal_weapons
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import TwilightCharacter
from gui.games.twilight import TwilightEditor
from gui.screens.build.gear import GearPage
from gui.widgets.fields import Combo
from gui.widgets.layout import row


class IssuePage(GearPage[TwilightCharacter, TwilightEvaluation]):
    def __init__(self, editor: TwilightEditor) -> None:
        super().__init__(editor)
        rules = editor.evaluation.rules
        if not editor.character.by_hand:
            self.hint.setText(
                "Pick a weapon under Your kit, then spend your pay. Stash what you cannot carry."
            )
        self.weapon = Combo("Personal weapon")
        self.weapon.view().setMinimumWidth(400)
        self.weapon.setPlaceholderText("Draw your free weapon and kit…")
        for key, option in personal_weapons(rules).items():
            self.weapon.addItem(f"{option.name} · {option.blurb}", key)
        self.weapon.activated.connect(
            lambda: editor.edit(
                "Draw the kit", lambda c: draw_kit(c, rules, self.weapon.currentData())
            )
        )
        self.weapon.setToolTip("Issued free, with magazines, Kevlar, grenades and a basic load.")
        self.kit_card.body.insertLayout(1, row(self.weapon, margins=(0, 0, 8, 2)))

    def refresh(self, now: TwilightEvaluation) -> None:
        super().refresh(now)
        self.weapon.setCurrentIndex(self.weapon.findData(now.character.personal_weapon or ""))
