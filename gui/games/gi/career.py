"""Class, starting level and experience."""

from PySide6.QtGui import QRegularExpressionValidator

from core.character import edits
from core.games.gi.creation import edits as gi_edits
from core.games.gi.creation.evaluation import GIEvaluation
from gui.games.gi import GIEditor, GIPage
from gui.widgets.basics import Label, caption
from gui.widgets.choices import ChoiceCards, Segments
from gui.widgets.fields import LineField
from gui.widgets.figures import FigureCards
from gui.widgets.form import labelled
from gui.widgets.layout import STRETCH, Card, column, row, wide


class ClassPage(GIPage):
    def __init__(self, editor: GIEditor) -> None:
        super().__init__(
            editor, "Choose a class", "Start at level 1 unless your GM says otherwise."
        )
        now = editor.evaluation
        self.classes = ChoiceCards(now.career.options, across=3)
        self.classes.picked.connect(
            lambda key: editor.edit(
                "Choose a class", lambda c: edits.choose(c, "character_class", key, pin="class")
            )
        )
        self.levels = Segments({str(n): str(n) for n in range(1, now.rules.top_level + 1)}, "score")
        self.levels.picked.connect(
            lambda level: editor.edit("Set the level", lambda c: gi_edits.set_level(c, int(level)))
        )
        self.experience = wide(LineField("Experience"), 150)
        self.experience.setValidator(QRegularExpressionValidator(r"\d{0,8}", self))
        self.experience.textEdited.connect(
            lambda text: editor.edit(
                "Type the experience",
                lambda c: gi_edits.set_experience(c, int(text) if text else None),
                merge="experience",
            )
        )
        self.figures, self.matrix = (
            FigureCards(across=4),
            FigureCards(across=now.rules.top_level, gutter=4),
        )
        level = column(caption("Starting level"), self.levels, spacing=4)
        self.body.addWidget(self.classes)
        self.body.addWidget(Card(row(level, STRETCH, labelled("Or experience", self.experience))))
        self.body.addWidget(self.figures)
        title = row(
            caption("Your row of the attack matrix"),
            Label("the roll that hits each level", "small"),
            STRETCH,
        )
        self.body.addLayout(column(title, self.matrix, spacing=4))

    def refresh(self, now: GIEvaluation) -> None:
        career, typed = now.career, now.character.experience
        self.classes.show_options(career.options, now.character.character_class)
        self.levels.show_choice(str(career.built_level))
        self.experience.setPlaceholderText(str(career.built_experience))
        self.experience.show_text("" if typed is None else str(typed))
        self.figures.show_values(
            list(
                filter(None, [career.level, career.experience, career.to_next_level, career.health])
            )
        )
        self.matrix.show_values(career.attack)
