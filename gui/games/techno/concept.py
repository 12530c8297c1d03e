"""Concept, Truth and Face."""

from collections.abc import Sequence

from core.base.model import revise
from core.games.techno.creation.evaluation import SELF, TechnoEvaluation
from gui.games.techno import TechnoEditor, TechnoPage
from gui.widgets.basics import Label
from gui.widgets.choices import OURS, Segments
from gui.widgets.fields import LineField
from gui.widgets.layout import STRETCH, Card, row

_ABOUT = {"concept": "what you do", "truth": "who you really are", "face": "who you show the world"}
_ACROSS = 4


class SelfCard(Card):
    def __init__(self, editor: TechnoEditor, field: str, suggestions: Sequence[str]) -> None:
        super().__init__(spacing=6)
        self._editor, self._field = editor, field
        self.text = LineField(SELF[field], "Your own words, or pick one below")
        self.text.textEdited.connect(lambda text: self._set(text, merge=field))
        self.body.addLayout(
            row(Label(SELF[field], "heading"), Label(_ABOUT[field], "muted"), STRETCH)
        )
        self.body.addWidget(self.text)
        self._suggestions = []
        for start in range(0, len(suggestions), _ACROSS):
            choices = Segments(
                {name: name for name in suggestions[start : start + _ACROSS]}, "small"
            )
            choices.picked.connect(self._set)
            self.body.addWidget(choices)
            self._suggestions.append(choices)

    def refresh(self) -> None:
        text = getattr(self._editor.character, self._field)
        self.text.show_text(text)
        for choices in self._suggestions:
            choices.show_choice(text)

    def _set(self, text: str, merge: str = "") -> None:
        self._editor.edit(
            f"Set the {SELF[self._field]}", lambda c: revise(c, **{self._field: text}), merge=merge
        )


class ConceptPage(TechnoPage):
    def __init__(self, editor: TechnoEditor) -> None:
        super().__init__(
            editor, "Who are you?", f"A few words for each. The suggestions are {OURS}s."
        )
        habits = editor.evaluation.rules.habits
        concepts = [concept.name for concept in habits.concepts.values()]
        suggestions = {"concept": concepts, "truth": habits.truths, "face": habits.faces}
        self.cards = {field: SelfCard(editor, field, suggestions[field]) for field in SELF}
        for card in self.cards.values():
            self.body.addWidget(card)

    def refresh(self, now: TechnoEvaluation) -> None:
        for card in self.cards.values():
            card.refresh()
