import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest

from core.character.model import Item
from gui.widgets.explain import ExplanationPopup
from tests.core.games.twilight.making import on_paper
from tests.gui.screens.play_driver import Player

pytestmark = pytest.mark.play


def soldier(**details):
    gear = [Item(ware="m177"), Item(ware="m177-ammo", count=2)]
    return on_paper({"rifle": 4}, name="Fred", str=8, con=7, gear=gear, **details)


def test_a_short_fight(user):
    player = Player(user, soldier())
    body = player.tab.condition.diagram
    player.choose("attack:m177")
    player.set("range", "close")
    assert player.chance == "75%"
    player.real_dice("4", "2", "11")
    assert player.result == "Hit: chest, 11 damage"

    player.choose("burst:m177")
    player.real_dice("6 5 1 1 1", "8", "3 3 3")
    assert player.result == "1 hit, 9 damage"
    assert player.track("rounds:m177").box.number == 24

    player.choose("take-a-hit")
    player.real_dice("5", "12")
    assert body.parts["left-arm"].accessibleName() == "Left arm: 18 of 30, 18 to go"
    user.click(body.parts["left-arm"])
    user.type(user.window.focusWidget(), "5")
    user.click(body.heal)
    assert body.about.text() == "Left arm 23 of 30"

    user.click(body.parts["head"])
    user.type(user.window.focusWidget(), "14")
    user.click(body.damage)
    assert (player.result, player.status) == ("Head lost", "Out of the fight")
    user.editor.undo_stack.undo()
    assert player.status == "Wounded"


def test_the_body_works_by_keyboard_and_honours_the_novice_rule(user):
    body = Player(user, soldier(switches={"novice": "on"})).tab.condition.diagram
    body.parts["head"].setFocus()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Space):
        QTest.keyClick(user.window.focusWidget(), key)
    user.type(user.window.focusWidget(), "35", enter=True)
    assert body.parts["left-arm"].accessibleName() == "Left arm: −5 of 30, 25 to go"


@pytest.mark.parametrize("typed", ["", "ten", "-3", "0", "99999999"])
def test_points_that_make_no_sense_change_nothing(user, typed):
    body = Player(user, soldier()).tab.condition.diagram
    user.click(body.parts["chest"])
    user.type(body.points, typed, enter=True)
    assert body.about.text().startswith("Type the points")
    assert not user.character.play.log


def test_a_parts_explanation_covers_none_of_the_diagram(user):
    body = Player(user, soldier()).tab.condition.diagram
    for part in body.parts.values():
        part.setFocus(Qt.FocusReason.TabFocusReason)
        user.settle()
        popup = user.window.findChild(ExplanationPopup)
        assert popup.isVisible()
        assert popup.owner is part
        assert not popup.geometry().intersects(
            QRect(body.mapTo(user.window, QPoint()), body.size())
        )
