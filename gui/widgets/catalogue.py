"""The shop's list of wares."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from core.base.words import joined
from core.engine.shop import Shop, Ware
from gui.widgets import theme
from gui.widgets.choices import OURS
from gui.widgets.painted_list import PaintedList
from gui.widgets.painting import CENTRE, RIGHT, draw_box, draw_text

OURS_MARK = "*"


class Catalogue(PaintedList):
    def __init__(self, shop: Shop) -> None:
        super().__init__("Shop. Enter buys the selected item.", row_height=46)
        self._shop = shop
        # None where there is no budget.
        self.money_left: int | None = None
        self._too_dear: set[str] = set()

    def show_wares(self, ids: Sequence[str]) -> None:
        if list(ids) != self.keys:
            self.show_rows({key: describe_ware(self._shop, self._shop.wares[key]) for key in ids})

    def show_money(self, left: int | None) -> None:
        self.money_left, wares = left, self._shop.wares
        too_dear = {key for key in wares if left is not None and wares[key].cost > left}
        if too_dear != self._too_dear:
            self._too_dear = too_dear
            self.viewport().update()

    def picks(self, event: QMouseEvent, *, double: bool) -> bool:
        point = event.position().toPoint()
        button = buy_button(self.visualRect(self.indexAt(point)))
        return double or button.adjusted(-4, -8, 4, 8).contains(point)

    def paint_row(self, painter: QPainter, area: QRectF, key: str) -> None:
        ware = self._shop.wares[key]
        too_dear = key in self._too_dear
        top = QRectF(area.left() + 8, area.top() + 4, area.width() - 64, 20)
        bottom, small = top.translated(0, 18), theme.font(12)
        colour = theme.MUTED if too_dear else theme.INK
        name = ware.name + (f" {OURS_MARK}" if ware.ours else "")
        draw_text(painter, top.adjusted(0, 0, -68, 0), name, theme.font(), colour)
        draw_text(painter, bottom.adjusted(0, 0, -58, 0), ware.facts, small, theme.MUTED)
        price_font = theme.font(13, bold=not too_dear)
        draw_text(painter, top, self._shop.currency.text(ware.cost), price_font, colour, RIGHT)
        draw_text(painter, bottom, self._shop.burden(ware), small, theme.MUTED, RIGHT)
        button = QRectF(buy_button(area.toRect()))
        draw_box(painter, button, 6, theme.CARD, theme.LINE if too_dear else theme.ACCENT)
        ink = theme.MUTED if too_dear else theme.ACCENT
        draw_text(painter, button, "Add", price_font, ink, CENTRE)


def buy_button(row: QRect) -> QRect:
    return QRect(row.right() - 47, row.center().y() - 12, 44, 26)


def describe_ware(shop: Shop, ware: Ware) -> str:
    lines = [ware.name, *ware.details, shop.currency.text(ware.cost), shop.burden(ware)]
    lines += [f"{OURS}: {', '.join(ware.ours)}"] if ware.ours else []
    return joined(lines, "\n")
