"""The shop's list of wares: painted rows, so that a long catalogue stays quick."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core.explain import KILOGRAMS
from core.shop import Shop, Ware
from gui import theme
from gui.widgets.basics import plain_tooltip, styled
from gui.widgets.painting import CENTRE, RIGHT, Index, draw_box, draw_text

_ID = Qt.ItemDataRole.UserRole
_ROW_HEIGHT = 46
OURS_MARK = "*"


class Catalogue(QListWidget):
    bought = Signal(str)

    def __init__(self, shop: Shop) -> None:
        super().__init__()
        self.shop = shop
        # None where there is no budget.
        self.money_left: int | None = None
        styled(self, role="clear")
        self.setAccessibleName("Shop. Enter buys the selected item.")
        self.setItemDelegate(_WareRow(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(_ROW_HEIGHT // 2)

    def show_wares(self, ids: Sequence[str]) -> None:
        self.clear()
        for ware_id in ids:
            ware = self.shop.wares[ware_id]
            item = QListWidgetItem(f"{ware.name}, {self.shop.currency.text(ware.cost)}", self)
            item.setData(_ID, ware_id)
            item.setToolTip(plain_tooltip(describe_ware(ware)))
        self.setCurrentRow(0)

    def buy_current(self) -> None:
        if self.currentRow() >= 0:
            self.bought.emit(self.currentItem().data(_ID))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._click(event, anywhere=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._click(event, anywhere=True)

    def _click(self, event: QMouseEvent, *, anywhere: bool) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        on_button = buy_button(self.visualRect(index)).adjusted(-4, -8, 4, 8).contains(point)
        if (
            index.isValid()
            and event.button() == Qt.MouseButton.LeftButton
            and (anywhere or on_button)
        ):
            self.bought.emit(index.data(_ID))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.buy_current()
        else:
            super().keyPressEvent(event)


def buy_button(row: QRect) -> QRect:
    return QRect(row.right() - 47, row.center().y() - 12, 44, 26)


def describe_ware(ware: Ware) -> str:
    weight = KILOGRAMS.text(ware.grams)
    lines = [ware.name, *ware.details, weight]
    lines += [f"Muster default: {', '.join(ware.ours)}"] if ware.ours else []
    return "\n".join(filter(None, lines))


class _WareRow(QStyledItemDelegate):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self._catalogue = catalogue

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, _ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shop, left = self._catalogue.shop, self._catalogue.money_left
        ware = shop.wares[index.data(_ID)]
        area = QRectF(option.rect)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        too_dear = left is not None and ware.cost > left
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if focused or hovered:
            draw_box(painter, area, 6, theme.ACCENT_SOFT, theme.METER if focused else "")
        top = QRectF(area.left() + 8, area.top() + 4, area.width() - 64, 20)
        bottom = top.translated(0, 18)
        small = theme.font(12)
        colour = theme.MUTED if too_dear else theme.INK
        name = ware.name + f" {OURS_MARK}" * bool(ware.ours)
        draw_text(painter, top.adjusted(0, 0, -68, 0), name, theme.font(), colour)
        draw_text(painter, bottom.adjusted(0, 0, -50, 0), ware.facts, small, theme.MUTED)
        price_font = theme.font(13, bold=not too_dear)
        draw_text(painter, top, shop.currency.text(ware.cost), price_font, colour, RIGHT)
        draw_text(painter, bottom, KILOGRAMS.text(ware.grams), small, theme.MUTED, RIGHT)
        button = QRectF(buy_button(option.rect))
        draw_box(painter, button, 6, theme.CARD, theme.LINE if too_dear else theme.ACCENT)
        label_colour = theme.MUTED if too_dear else theme.ACCENT
        draw_text(painter, button, "Add", price_font, label_colour, CENTRE)
        painter.restore()
