"""The print dialog for a GM's handout, which can be rolled again until it suits."""

from PySide6.QtWidgets import QWidget

from core.base.steps import Steps
from core.engine.listing import Handout
from core.game import AnyGame
from core.generation.squads.seeds import new_seed
from core.output.pdf.options import Options, Printout
from core.output.pdf.printing import handout_job
from core.output.pdf.scripts import with_outlines
from core.sheet.handouts import BOTH, READERS
from gui.screens.printing.dialog import Outlet, PrintDialog
from gui.screens.printing.jobs import Subject
from gui.screens.printing.outlines import outline
from gui.widgets.basics import Button, Label, caption
from gui.widgets.choices import Segments
from gui.widgets.fields import LineField
from gui.widgets.layout import add_to, column, grow, row

_LONGEST_SEED = 40


class HandoutDialog(PrintDialog):
    def __init__(
        self, window: QWidget, output: Outlet, game: AnyGame, handout: Handout, paper: str
    ) -> None:
        roll, self._reader = game.handouts()[handout.id], BOTH
        self.seed = seed = LineField("Seed")
        seed.setMaxLength(_LONGEST_SEED)
        seed.setText(new_seed())

        def job(options: Options) -> Steps[Printout]:
            tree = roll(seed.text().strip(), self._reader)
            return with_outlines(handout_job(handout.title, tree, options, game.title), outline)

        super().__init__(window, output, Subject(handout.title, job), Options(paper=paper))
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

    def _print_for(self, reader: str) -> None:
        self._reader = reader
        self.readers.show_choice(reader)
        self.preview.verticalScrollBar().setValue(0)
        self._lay_out()
