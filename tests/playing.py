"""Plays a character through the rules, with the dice that a test names."""

from core.play import record
from core.play.thrower import Answer
from core.play.tracks import Flag, Meter
from core.registry import game_of


def playbook(character):
    game = game_of(character)
    return game.playbook(game.evaluate(character))


def plan(character, action_id, given=None):
    return playbook(character).actions()[action_id].plan(given or {})


def odds(character, action_id, given=None):
    return {each.name: each.chance for each in plan(character, action_id, given).odds}


def _do(deed, character, throws):
    answers = [Answer((each,) if isinstance(each, int) else tuple(each)) for each in throws]
    outcome = deed.do(character, answers)
    assert len(outcome.character.play.log[-1].throws) == len(throws)
    return outcome


def do(character, action_id, given=None, *throws):
    """Each throw is a face, or the faces of dice thrown together. Returns what was Done."""
    return _do(record.act(playbook(character).actions()[action_id], given or {}), character, throws)


def attack(attacker, action_id, target, given=None, *throws):
    """With the target's numbers filled in."""
    theirs = playbook(target).as_target(playbook(attacker).actions()[action_id])
    return do(attacker, action_id, {**theirs, **(given or {})}, *throws)


def receive(target, hit, *throws):
    return _do(playbook(target).receive(hit), target, throws)


def track(character, track_id):
    return playbook(character).tracks()[track_id]


def change_of(track, value):
    if isinstance(track, Meter):
        return record.set_meter(track, value)
    return (record.set_flag if isinstance(track, Flag) else record.set_ladder)(track, value)


def set_track(character, track_id, value, *throws):
    """Returns the character."""
    return _do(change_of(track(character, track_id), value), character, throws).character
