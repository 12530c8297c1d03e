import pytest
from icepool import Die, d

from core.base.dice import Dice
from core.character import edits
from core.character.model import CustomItem
from core.play.actions import Outcome
from core.play.ammunition import Fired
from core.play.damage import Damage
from core.play.effects import FollowUp, Spent, UsedUp, becomes
from core.play.record import Deed
from core.play.settings import Choice, Number, Picks
from tests.core.games.gi.making import make
from tests.playing import do, set_track, track

pytestmark = pytest.mark.play


def test_effects_are_applied_told_and_offered_in_order():
    character, rest = make(), FollowUp("Rest", "new-day")
    stunned = becomes(character, stunned=True, dead=False)
    spent = Spent(
        reserve="Points",
        amount=1,
        left=2,
        fields={"points_spent": 1},
        wording="{amount:point} spent, {left} left.",
        offer=rest,
    )
    done = Deed("test", "Test", Outcome("Done", events=["Why.", stunned, None, spent])).do(
        character
    )
    assert stunned.fields == {"stunned": True}
    assert (done.character.condition.stunned, done.character.condition.points_spent) == (True, 1)
    assert done.character.play.log[-1].lines == ("Why.", "1 point spent, 2 left.")
    assert done.then == [rest]


def test_the_last_round_is_fired_hit_or_miss_and_offers_a_reload():
    armed = set_track(make(wares=["ak47", "bullets"]), "rounds:ak47", 1)
    done = do(armed, "attack:ak47", {}, 1)
    [fired] = done.effects
    assert isinstance(fired, Fired)
    assert (fired.weapon, fired.rounds, fired.left) == ("ak47", 1, 0)
    assert [each.action for each in done.then] == ["reload:ak47"]
    assert track(done.character, "rounds:ak47").amount == 0


def test_a_thing_that_is_used_up_says_how_many_are_left():
    done = do(make(wares=["rg4", "rg4"]), "throw:rg4", {}, 3, 3, 1)
    [used] = [each for each in done.effects if isinstance(each, UsedUp)]
    assert (used.ware, used.left, done.lines[-1]) == ("rg4", 1, "1 left.")


def test_braces_in_a_users_words_stay_words():
    armed = edits.add_custom(make(), CustomItem(name="Ray", stats={"damage": "{left} {"}))
    assert "The GM names the damage ({left} {)." in do(armed, "attack:Ray", {}, 20).lines


@pytest.mark.parametrize(("number", "sides"), [(0, 1), (1, 20), (2, 10), (3, 6), (7, 4)])
def test_the_chance_that_damage_reaches_a_figure_agrees_with_icepool(number, sides):
    damage, exact = Damage(dice=Dice(number, sides), bonus=2), number @ d(sides) + Die([2])
    for least in range(-2, number * sides + 6):
        assert damage.chance_to_reach(least) == exact.probability(">=", least)


def test_a_setting_that_does_not_apply_or_is_not_offered_has_its_default():
    fire = Choice("fire", "Fire", options={"single": "Single", "burst": "Burst"})
    rounds = Number("rounds", "Rounds", least=1, most=30, only_if=fire.at("burst"))
    assert Picks([fire, rounds], fire.to("burst") | rounds.to(99))[rounds] == 30
    assert Picks([fire, rounds], fire.to("lob") | rounds.to(9))[rounds] == 1
    assert Picks([fire], rounds.to(9))[rounds] == 1
