import random
from collections import Counter
from math import sqrt

import pytest

from core.base.errors import MusterError
from core.base.model import revise
from core.character.model import CustomItem, Thing
from core.play import record, resets, trading
from core.play.settings import Choice, Number
from core.play.thrower import Answer, DiceNeededError, Thrower
from core.play.tracks import Flag, Ladder, Meter
from core.storage.format import dump_character, parse_character
from tests.contract.characters import jumbled, partial, whole
from tests.playing import change_of, playbook

pytestmark = pytest.mark.play


def any_settings(action, chance):
    given = {}
    for setting in action.settings:
        if setting.hidden or chance.random() < 0.3:
            continue
        if isinstance(setting, Choice):
            given[setting.key] = chance.choice(list(setting.options))
        elif isinstance(setting, Number):
            near = setting.default + chance.randint(-3, 3)
            given[setting.key] = chance.choice([near, near, near, setting.least, setting.most])
        else:
            given[setting.key] = "<b>Łódź</b>"
    return given


def any_deed(character, chance):
    book = playbook(character)
    if chance.random() < 0.7:
        action = chance.choice(list(book.actions().values()))
        return record.act(action, any_settings(action, chance))
    track = chance.choice(
        [t for t in book.tracks().values() if isinstance(t, Meter | Ladder | Flag)]
    )
    if isinstance(track, Meter):
        return change_of(track, chance.choice([track.least, track.top, track.amount - 1]))
    return change_of(
        track, chance.choice(list(track.rungs)) if isinstance(track, Ladder) else not track.on
    )


def played(character, seed, steps=25):
    chance = random.Random(seed)
    for _ in range(steps):
        try:
            outcome = any_deed(character, chance).do(character)
        except MusterError:
            continue
        character = outcome.character
        assert {each.action for each in outcome.then} <= playbook(character).actions().keys()
    return character


def test_the_odds_of_every_action_add_up_to_one(game):
    chance = random.Random(1)
    for seed in range(6):
        for action in playbook(played(whole(game)[seed], seed, seed * 3)).actions().values():
            plan = action.plan(any_settings(action, chance))
            assert not plan.odds or sum(odds.chance for odds in plan.odds) == 1, action.id
            assert len({odds.name for odds in plan.odds}) == len(plan.odds)


def test_the_roller_comes_out_as_often_as_the_odds_say(game):
    chance, times, plans = random.Random(2), 500, {}
    for seed in range(8):
        for action in playbook(played(whole(game)[seed], seed, seed % 2 * 3)).actions().values():
            plan = action.plan(any_settings(action, chance))
            if plan.odds and not plan.closed:
                plans[action.id.partition(":")[0], seed % 2] = plan
    assert len(plans) >= 4
    for key, plan in plans.items():
        outcomes = (plan.run(Thrower(number, "frequency")) for number in range(times))
        seen = Counter(outcome.counts_as or outcome.result for outcome in outcomes)
        assert seen.keys() <= {odds.name for odds in plan.odds if odds.chance}, key
        for odds in plan.odds:
            spread = sqrt(times * odds.chance * (1 - odds.chance))
            assert abs(seen[odds.name] - times * odds.chance) <= 4 * spread + 1, (key, odds)


def test_real_dice_give_what_the_same_faces_from_the_roller_give(game):
    chance, compared = random.Random(3), 0
    for character in whole(game)[:4]:
        for action in playbook(character).actions().values():
            given = any_settings(action, chance)
            try:
                deed = record.act(action, given)
                rolled = deed.do(character)
            except MusterError:
                continue
            if throws := rolled.character.play.log[-1].throws:
                assert action.uses_dice, action.id
                with pytest.raises(DiceNeededError):
                    deed.do(character, [])
                typed = deed.do(character, [Answer(throw.faces) for throw in throws])
                assert (typed.result, typed.lines) == (rolled.result, rolled.lines)
                assert typed.character.condition == rolled.character.condition
                assert deed.do(character) == rolled
                compared += 1
    assert compared > 10


def test_play_is_saved_and_never_makes_the_build_illegal(game):
    for seed in range(12):
        before = whole(game)[seed]
        after = played(before, seed)
        assert after.play.log
        assert game.evaluate(after).findings.legal, game.evaluate(after).findings.errors()
        assert parse_character(dump_character(after)) == after
        assert revise(resets.as_built(after), play=before.play) == before


@pytest.mark.parametrize("make", [partial, jumbled])
def test_any_character_can_be_played(game, make):
    labels = set()
    for seed in range(25):
        book = playbook(played(make(game, seed), seed, 5))
        assert book.status().text
        assert book.turn().text
        assert {book.harm, book.initiative or book.harm} <= book.actions().keys()
        labels.add(tuple(value.short or value.label for value in book.figures()))
    assert len(labels) == 1


def test_gear_and_money_change_in_play_and_the_build_stays_legal(game):
    character = built = whole(game)[0]

    def kit():
        return game.evaluate(character).kit

    dearest = max(game.rules.shop.wares, key=lambda key: game.rules.shop.wares[key].cost)
    cost, had = game.rules.shop.wares[dearest].cost, kit().money.total
    if had >= cost:
        character, had = trading.change_money(character, kit(), -had), 0
    with pytest.raises(MusterError, match="That takes"):
        trading.acquire(character, kit(), Thing(ware=dearest), paid=True)
    character = trading.change_money(character, kit(), cost + 3)
    character = trading.acquire(character, kit(), Thing(ware=dearest), paid=True)
    assert (kit().money.total, kit().carried(dearest)) == (had + 3, 1)
    yacht = Thing(custom=CustomItem(name="Yacht", cents=10**9))
    character = trading.acquire(character, kit(), yacht, paid=False)
    character = trading.stash_or_carry(character, kit().lines[-1])
    assert (kit().lines[-1].ware.name, kit().lines[-1].item.stashed) == ("Yacht", True)
    while kit().lines:
        character = trading.recount(character, kit().lines[0], 0)
    assert character.gear == built.gear
    assert kit().load.total == 0
    assert game.evaluate(character).findings.problems == ()
