from fractions import Fraction

import icepool
import pytest

from core.base.errors import MusterError
from core.character import edits
from core.character.model import Thing
from core.games.techno.creation import edits as techno_edits
from core.play import gear, resets
from core.storage.reading import read_characters
from tests import TESTS
from tests.core.games.techno.test_creation import GAME, make
from tests.pdfs import pdf_text, print_sheets
from tests.playing import attack, do, odds, plan, playbook, receive, set_track, track

pytestmark = pytest.mark.play
WIN, TIE, MISS = 1, 3, 5


def at(level, character=None):
    return edits.with_condition(character or make(), harm=8 - level)


def now(character):
    return GAME.evaluate(character)


def follow(outcome, *throws):
    return do(outcome.character, outcome.then[0].action, outcome.then[0].given, *throws)


def test_with_a_dot_in_the_head_and_none_in_the_skill_one_test_in_three_succeeds():
    assert plan(make(), "skill:stealth").chance == Fraction(1, 3)
    results = [do(make(), "skill:stealth", {}, face) for face in range(1, 7)]
    assert [r.result for r in results] == ["Success"] * 2 + ["Challenge lost"] * 2 + ["Miss"] * 2
    assert not any(r.then for r in results)
    assert "no dot in Technical" in plan(make(), "skill:hacking").closed


@pytest.mark.parametrize(
    ("skill", "head", "throws", "result"),
    [
        (2, 5, [TIE], "Success"),
        (4, 0, [TIE], "Challenge lost"),
        (3, 2, [TIE], "Success"),
        (3, 4, [TIE], "Challenge lost"),
        (3, 3, [TIE, TIE, WIN], "Success"),
    ],
)
def test_a_challenge_goes_to_the_skill_then_the_head_then_a_new_test(skill, head, throws, result):
    given = {"their-skill": skill, "their-head": head}
    assert do(make(), "skill:firearms", given, *throws).result == result


def by_icepool(dots, theirs, needed, cost, retests, refunds, staked=0):
    """For a head equal to the opponent's."""
    if not needed:
        return icepool.Die(["Success"])

    def read(face):
        tie = face in (3, 4)
        if tie and dots and dots == theirs:
            return icepool.Reroll
        if face <= 2 or (tie and dots > theirs):
            return by_icepool(dots, theirs, needed - 1, cost, retests, refunds)
        left = dots - staked
        if tie or not retests or left < cost:
            return "Challenge lost" if tie else "Miss"
        stake = cost * refunds
        return by_icepool(left - cost + stake, theirs, needed, cost, retests - 1, refunds, stake)

    return icepool.d6.map(read)


