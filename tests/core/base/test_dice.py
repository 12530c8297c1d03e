from collections import Counter
from fractions import Fraction

import pytest

from core.base.dice import Dice, percent
from core.base.errors import MusterError
from core.character import edits
from core.registry import GAMES

D6 = Dice(1, 6)


def test_faces_are_fair():
    counts = Counter(D6.faces(seed, "here", 0)[0] for seed in range(6000))
    chi_squared = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_squared < 20.5  # five degrees of freedom, one in a thousand


def test_a_roll_depends_on_its_address_and_not_on_other_rolls():
    start, many = GAMES["lfod"].new(seed=5), Dice(8, 12)
    alone = edits.roll(start, "b", many)
    after_others = edits.roll(edits.roll(edits.roll(start, "a", many), "a", many), "b", many)
    assert alone.rolls["b"] == after_others.rolls["b"] != after_others.rolls["a"]


def test_rerolls_are_counted_and_correcting_a_typed_roll_is_not_one():
    character = edits.type_roll(GAMES["lfod"].new(), "a", (3,))
    character = edits.type_roll(character, "a", (4,))
    assert character.rolls["a"].rerolls == 0
    character = edits.roll(character, "a", D6)
    assert (character.rolls["a"].rerolls, character.rolls["a"].typed) == (1, False)
    assert edits.type_roll(character, "a", (6,)).rolls["a"].rerolls == 2


@pytest.mark.parametrize("text", ["3 5", " 3,5 ", "3+5", "3; 5"])
def test_real_dice_are_read_however_they_are_separated(text):
    assert Dice(2, 6).parse(text) == (3, 5)


@pytest.mark.parametrize("text", ["", "0 1", "7 1", "3", "1 2 3", "a b", "-1 2", "² 1"])
def test_faces_that_the_dice_cannot_show_are_refused(text):
    with pytest.raises(MusterError, match="2 numbers from 1 to 6"):
        Dice(2, 6).parse(text)


@pytest.mark.parametrize(
    ("chance", "text"),
    [("0", "–"), ("1/8", "13%"), ("1/500", "<1%"), ("242/243", ">99%"), ("1", "100%")],
)
def test_per_cent_never_rounds_to_impossible_or_certain(chance, text):
    assert percent(Fraction(chance)) == text
