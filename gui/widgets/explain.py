"""Shows where a number comes from, on hover and on keyboard focus."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget
from shiboken6 import isValid

from core.base.explanations import Explanation, Value
from gui.widgets.basics import Label, styled
from gui.widgets.layout import column

# A widget's property: another widget, around it, that its explanation must not cover.
CLEAR_OF = "clearOf"
_HOVER_DELAY_MS = 280
_WATCH_MS = 60
_WIDTH = 290
_CARD_WIDTH = 310
_PADDING = 12
_MOST_ROWS = 20
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class ExplanationPopup(QFrame):
    """One for each window. It lies inside the window, so it is never off the screen."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        styled(self, role="dark")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.owner: QWidget | None = None
        self.explanation = Explanation("")
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._follow_owner)
        self._title = Label(role="strong", wrap=True)
        self._labels = Label()
        self._amounts = Label()
        self._amounts.setParent(self._labels)
        self._amounts.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        self._labels.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._note = Label(role="small", wrap=True)
        margins = (_PADDING, 9, _PADDING, 10)
        self.setLayout(column(self._title, self._labels, self._note, spacing=5, margins=margins))
        self.hide()

    def show_for(self, owner: QWidget, explanation: Explanation) -> None:
        self.owner, self.explanation = owner, explanation
        rows = list(explanation.rows)
        if len(rows) > _MOST_ROWS:
            rows[_MOST_ROWS - 1 :] = [(f"and {len(rows) - _MOST_ROWS + 1} more", "")]
        inner, metrics = _WIDTH - 2 * _PADDING, self._labels.fontMetrics()
        labels = []
        for label, amount in rows:
            room = inner - metrics.horizontalAdvance(amount) - 12
            labels.append(metrics.elidedText(label, Qt.TextElideMode.ElideRight, room))
        self._title.setText(explanation.title)
        self._labels.setText("\n".join(labels))
        self._labels.setVisible(bool(rows))
        self._amounts.setText("\n".join(amount for _, amount in rows))
        self._amounts.resize(inner, self._labels.sizeHint().height())
        self._note.say_or_hide(explanation.note)
        self.show()
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        self.move(self._place_near(owner))
        self.raise_()
        self._watch.start()

    def _follow_owner(self) -> None:
        """A widget gets no event when something above it scrolls, so its place is checked."""
        owner = self.owner if self.owner and isValid(self.owner) else None
        if self.isVisible() and owner and not owner.visibleRegion().isEmpty():
            self.move(self._place_near(owner))
        else:
            self._watch.stop()
            self.hide()

    def _place_near(self, owner: QWidget) -> QPoint:
        """Beside its owner, so that the controls under that stay in view."""
        window = self.window()
        owner = owner.property(CLEAR_OF) or owner
        corner = owner.mapTo(window, QPoint(0, 0))
        x, y = corner.x() + owner.width() + 6, corner.y() + min(owner.height(), 28)
        if owner.width() > _CARD_WIDTH and (page := owner.parentWidget()):
            # Clear of the cards next to it, which the user is about to compare it with.
            beyond = page.mapTo(window, QPoint(page.width() + 6, 0)).x()
            x = beyond if beyond + self.width() <= window.width() else x
        if x + self.width() > window.width():
            x = corner.x() - self.width() - 6
        return QPoint(max(4, x), max(4, min(y, window.height() - self.height() - 8)))


class _Explainer(QObject):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.explanation: Explanation | None = None
        self._delay = QTimer(self, singleShot=True, interval=_HOVER_DELAY_MS)
        self._delay.timeout.connect(self.show)
        owner.installEventFilter(self)

    def _owner_and_popup(self) -> tuple[QWidget | None, ExplanationPopup | None]:
        owner = self.parent()
        if not isinstance(owner, QWidget):
            return None, None
        return owner, owner.window().findChild(ExplanationPopup, options=_DIRECT)

    def is_showing(self) -> bool:
        owner, popup = self._owner_and_popup()
        return popup is not None and popup.isVisible() and popup.owner is owner

    def show(self) -> None:
        owner, popup = self._owner_and_popup()
        if owner and owner.isVisible() and self.explanation:
            (popup or ExplanationPopup(owner.window())).show_for(owner, self.explanation)
        else:
            self.hide()

    def hide(self) -> None:
        self._delay.stop()
        if self.is_showing() and (popup := self._owner_and_popup()[1]):
            popup.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Enter:
            self._delay.start()
        elif kind == QEvent.Type.FocusIn and isinstance(event, QFocusEvent):
            if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
                # A scroll area brings the widget into view only after it has focus.
                QTimer.singleShot(0, self, self.show)
        elif kind in _DISMISSING or (
            isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        ):
            self.hide()
        return False


_DISMISSING = (QEvent.Type.Leave, QEvent.Type.FocusOut, QEvent.Type.Hide, QEvent.Type.Wheel)


def explain(widget: QWidget, explanation: Explanation | None) -> None:
    """Give a widget its explanation, or update it, even while it shows."""
    explainer = widget.findChild(_Explainer, options=_DIRECT) or _Explainer(widget)
    if explanation != explainer.explanation:
        explainer.explanation = explanation
        widget.setAccessibleDescription(str(explanation or ""))
        if explainer.is_showing():
            explainer.show()


class Figure(Label):
    """A derived number, which can be tabbed to for its explanation."""

    def __init__(self, role: str = "figure") -> None:
        super().__init__(role=role)
        styled(self, explains="true")
        self._shown: object = None
        self.setIndent(0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.WhatsThisCursor)

    def show_value(self, value: Value, text: str | None = None, tone: str = "") -> None:
        # Most edits change few of the figures in view, and wording an explanation takes time.
        if (value, text, tone) != self._shown:
            self.show_explained(value.text if text is None else text, value.explain(), tone)
            self._shown = (value, text, tone)

    def show_left(self, left: Value) -> None:
        """What is left of a budget, as a bare number."""
        self.show_value(left, left.unit.number(left.total), "bad" if left.total < 0 else "")

    def setText(self, text: str) -> None:
        self._shown = None
        super().setText(text)

    def show_explained(self, text: str, explanation: Explanation, tone: str = "") -> None:
        self.say(text, tone)
        title = explanation.title
        self.setAccessibleName(title if text.casefold() in title.casefold() else f"{title}. {text}")
        explain(self, explanation)
