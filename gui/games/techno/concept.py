"""Concept, Truth and Face."""

from collections.abc import Sequence
from functools import partial

from core.base.model import revise
from core.games.techno.creation.evaluation import SELF, TechnoEvaluation
from core.games.techno.model import TechnoCharacter
from gui.games.techno import TechnoEditor, TechnoPage
from gui.widgets.basics import Label
from gui.widgets.choices import Segments
from gui.widgets.fields import LineField
from gui.widgets.layout import STRETCH, Card, row

_ACROSS = 4


class SelfCard(Card):
    def __init__(self, editor: TechnoEditor, field: str, suggestions: Sequence[str]) -> None:
        super().__init__(spacing=6)
        self._editor, self._field = editor, field
        self.text = LineField(SELF[field], "Your own words, or pick one below")
        bind = partial(editor.bind, name=f"Set the {SELF[field]}", change=self._changed)
        bind(self.text.textEdited, merge=field)
        about = Label(editor.game.rules.texts("steps.self")[field], "muted")
        self.add(row(Label(SELF[field], "heading"), about, STRETCH), self.text)
        self._suggestions = []
        for start in range(0, len(suggestions), _ACROSS):
            names = suggestions[start : start + _ACROSS]
            choices = Segments({name: name for name in names}, "small")
            bind(choices.picked)
            self.add(choices)
            self._suggestions.append(choices)

    def refresh(self) -> None:
        text = getattr(self._editor.character, self._field)
        self.text.show_text(text)
        for choices in self._suggestions:
            choices.show_choice(text)

    def _changed(self, character: TechnoCharacter, text: str) -> TechnoCharacter:
        return revise(character, **{self._field: text})


class ConceptPage(TechnoPage):
    def __init__(self, editor: TechnoEditor) -> None:
        super().__init__(editor, editor.game.rules.texts("steps.concept"))
        habits = editor.evaluation.rules.habits
        concepts = [concept.name for concept in habits.concepts.values()]
        suggestions = {"concept": concepts, "truth": habits.truths, "face": habits.faces}
        self.cards = {field: SelfCard(editor, field, suggestions[field]) for field in SELF}
        self.add(*self.cards.values())

    def refresh(self, now: TechnoEvaluation) -> None:
        for card in self.cards.values():
            card.refresh()
