"""The character's state: wounds, reserves and ammunition."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from core.play.tracks import Meter, Track
from gui.documents.editor import AnyEditor
from gui.screens.play.session import Session
from gui.screens.play.track_rows import TrackRow, make_row
from gui.widgets.basics import caption
from gui.widgets.layout import Card, column
from gui.widgets.rows import Rows

# Makes what a game draws at the head of the condition, such as a body to mark wounds on.
MakeDiagram = Callable[[AnyEditor, Session], TrackRow]


class _Group(Card):
    def __init__(self, session: Session, title: str) -> None:
        self.rows: Rows[str, TrackRow] = Rows(lambda key: make_row(session, session.tracks[key]))
        super().__init__(caption(title), self.rows, spacing=2, margins=(12, 7, 10, 5))


class ConditionPanel(QWidget):
    def __init__(self, session: Session, make_diagram: MakeDiagram | None) -> None:
        super().__init__()
        self._session = session
        self.diagram = make_diagram(session.editor, session) if make_diagram else None
        self.groups: Rows[str, _Group] = Rows(lambda title: _Group(session, title), 6)
        self.setLayout(column(*([self.diagram] if self.diagram is not None else []), self.groups))

    def refresh(self) -> None:
        groups: dict[str, list[Track]] = {}
        for track in self._session.tracks.values():
            if not (isinstance(track, Meter) and track.drawn):
                groups.setdefault(track.group, []).append(track)
        for card, tracks in zip(self.groups.show_keys(list(groups)), groups.values(), strict=True):
            for each in card.rows.show_keys([track.id for track in tracks]):
                each.refresh()
        if self.diagram:
            self.diagram.refresh()
