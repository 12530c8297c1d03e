"""What the window says, where it could be misread or cut off."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from core.base.errors import MusterError
from core.base.model import revise
from core.character.model import LONGEST_NOTES, CustomItem, GearChange, Item, Play
from core.registry import GAMES
from gui.widgets.form import Form
from tests.contract.test_window import open_character
from tests.core.character.test_portrait import MISTYPED
from tests.gui.screens.roster_driver import CTRL, people

[ADA] = people("lfod", "Ada")


def test_a_picture_is_a_portrait_whatever_its_name_and_elsewhere_gets_advice(user, tmp_path):
    photo = shutil.copy(MISTYPED, tmp_path / "download.jfif")
    user.drop(photo)
    assert "it is a picture; to make it a portrait, open a character" in user.notice
    open_character(user, ADA)
    user.drop(photo)
    assert user.character.portrait


def test_the_gear_step_weighs_the_gear_that_it_lists(user):
    rope, anvil = CustomItem(name="Rope", grams=2000), CustomItem(name="Anvil", grams=50_000)
    played = Play(gear=[GearChange(custom=anvil, carried=1)])
    open_character(user, revise(ADA, gear=[Item(custom=rope)], play=played))
    page = user.go("gear")
    assert [row.name.text() for row in page.rows.widgets.values()] == ["Rope"]
    assert page.load.text() == "2 kg"
    assert "The Play tab has the gear as it is now" in user.visible_text()


def test_legal_is_said_of_the_character_and_not_beside_the_paper(user):
    open_character(user, ADA)
    user.press("Print")
    user.qtbot.waitUntil(lambda: "1 page" in user.visible_text())
    assert "1 page. The character is legal." in user.visible_text()


@pytest.mark.parametrize("name", ["Maximiliana Featherstonehaugh " * 3, "W" * 80])
def test_a_long_heading_is_shown_whole(user, name):
    form = Form(user.window, f"Delete {name}?", "")
    form.ask("Close")
    user.settle()
    [heading] = [each for each in form.findChildren(QLabel) if each.text().startswith("Delete")]
    flags = Qt.TextFlag.TextWordWrap if heading.wordWrap() else 0
    needed = heading.fontMetrics().boundingRect(heading.rect(), flags, heading.text())
    assert needed.width() <= heading.width() <= form.width()
    assert needed.height() <= heading.height()


def test_notes_past_the_limit_are_refused_in_plain_words(user):
    open_character(user, revise(ADA, gm_notes="A spy."))
    field = user.go("identity").gm_notes
    QApplication.clipboard().setText("word " * (LONGEST_NOTES // 5))
    field.setFocus()
    user.key(Qt.Key.Key_V, CTRL)
    assert user.notice == "GM's notes: Muster keeps at most 500,000 characters"
    assert field.toPlainText() == user.character.gm_notes == "A spy."


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"quirk": "x" * 1001}, "Quirk: Muster keeps at most 1000 characters"),
        ({"gear": [Item(ware="akm")] * 2001}, "Gear: Muster keeps at most 2000 entries"),
        ({"gear": [{"ware": "akm", "count": 10_000}]}, "Gear: it can be at most 9999"),
    ],
)
def test_other_limits_are_in_plain_words_too(change, said):
    with pytest.raises(MusterError, match=f"^{said}$"):
        revise(GAMES["gi"].new(), **change)
