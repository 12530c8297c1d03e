from pathlib import Path

import pytest

from core.base.errors import MusterError
from core.character.edits import with_condition
from core.generation.characters import generate
from core.play.party import Fight
from core.play.together import begin_round, group_actions, roll_initiative
from core.registry import GAMES
from tests.playing import playbook

A, B, C, D = map(Path, "abcd")
SOLDIER = next(generate(GAMES["gi"], "party"))
REBEL = next(generate(GAMES["lfod"], "party"))
KILLED = playbook(with_condition(REBEL, wound="killed"))


def soldiers(*initiatives):
    rolled = (playbook(with_condition(SOLDIER, initiative=each)) for each in initiatives)
    return dict(zip((A, B, C), rolled, strict=True))


def turns(fight, members, number):
    taken = []
    for _ in range(number):
        fight = fight.next_turn(members)
        taken.append((fight.round, fight.turn))
    return taken


def test_the_highest_goes_first_and_those_who_are_out_are_passed_over():
    members = {D: KILLED, **soldiers(3, 17, 9)}
    assert Fight().order(members) == [D, B, C, A]
    assert turns(Fight(), members, 4) == [(1, B), (1, C), (1, A), (2, B)]


def test_a_change_of_rank_waits_for_the_next_round():
    fight = Fight().next_turn(soldiers(3, 17, 9))
    assert turns(fight, soldiers(3, 1, 9), 5) == [(1, C), (1, A), (2, C), (2, A), (2, B)]


def test_an_order_by_hand_lasts_and_someone_who_waits_still_gets_a_turn():
    members = soldiers(3, 17, 9)
    fight = Fight().next_turn(members).move(members, B, 1)
    assert fight.turn == C
    assert turns(fight, members, 3) == [(1, B), (1, A), (2, C)]
    assert fight.by_the_rules(members).order(members) == [B, C, A]


def test_nobody_moves_off_the_list_or_into_another_game():
    members = {D: KILLED, **soldiers(3, 17, 9)}
    assert Fight().move(members, B, -1) == Fight().move(members, A, 1) == Fight()


def test_a_fight_with_nobody_standing_says_so():
    with pytest.raises(MusterError, match="Everyone is out"):
        Fight().next_turn({A: KILLED})


def test_initiative_is_rolled_only_where_the_game_rolls_it():
    rolled = roll_initiative({A: playbook(SOLDIER), B: playbook(REBEL)})
    assert list(rolled) == [A]
    assert 1 <= rolled[A].condition.initiative <= 20


def test_a_new_round_touches_only_those_with_something_to_get_back():
    spent = with_condition(SOLDIER, points_spent=2)
    changed = begin_round({A: playbook(SOLDIER), B: playbook(spent), C: playbook(REBEL)})
    assert {key: each.condition for key, each in changed.items()} == {B: SOLDIER.condition}


def test_a_reset_is_for_every_game_and_a_rest_for_its_own():
    offered = {each.name: each for each in group_actions({A: playbook(SOLDIER), B: KILLED}, title)}
    rest, reset = offered["Good rest (Live Free or Die)"].do({}), offered["Reset to fresh"].do({})
    assert [part.left_out for part in rest] == [True, False]
    assert rest[0].character == SOLDIER
    assert [part.left_out for part in reset] == [False, False]
    assert reset[1].character.condition == REBEL.condition


@pytest.mark.parametrize("game", GAMES)
def test_every_group_action_is_logged_for_those_that_its_preview_names(game):
    characters = generate(GAMES[game], "together")
    members = {A: playbook(next(characters)), B: playbook(next(characters))}
    members[C] = playbook(GAMES[game].new())
    for action in group_actions(members, title):
        for foreseen, done in zip(action.preview({}), action.do({}), strict=True):
            assert done.left_out == foreseen.left_out
            assert len(done.character.play.log) == (not done.left_out)


def title(game_id):
    return GAMES[game_id].title
