import pytest

from tests.core.games.techno.test_creation import make
from tests.gui.screens.play_driver import Player, setting_row

pytestmark = pytest.mark.play


def test_a_short_fight_by_rock_paper_scissors(user):
    player = Player(user, make(wares=["pistol", "pistol-ammo", "body-patch"]))
    player.choose("attack:pistol")
    assert player.chance == "67%"
    assert setting_row(player.tab.roller.settings, "retests:firearms").buttons["1"].chance == "89%"
    user.press("Hand lost", player.tab.roller)
    assert player.result == "Miss"
    player.follow("Retest (1 dot): 67%")
    assert "how did rock-paper-scissors go" in user.visible_text()
    player.answer("Hand tied")
    assert player.result == "Hit"
    assert player.track("dots:firearms").box.field.text() == "2"
    assert player.track("rounds:pistol").box.field.text() == "11"

    player.choose("defend")
    player.set("their-skill", 4)
    player.roll()
    player.follow("Take the hit…")
    player.set("damage", 5)
    player.real_dice("6 2")
    assert player.status == "Badly Hurt, needs a doctor"
    assert "clean exit" in player.tab.result.lines.text()

    user.click(player.track("health").rungs.widgets["1"])
    assert player.tab.roller.name.text() == "Health"
    player.answer("5")
    assert player.track("essence").box.field.text() == "47"
    player.choose("patch:body-patch")
    player.roll()
    assert player.result == "Badly Hurt"
    player.choose("new-night")
    player.roll()
    assert (player.result, user.character.condition.spent) == ("1 dot back", {})
