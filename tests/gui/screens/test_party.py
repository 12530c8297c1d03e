import pytest
from PySide6.QtCore import Qt

from core.base.model import revise
from core.registry import GAMES
from core.storage.format import dump_character
from tests.accessibility import clipped, unnamed, unreachable
from tests.gui.screens.play_driver import track_rows
from tests.gui.screens.roster_driver import CTRL, Clerk, people


class GM(Clerk):
    def __init__(self, user, game):
        super().__init__(user, people(game, "Ada", "Bo", "Cy", group="Patrol"))
        user.press("Patrol · 3")
        user.press("Party view")

    @property
    def screen(self):
        return self.user.screen

    @property
    def rows(self):
        return list(self.screen.table.rows.values())

    @property
    def order(self):
        return [row.name for row in self.rows]

    @property
    def place(self):
        return self.screen.round.text(), self.screen.whose.text()

    def kill(self, place):
        self.user.click(self.rows[place])
        self.user.click(track_rows(self.screen.member.condition)["wound"].rungs.widgets["killed"])


@pytest.fixture
def gm(user):
    return GM(user, "lfod")


@pytest.mark.parametrize("game", GAMES)
def test_a_hit_is_taken_saved_and_undone_in_a_small_window(user, game):
    user.window.resize(910, 480)
    gm = GM(user, game)
    before, name = gm.saved, gm.order[1]
    user.click(gm.rows[1])
    assert all(figure.accessibleDescription() for figure in gm.rows[1].figures)
    user.press("Take a hit", gm.screen.member)
    user.click(gm.screen.member.roller.go_button)
    assert [each.name for each in gm.saved.values() if each.play.log] == [name]
    assert (clipped(user.window), unnamed(user.window)) == ([], [])
    user.undo()
    assert gm.saved == before


def test_turns_pass_over_the_dead_and_undo_goes_back_through_everything(user, gm):
    first, second, third = gm.order
    user.press("Start the fight")
    gm.kill(1)
    user.press("Next turn")
    assert gm.place == ("Round 1", f"{third}’s turn · 1 out")
    user.key(Qt.Key.Key_T, CTRL)
    assert gm.place == ("Round 2", f"{first}’s turn · 1 out")
    for _ in range(3):
        user.undo()
    assert gm.place == ("Round 1", f"{first}’s turn")
    assert gm.screen.member.name.text() == second
    user.press("Redo")
    assert gm.saved[second].condition.wound == "killed"


def test_the_fight_keeps_its_place_through_the_play_tab_and_the_roster(user, gm):
    first, second, third = gm.order
    user.click(gm.rows[2])
    user.press("Move up")
    user.press("Start the fight")
    user.press("Next turn")
    user.press("Open the Play tab")
    assert user.character.name == third
    user.click(track_rows(user.screen.play_tab.condition)["wound"].rungs.widgets["wounded"])
    user.press("‹ Party")
    assert gm.rows[1].status.text == "Wounded"
    user.undo()
    assert gm.rows[1].status.text == "Unhurt"
    user.press("‹ Roster")
    user.press("Party view")
    assert (gm.order, gm.place) == ([first, third, second], ("Round 1", f"{third}’s turn"))
    user.press("Sort by the rules")
    assert gm.order == [first, second, third]


def test_a_latecomer_joins_the_fight_under_way(user, gm):
    user.press("Start the fight")
    place = gm.place
    user.press("‹ Roster")
    Clerk(user, people("lfod", "Di", group="Patrol"))
    user.press("Party view")
    assert (gm.order[3], gm.place) == ("Di", place)


def test_initiative_is_rolled_for_all_as_one_step(user):
    gm = GM(user, "gi")
    user.press("Roll initiative")
    rolled = [gm.saved[name].condition.initiative for name in gm.order]
    assert rolled == sorted(rolled, reverse=True)
    assert min(rolled) >= 1
    assert gm.place == ("Round 1", f"{gm.order[0]}’s turn")
    user.undo()
    assert {each.condition.initiative for each in gm.saved.values()} == {0}


def test_the_whole_party_is_reset_as_one_step(user, gm):
    gm.kill(0)
    gm.kill(1)
    user.press("Start the fight")
    user.press("Rest, experience, reset…")
    user.pick(user.form.choice, "Reset to fresh")
    user.press("Reset")
    assert gm.place == ("Before the fight", "3 characters")
    user.undo()
    assert gm.place == ("Round 1", f"{gm.order[2]}’s turn · 2 out")


def test_the_keyboard_reaches_everything_and_moves_a_member(user, gm):
    first, second, third = gm.order
    assert unreachable(user.window) == []
    assert user.screen.help_page == "roster.md"
    gm.rows[0].setFocus()
    user.key(Qt.Key.Key_Down)
    user.key(Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    assert gm.order == [first, third, second]


def test_a_member_changed_in_another_window_is_followed_and_not_split_in_two(gm, user):
    path, editor = next(iter(gm.screen.party.editors.items()))
    path.write_bytes(dump_character(revise(editor.character, name="Synced")))
    user.qtbot.waitUntil(lambda: "Synced" in gm.order)
    assert "changed outside this window" in user.notice
    gm.kill(gm.order.index("Synced"))
    assert editor.path == path


@pytest.mark.parametrize("game", GAMES)
def test_everyone_starts_with_a_full_gauge(user, game):
    assert [row.health for row in GM(user, game).rows] == [1, 1, 1]


def test_a_row_shows_health_and_rounds_at_a_glance(user, gm):
    place = next(place for place, row in enumerate(gm.rows) if row.rounds)
    row = gm.rows[place]
    user.click(row)
    tracks = track_rows(gm.screen.member.condition)
    weapon = next(each for key, each in tracks.items() if key.startswith("rounds:"))
    full = weapon.box.number
    user.click(weapon.box.fewer)
    assert f"{full - 1}/{full}" in row.accessibleName()
    user.click(tracks["wound"].rungs.widgets["wounded"])
    assert row.health == 0.5
    user.click(tracks["wound"].rungs.widgets["killed"])
    assert row.health == 0
