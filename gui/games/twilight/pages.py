"""Twilight: 2000's wizard pages, by step."""

from typing import TYPE_CHECKING

from core.engine.shop import GEAR_STEP
from core.games.twilight.creation import evaluation, term, youth
from gui.games.twilight import TwilightEditor
from gui.games.twilight.attributes import AttributesPage
from gui.games.twilight.contacts import ContactsPage
from gui.games.twilight.finishing import FinishingPage
from gui.games.twilight.from_paper import PaperSkillsPage, ServicePage
from gui.games.twilight.gear import IssuePage
from gui.games.twilight.terms import TermsPage
from gui.games.twilight.youth import BackgroundPage, OriginPage

if TYPE_CHECKING:
    from gui.screens.play.session import Session
    from gui.screens.play.track_rows import TrackRow


def _body_diagram(editor: TwilightEditor, session: "Session") -> "TrackRow":
    # Imported here so that building a character does not wait on the rules of play.
    from gui.games.twilight.body import BodyDiagram

    return BodyDiagram(editor, session)


DIAGRAM = _body_diagram
PAGES = {
    youth.ORIGIN_STEP: OriginPage,
    youth.ATTRIBUTES_STEP: AttributesPage,
    youth.BACKGROUND_STEP: BackgroundPage,
    term.STEP: TermsPage,
    evaluation.SERVICE_STEP: ServicePage,
    evaluation.SKILLS_STEP: PaperSkillsPage,
    evaluation.FINISHING_STEP: FinishingPage,
    evaluation.CONTACTS_STEP: ContactsPage,
    GEAR_STEP: IssuePage,
}
