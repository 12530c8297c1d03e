"""Live Free or Die's wizard pages, by step. Gear, identity and review are the shared ones."""

from core.games.lfod.creation import aptitudes, background, skills
from gui.games.lfod.aptitudes import AptitudesPage
from gui.games.lfod.background import OutlookPage, TemplatePage
from gui.games.lfod.skills import SkillsPage

PAGES = {
    aptitudes.STEP: AptitudesPage,
    background.TEMPLATE_STEP: TemplatePage,
    background.OUTLOOK_STEP: OutlookPage,
    skills.STEP: SkillsPage,
}