@pytest.mark.parametrize("rule", ["always", "failing"])
@pytest.mark.parametrize(("level", "needed", "cost"), [(6, 1, 1), (5, 1, 2), (4, 2, 2), (3, 3, 2)])
def test_the_odds_match_icepool_under_wounds_and_retests(rule, level, needed, cost):
    character = at(level, make(skills={"firearms": 4}, switches={"retests": rule}))
    for theirs in range(6):
        for retests in range(4 // cost + 1):
            given = {"their-skill": theirs, "their-head": 3, "retests": retests}
            die = by_icepool(4, theirs, needed, cost, retests, rule == "failing")
            for name, chance in odds(character, "skill:firearms", given).items():
                assert chance == die.probability(name), (theirs, retests, name)


def test_a_retest_spends_a_dot_that_no_longer_counts_until_a_new_night():
    missed = do(make(), "skill:firearms", {"their-skill": 2, "their-head": 4}, MISS)
    assert (missed.character.condition.spent, missed.then[0].label) == ({}, "Retest (1 dot): 33%")
    lost = follow(missed, TIE)
    assert (lost.result, track(lost.character, "dots:firearms").amount) == ("Challenge lost", 2)
    assert do(lost.character, "new-night").character.condition.spent == {}


def test_under_the_switch_only_a_retest_that_fails_spends_its_dot():
    missed = do(make(switches={"retests": "failing"}), "skill:firearms", {}, MISS)
    assert follow(missed, WIN).character.condition.spent == {}
    assert follow(missed, MISS).character.condition.spent == {"firearms": 1}


def test_a_retest_when_badly_hurt_costs_two_dots_and_keeps_the_successes_so_far():
    missed = do(at(3), "skill:firearms", {}, WIN, MISS)
    done = follow(missed, WIN, WIN)
    assert (done.result, done.character.condition.spent) == ("Success", {"firearms": 2})
    assert not follow(missed, MISS).then


def test_the_unconscious_get_one_action_for_four_resolve_successes():
    assert "Resolve" in plan(at(2), "skill:boxing").closed
    up = do(at(2), "get-up", {}, WIN, WIN, WIN, WIN).character
    missed = do(up, "unarmed", {}, WIN, MISS)
    assert plan(missed.character, "unarmed").closed
    assert follow(missed, WIN, WIN).result == "Hit"


def test_a_skill_that_attacked_cannot_defend_that_round():
    def defends_with(character):
        return set(playbook(character).actions()["defend"].settings[0].options)

    attacked = do(make(), "unarmed", {"skill": "boxing"}, WIN).character
    assert defends_with(attacked) == {"athletics", "dodging"}
    assert "boxing" in defends_with(do(attacked, "next-round").character)
    results = [
        do(attacked, "defend", {"their-skill": n, "their-head": 3}).result for n in (2, 3, 4)
    ]
    assert results == ["Defended", "Both test again", "Hit"]


def test_a_retest_fires_no_more_rounds_and_outlasts_the_last_grenade():
    armed = make({"technical": 1}, {"explosives": 1}, ["pistol", "pistol-ammo", "grenade"])
    hit = follow(do(armed, "attack:pistol", {}, MISS), WIN)
    assert (hit.result, track(hit.character, "rounds:pistol").amount) == ("Hit", 11)
    thrown = follow(do(armed, "attack:grenade", {}, MISS), WIN)
    assert (thrown.result, now(thrown.character).kit.carried("grenade")) == ("Hit", 0)
    assert "empty" in plan(make(wares=["pistol"]), "attack:pistol").closed


def test_a_weapon_link_gives_one_free_retest_a_night():
    again = follow(do(make(wares=["weapon-link"]), "skill:firearms", {}, MISS), MISS)
    assert again.character.condition.spent == {}
    assert follow(again, WIN).character.condition.spent == {"firearms": 1}


@pytest.mark.parametrize(("face", "lost"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_the_ladder_set_by_hand_rolls_the_injury_and_the_essence(face, lost):
    after = now(set_track(make(), "health", "1", (3, 3), face))
    assert (after.level, after.essence.total) == (1, 50 - lost)
    assert after.troubles == ["punctured heart", "needs a doctor"]
    assert now(resets.fresh(after.character)).essence.total == 50 - lost


def test_armour_stops_weapons_only_and_an_injury_is_rolled_once():
    clad = make(wares=["armoured-jacket"])
    assert now(do(clad, "take-a-hit", {"damage": 3, "from": "net"}).character).level == 5
    hurt = do(clad, "take-a-hit", {"damage": 6}, (6, 2)).character
    worse = now(do(hurt, "take-a-hit", {"damage": 2}).character)
    assert (worse.level, worse.troubles) == (2, ["clean exit", "needs a doctor"])


def test_from_badly_hurt_only_patches_heal_until_a_doctor_is_seen():
    patched = do(set_track(make(), "health", "3", (1, 1)), "patch:body-patch").character
    assert (now(patched).level, "doctor" in plan(patched, "recover").closed) == (5, True)
    seen = do(patched, "recover", {"care": "doctor"}).character
    assert now(do(seen, "recover").character).level == 7


def test_a_body_patch_takes_health_5_to_7_once_a_day_and_once_more_for_each_medical_dot():
    once = do(at(5, make(wares=["body-patch"] * 2)), "patch:body-patch").character
    assert (now(once).level, now(once).kit.carried("body-patch")) == (7, 1)
    with pytest.raises(MusterError, match="Already 1 patch today"):
        do(once, "patch:body-patch")
    assert now(do(once, "patch:body-patch", {"medical": 1}).character).level == 8
    assert not plan(do(once, "new-day").character, "patch:body-patch").closed


def test_each_patch_heals_only_what_it_is_for():
    assert now(do(at(0), "patch:body-patch").character).level == 2
    assert "cyberware" in plan(at(5), "patch:dermal-patch").closed
    assert now(do(at(5, make(wares=["comlink"])), "patch:dermal-patch").character).level == 7
    assert "net" in plan(at(5), "patch:neural-patch").closed
    burnt = do(at(5), "take-a-hit", {"damage": 1, "from": "net"}).character
    assert now(do(burnt, "patch:neural-patch").character).level == 5
    asleep = do(at(6), "patch:sedative-patch").character
    assert "Sedated" in plan(asleep, "skill:boxing").closed
    awake = do(asleep, "patch:stimulant-patch", {"medical": 1}).character
    assert (plan(awake, "skill:boxing").closed, now(awake).level) == ("", 6)


def test_hunger_costs_a_level_a_day_from_the_fourth_day():
    character, levels = make(wares=["rations"]), []
    for food in ["none"] * 5 + ["rations", "none"]:
        character = do(character, "new-day", {"food": food}).character
        levels.append(now(character).level)
    assert levels == [8, 8, 8, 7, 6, 6, 6]


def test_experience_buys_dots_at_the_free_dot_prices_and_leaves_the_build_alone():
    character = do(make(), "experience", {"experience": 5}).character
    assert "Technical first" in plan(character, "buy-dot", {"line": "skill:hacking"}).closed
    for line in ("head:technical", "skill:hacking", "skill:boxing"):
        character = do(character, "buy-dot", {"line": line}).character
    grown = now(character)
    values = GAME.report_values(grown)
    assert (values["skills"]["boxing"], values["experience_left"], grown.findings.legal) == (
        4,
        0,
        True,
    )
    assert grown.dots.budgets == now(make()).dots.budgets
    assert "costs 1" in plan(character, "buy-dot", {"line": "skill:boxing"}).closed
    assert plan(character, "return-dot", {"line": "head:technical"}).closed
    assert techno_edits.set_dots(character, grown.dots.skills["boxing"], 2).skills["boxing"] == 2
    assert "5 in play, 0 left: Boxing +1" in pdf_text(print_sheets([character], "a4").pdf)


def test_cyberware_gained_in_play_costs_essence_and_the_build_stays_legal():
    wired = gear.add(make(), Thing(ware="wired-reflexes"), 1)
    assert now(wired).essence.total == 38
    lost = gear.add(wired, Thing(ware="wired-reflexes"), 4)
    assert (now(lost).findings.legal, playbook(lost).status().out) == (True, True)


@pytest.mark.parametrize("layout", [*GAME.layouts, "cards"])
def test_every_layout_shows_the_character_as_it_stands(layout):
    hurt = set_track(make(), "health", "3", (3, 3))
    assert "punctured heart" in pdf_text(print_sheets([hurt], "a4", layout).pdf)
    assert "punctured heart" not in pdf_text(print_sheets([resets.fresh(hurt)], "a4", layout).pdf)


def test_the_gm_can_pick_an_injury():
    hurt = do(make(), "injury", {"injury": "33"}).character
    assert (now(hurt).troubles, now(hurt).level) == (["punctured heart"], 8)


def test_a_gun_saved_before_there_was_ammunition_still_fires_and_reloads():
    [nora] = read_characters(TESTS / "samples/format-1/techno-nora.muster")
    assert not [p for p in now(nora).findings.problems if p.code.startswith("no-ammo")]
    nora = resets.as_built(nora)
    assert track(nora, "rounds:holdout").amount == 5
    emptied = set_track(nora, "rounds:holdout", 0)
    assert track(do(emptied, "reload:holdout").character, "rounds:holdout").amount == 5


def test_a_challenge_is_met_with_the_targets_best_unspent_dots_and_armour_stops_a_level():
    swordsman = make(skills={"martial-arts": 2}, wares=["sword"])
    assert not attack(swordsman, "attack:sword", make(), {}, TIE).hits
    tired = edits.with_condition(make(), spent={"athletics": 2, "dodging": 2, "boxing": 2})
    [hit] = attack(swordsman, "attack:sword", tired, {}, TIE).hits
    assert now(receive(tired, hit).character).level == 6
    assert now(receive(make(wares=["armoured-jacket"]), hit).character).level == 7


def test_the_unconscious_meet_a_challenge_with_nothing():
    assert attack(
        make(skills={"martial-arts": 1}, wares=["sword"]), "attack:sword", at(2), {}, TIE
    ).hits


def test_a_retest_that_succeeds_is_the_hit_that_the_attack_would_have_been():
    swordsman = make(skills={"martial-arts": 2}, wares=["sword"])
    [hit] = follow(attack(swordsman, "attack:sword", make(), {}, MISS), WIN).hits
    assert hit.damage == 2
