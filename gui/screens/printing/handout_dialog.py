"""The print dialog for a GM's handout, which can be rolled again until it suits."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from core.engine.listing import Handout
from core.game import AnyGame
from core.generation.squads.seeds import new_seed
from core.output.pdf.options import Options
from core.sheet.handouts import BOTH, READERS
from gui.screens.printing.dialog import Outlet, PrintDialog
from gui.screens.printing.jobs import handout_subject
from gui.widgets.basics import Button, Label, caption
from gui.widgets.choices import Segments
from gui.widgets.fields import LineField
from gui.widgets.layout import add_to, column, grow, row

if TYPE_CHECKING:
    from core.sheet.tree import Tree

_LONGEST_SEED = 40


class HandoutDialog(PrintDialog):
    def __init__(
        self, window: QWidget, output: Outlet, game: AnyGame, handout: Handout, paper: str
    ) -> None:
        self._roll, self._reader = game.handouts()[handout.id], BOTH
        self.seed = seed = LineField("Seed")
        seed.setMaxLength(_LONGEST_SEED)
        seed.setText(new_seed())
        subject = handout_subject(handout.title, self._rolled, game.title)
        super().__init__(window, output, subject, Options(paper=paper))
        self.setWindowTitle(handout.title)
        self.readers = readers = Segments(READERS)
        seed.textChanged.connect(lambda: self._lay_out())
        readers.show_choice(BOTH)
        readers.picked.connect(self._print_for)
        again = Button("Roll again", lambda: seed.setText(new_seed()))
        choices = column(caption("Seed"), row(grow(seed), again), spacing=4)
        add_to(choices, Label("The same seed rolls the same again.", "small", wrap=True), 8)
        add_to(choices, caption("Pages for"), readers)
        add_to(choices, Label("The GM's secrets are on pages of their own.", "small", wrap=True), 8)
        self.controls.insertLayout(1, choices)

    def _rolled(self) -> "Tree":
        return self._roll(self.seed.text().strip(), self._reader)

    def _print_for(self, reader: str) -> None:
        self._reader = reader
        self.readers.show_choice(reader)
        self.preview.verticalScrollBar().setValue(0)
        self._lay_out()
