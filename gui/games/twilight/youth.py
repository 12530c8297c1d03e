"""Origin, and the skills picked up before seventeen."""

from core.base.model import revise
from core.character.edits import choose
from core.engine.names import SEXES
from core.games.twilight.creation import edits
from core.games.twilight.creation.evaluation import TwilightEvaluation
from core.games.twilight.creation.youth import background_options
from core.games.twilight.rules import LANGUAGE, language_of
from gui.games.twilight import TwilightEditor, TwilightPage
from gui.games.twilight.language import LanguageForm
from gui.widgets.basics import Button, Label, caption
from gui.widgets.choices import ChoiceCards, Segments
from gui.widgets.fields import LineField
from gui.widgets.form import labelled
from gui.widgets.layout import STRETCH, Card, column, grow, row


class OriginPage(TwilightPage):
    def __init__(self, editor: TwilightEditor) -> None:
        hint = "Pick a nationality and a sex. Nearly every career is open to all of them."
        super().__init__(editor, "Where are you from?", hint)
        self.nationalities = ChoiceCards(editor.evaluation.youth.nationalities, across=4)
        self.nationalities.picked.connect(lambda key: self._choose("nationality", key))
        self.sexes = Segments({sex: sex.capitalize() for sex in SEXES})
        self.sexes.picked.connect(lambda sex: self._choose("sex", sex))
        self.language = LineField("Native language")
        self.language.textEdited.connect(
            lambda text: editor.edit(
                "Type the native language",
                lambda c: revise(c, native_language=text),
                merge="native",
            )
        )
        sex = Card(
            caption("Sex"), self.sexes, Label("It changes only body weight.", "small"), spacing=4
        )
        free = Label("Level 10, free. Type another if you grew up with it.", "small")
        language = Card(labelled("Native language", self.language), free, spacing=4)
        self.body.addWidget(self.nationalities)
        self.body.addLayout(grow(row(sex, language), language))

    def refresh(self, now: TwilightEvaluation) -> None:
        self.nationalities.show_options(now.youth.nationalities, now.character.nationality)
        self.sexes.show_choice(now.character.sex)
        self.language.show_text(now.character.native_language)
        self.language.setPlaceholderText(
            now.youth.nationality.language if now.youth.nationality else ""
        )

    def _choose(self, field: str, value: str) -> None:
        self.editor.edit(f"Choose a {field}", lambda c: choose(c, field, value))


class BackgroundPage(TwilightPage):
    def __init__(self, editor: TwilightEditor) -> None:
        now = editor.evaluation
        creation = now.rules.creation
        hint = (
            f"Pick {creation.background_picks}. Each starts at level {creation.background_level}."
        )
        super().__init__(editor, "What did you learn growing up?", hint)
        self.picked = Label(role="figure")
        self.corner.addWidget(self.picked)
        self.corner.addWidget(Label(f"of {creation.background_picks} picked"))
        self.skills = ChoiceCards(background_options(now.character, now.rules, now.youth.native), 3)
        self.skills.picked.connect(self._toggle)
        self._clear = Button(
            "Clear the picks",
            lambda: editor.edit("Clear the background", lambda c: revise(c, background=())),
            "link",
        )
        self.body.addLayout(column(self.skills, row(self._clear, STRETCH)))

    def refresh(self, now: TwilightEvaluation) -> None:
        picks = now.character.background
        options = background_options(now.character, now.rules, now.youth.native)
        self.skills.show_options(options, *(LANGUAGE if language_of(key) else key for key in picks))
        over = len(picks) > now.rules.creation.background_picks
        self.picked.say(str(len(picks)), "bad" if over else "")
        self._clear.setVisible(bool(picks))

    def _toggle(self, key: str) -> None:
        rules = self.editor.evaluation.rules
        if key == LANGUAGE:
            key = next(filter(language_of, self.editor.character.background), "")
        if key:
            self.editor.edit(
                "Change the background", lambda c: edits.toggle_background(c, rules, key)
            )
        else:
            LanguageForm(
                self, self.editor, lambda c, skill: edits.toggle_background(c, rules, skill)
            )
