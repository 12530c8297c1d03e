import pytest

from core.character import edits
from core.character.model import Thing
from core.play import gear, trading
from tests.core.games.techno.test_creation import GAME, make
from tests.playing import set_track, track

pytestmark = pytest.mark.play
PISTOL, BOX = Thing(ware="pistol"), Thing(ware="pistol-ammo")


def pistols(character):
    return [gear.held(character, PISTOL, stashed=each) for each in (False, True)]


def test_changing_the_build_after_play_neither_doubles_gear_nor_leaves_it_behind():
    stashed = gear.move(make(wares=["pistol"]), PISTOL, 1, to_stash=True)
    assert pistols(edits.change_item(stashed, 0, count=0)) == [0, 0]
    both = edits.change_item(stashed, 0, stashed=True)
    assert pistols(both) == [0, 1]
    assert pistols(gear.move(both, PISTOL, 1, to_stash=False)) == [1, 0]
    lost = gear.add(make(wares=["pistol"]), PISTOL, -1)
    assert pistols(edits.change_item(lost, 0, stashed=True)) == [0, 0]


def test_a_box_gained_after_losing_a_half_empty_one_is_full():
    character = set_track(make(wares=["pistol", "pistol-ammo"]), "rounds:pistol", 2)
    character = gear.add(character, BOX, -1)
    character = trading.acquire(character, GAME.evaluate(character).kit, BOX, paid=False)
    meter = track(character, "rounds:pistol")
    assert (meter.amount, meter.note) == (2, "28 spare")
