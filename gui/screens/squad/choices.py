"""The row of choices above a squad: who, how good, how many, and the seed."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.engine.roles import MIXED, QUALITIES
from core.game import AnyGame
from core.generation.characters import Order
from core.generation.squads.lineup import LARGEST_SIZE, USUAL_SIZE, Lineup
from gui.widgets.basics import plain_tooltip
from gui.widgets.fields import Combo, LineField
from gui.widgets.form import labelled
from gui.widgets.layout import column, panel, row
from gui.widgets.number_box import NumberBox
from gui.widgets.rows import Rows

_SQUAD, _ROLE = "squad:", "role:"
_QUALITIES = {MIXED: "Mixed", **{str(key): name for key, name in QUALITIES.items()}, "": "Starting"}
_FIELD_HEIGHT = 34


def _offer(combo: Combo, options: Mapping[str, str], chosen: str) -> None:
    if [(combo.itemData(n), combo.itemText(n)) for n in range(combo.count())] != [*options.items()]:
        combo.clear()
        for key, name in options.items():
            combo.addItem(name, key)
    combo.setCurrentIndex(max(0, combo.findData(chosen)))


def suited(game: AnyGame, order: Order | None) -> Order:
    """As much of an order as this game has; by default, its first squad."""
    order = order or Order(quality=MIXED, squad=next(iter(game.squads), ""))
    role, squad = order.role if order.role in game.roles else "", order.squad
    if (order.role and not role) or (squad and squad not in game.squads):
        squad = next(iter(game.squads), "")
    choices = game.squad_choices()
    pins = {k: v for k, v in order.pins.items() if k in choices and v in choices[k].options}
    return Order(role, order.quality, pins=pins, npc=True, squad=squad)


class _PinChoice(QWidget):
    def __init__(self, label: str) -> None:
        super().__init__()
        self.combo = Combo(label)
        self.setLayout(column(labelled(label, self.combo)))


class SquadChoices(QWidget):
    ordered = Signal()
    seeded = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.who, self.quality = Combo("Squad or role"), Combo("Quality")
        self.number = NumberBox("How many")
        self.number.setFixedHeight(_FIELD_HEIGHT)
        self.number.show_number(USUAL_SIZE, 1, LARGEST_SIZE)
        self.number.picked.connect(self._take_number)
        self.seed = LineField("Seed")
        self.seed.editingFinished.connect(self._take_seed)
        self.pins: Rows[tuple[str, str], _PinChoice] = Rows(self._pin_choice, across=1)
        for combo in (self.who, self.quality):
            combo.activated.connect(self.ordered)
        self._row = row(
            labelled("Squad or role", self.who),
            labelled("Quality", self.quality),
            panel(column(labelled("How many", self.number))),
            self.pins,
            labelled("Seed", self.seed),
            spacing=14,
        )
        for place, share in enumerate((5, 3, 0, 4, 4)):
            self._row.setStretch(place, share)
        self.setLayout(self._row)

    @property
    def order(self) -> Order:
        who = self.who.currentData() or ""
        pins = {key: each.combo.currentData() for (key, _), each in self.pins.widgets.items()}
        return Order(
            role=who.removeprefix(_ROLE) if who.startswith(_ROLE) else "",
            quality=self.quality.currentData(),
            pins={key: chosen for key, chosen in pins.items() if chosen},
            npc=True,
            squad=who.removeprefix(_SQUAD) if who.startswith(_SQUAD) else "",
        )

    def show_order(self, game: AnyGame, order: Order) -> None:
        squads = {_SQUAD + key: f"Squad: {each.name}" for key, each in game.squads.items()}
        roles = {_ROLE + key: each.name for key, each in game.roles.items()}
        chosen = _SQUAD + order.squad if order.squad else _ROLE + order.role
        _offer(self.who, {**squads, **roles, _ROLE: "Anybody"}, chosen)
        entry = game.squads.get(order.squad) or game.roles.get(order.role)
        self.who.setToolTip(plain_tooltip(entry.blurb if entry else ""))
        _offer(self.quality, _QUALITIES, order.quality)
        choices = game.squad_choices()
        usual = game.squads[order.squad].pins if order.squad in game.squads else {}
        shown = self.pins.show_keys([(key, choice.label) for key, choice in choices.items()])
        for (key, choice), field in zip(choices.items(), shown, strict=True):
            own = choice.options.get(usual.get(key, ""))
            first = f"The squad's: {own}" if own else "As it comes"
            _offer(field.combo, {"": first, **choice.options}, order.pins.get(key, ""))

    def show_lineup(self, lineup: Lineup) -> None:
        self.show_order(lineup.game, lineup.order)
        size = len(lineup.members)
        self.number.show_number(size, max(1, size - len(lineup.loose)), LARGEST_SIZE)
        if not self.seed.isModified():
            self.seed.setText(str(lineup.seed))
            self.seed.setCursorPosition(0)

    def _pin_choice(self, key: tuple[str, str]) -> _PinChoice:
        choice = _PinChoice(key[1])
        choice.combo.activated.connect(self.ordered)
        return choice

    def _take_number(self, number: int) -> None:
        self.number.show_number(number, 1, LARGEST_SIZE)
        self.ordered.emit()

    def _take_seed(self) -> None:
        if self.seed.isModified():
            self.seed.setModified(False)
            self.seeded.emit(self.seed.text())
