"""The shared shop, with the choice of a personal weapon that draws the issued kit."""

from core.games.twilight.creation.edits import draw_kit
from core.games.twilight.creation.equipment import is_personal_weapon
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.model import TwilightCharacter
from gui.games.twilight import TwilightEditor
from gui.screens.build.gear import GearPage
from gui.widgets.basics import plain_tooltip
from gui.widgets.fields import Combo
from gui.widgets.layout import row


class IssuePage(GearPage[TwilightCharacter, TwilightEvaluation]):
    def __init__(self, editor: TwilightEditor) -> None:
        super().__init__(editor)
        rules = editor.evaluation.rules
        personal = {key: w for key, w in rules.weapons.items() if is_personal_weapon(rules, key)}
        weapons = {key: f"{weapon.name} · {weapon.facts}" for key, weapon in personal.items()}
        self.weapon = Combo("Personal weapon", weapons, prompt="Draw your free weapon and kit…")
        self.weapon.view().setMinimumWidth(400)
        editor.bind(self.weapon.picked, "Draw the kit", lambda c, key: draw_kit(c, rules, key))
        things = ["magazines", *(rules.shop.wares[key].name for key in rules.creation.issued)]
        self.weapon.setToolTip(plain_tooltip(rules.text("steps.issue", things=things)))
        self.kit_card.body.insertLayout(1, row(self.weapon, margins=(0, 0, 8, 2)))

    def refresh(self, now: TwilightEvaluation) -> None:
        super().refresh(now)
        self.weapon.choose(now.character.personal_weapon)
