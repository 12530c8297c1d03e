"""Opens the party view. Each fight is kept for as long as the window is open."""

from collections.abc import Sequence
from pathlib import Path

from core.base.sorting import alphabetical
from core.base.words import one_line
from core.play.party import Fight
from core.storage.roster import Entry
from core.storage.search import NOBODY, name_key
from gui.screens.navigation.services import Services
from gui.screens.party.party import Party
from gui.screens.party.screen import PartyScreen


class Parties:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._known: dict[frozenset[Path], Party] = {}

    def enter(self, entries: Sequence[Entry]) -> None:
        self._services.navigator.show(PartyScreen(self._services, self._party_of(entries)))

    def end_fights(self, paths: set[Path]) -> None:
        """Forget each fight that had nobody in it but these."""
        for known, party in self._known.items():
            if known <= paths:
                party.fight = Fight()

    def _party_of(self, entries: Sequence[Entry]) -> Party:
        """The same people find their fight as they left it, and so do they with latecomers."""
        documents = self._services.documents
        # Not in the roster's order, which each wound would change.
        entries = sorted(
            entries, key=lambda e: (e.character.game, alphabetical(e.character.title), e.path)
        )
        editors = [
            documents.editor_for(entry) for entry in documents.with_progress("Mustering", entries)
        ]
        paths = frozenset(editor.path for editor in editors)
        party = self._known.pop(paths, None)
        if not (party and set(party.editors.values()) == set(editors)):
            party = Party(editors, party.fight if party else self._joined(paths), documents)
            party.refused.connect(self._services.notice.tell)
        groups = {name_key(editor.character.group) for editor in editors}
        named = len(groups) == 1 and NOBODY not in groups
        party.title = one_line(editors[0].character.group) if named else "Party"
        self._known[paths] = party
        return party

    def _joined(self, paths: frozenset[Path]) -> Fight:
        """The latest fight that most of these are in, with whoever has the turn."""
        for known, party in reversed(self._known.items()):
            if party.fight.turn in paths and len(known & paths) * 2 > len(known):
                return party.fight
        return Fight()
