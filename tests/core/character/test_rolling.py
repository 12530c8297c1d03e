from core.base.dice import Dice
from core.character import edits
from core.registry import GAMES

D6 = Dice(1, 6)


def test_rolling_until_a_face_suits_ends_where_rerolling_by_hand_would():
    for seed in range(20):
        rerolled = edits.roll(fresh := GAMES["gi"].new(seed=seed), "die", D6)
        while rerolled.rolls["die"].faces != (6,):
            rerolled = edits.roll(rerolled, "die", D6)
        made = edits.roll_until(fresh, "die", D6, lambda faces: faces == (6,), most=999)
        assert made == rerolled.rolls["die"]


def test_rolling_for_the_impossible_stops_at_the_most_rerolls():
    character = GAMES["gi"].new(seed=1)
    assert edits.roll_until(character, "die", D6, lambda faces: faces == (7,), most=9).rerolls == 9
