from collections import Counter
from functools import cache
from math import sqrt

import pytest

from core.base.steps import finish
from core.cli.main import main
from core.games.gi.market.rolling import Market, look_up
from core.output.pdf.options import Options
from core.output.pdf.printing import handout_job
from tests.core.games.gi.making import GAME, RULES
from tests.pdfs import assert_nothing_cut_or_overlapping, page_texts, print_handout

TABLES = RULES.market
# How many faces of the die give each row of the text's tables, in order.
SHOPS = [10, 10, 10, 15, 15, 10, 10, 20]
PERSONALITIES = [10, 11, 9, 10, 10, 10, 10, 10, 10, 10]
SCENARIOS = [20, 10, 20, 15, 4, 11, 10]
STORES = [10, 5, 5, 3, 1, 6, 5, 5, 10, 10, 2, 2, 6, 20, 9, 1]


@cache
def markets():
    return [Market(RULES, str(seed)) for seed in range(600)]


def stalls():
    return [stall for market in markets() for stall in market.stalls]


def pages(seed, reader, paper="a4"):
    tree = GAME.handouts()["market"](seed, reader)
    return page_texts(print_handout("Black market", tree, paper, "G.I.").pdf)


@pytest.mark.parametrize(
    ("table", "faces", "rolled"),
    [
        (TABLES.shops, SHOPS, lambda: [TABLES.shops[len(m.stalls) - 1] for m in markets()]),
        (TABLES.scenarios, SCENARIOS, lambda: [m.scenario for m in markets()]),
        (TABLES.personalities, PERSONALITIES, lambda: [s.personality for s in stalls()]),
        (TABLES.stores, STORES, lambda: [s.store for s in stalls()]),
        (TABLES.sexes, [3, 1], lambda: [TABLES.sexes[s.sex == "Female"] for s in stalls()]),
    ],
)
def test_rows_come_up_as_the_texts_tables_say(table, faces, rolled):
    on_the_die = Counter(look_up(table, roll) for roll in range(1, 101))
    assert [on_the_die[row] for row in table] == faces
    seen = Counter(rolled())
    for row, share in zip(table, faces, strict=True):
        expected = seen.total() * share / sum(faces)
        assert abs(seen[row] - expected) <= 4 * sqrt(expected), row


def test_store_23_is_high_tech():
    names = [look_up(TABLES.stores, roll).name for roll in (23, 24, 100)]
    assert names == ["High-tech weapons", "Vintage weapons", "Space aeronautics shop"]


def test_shoplifting_goes_by_the_guard_or_a_better_security_system():
    looks = ["Messy", "Semi-neat", "Neat", "Very neat", "Super neat", "No dirt", "No dust"]
    by_look = dict(zip(looks, [65, 51, 44, 40, 30, 25, 10], strict=True))
    by_system = {None: 100, 1: 20, 2: 15, 3: 10, 4: 8, 5: 4}
    for stall in stalls():
        assert stall.shoplifting == min(by_look[stall.guard.look], by_system[stall.system])
    assert {stall.system for stall in stalls()} == by_system.keys()


def test_stock_is_the_catalogues_without_heat_or_th3():
    sold = {offer.ware for stall in stalls() for offer in stall.offers}
    assert sold <= set(GAME.rules.shop.wares.values()) - {RULES.gear["heat"], RULES.gear["th3"]}
    assert RULES.gear["tolite"] in sold
    assert all(stall.offers for stall in stalls())
    assert {key for store in TABLES.stores for key in store.wares} <= GAME.rules.shop.wares.keys()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_gms_secrets_never_share_a_page_with_the_players_list(paper):
    for market in markets()[:12]:
        players, both = (pages(market.seed, reader, paper) for reader in ("players", "both"))
        shown, kept = " ".join(both[: len(players)]), " ".join(both[len(players) :])
        assert not any(word in shown for word in ("GM only", "seed", "Shoplifting", "lowest"))
        assert "Ask for" not in kept
        for stall in market.stalls:
            assert stall.keeper in shown
            assert f"{stall.shoplifting}%" in kept
            assert stall.personality.name not in shown


def test_the_gms_secrets_are_not_on_the_back_of_the_players_page():
    tree = GAME.handouts()["market"]("7", "both")
    texts = page_texts(finish(handout_job("Black market", tree, Options(two_sided=True))).pdf)
    assert any("GM only" in front for front in texts[::2])
    assert not any(back.strip() for back in texts[1::2])


def test_nothing_is_cut_or_overlaps_in_any_kind_of_store():
    seeds = {stall.store.name: market.seed for market in markets() for stall in market.stalls}
    for seed in set(seeds.values()):
        tree = GAME.handouts()["market"](seed, "both")
        assert_nothing_cut_or_overlapping(print_handout("Black market", tree, "a4").pdf)


def test_the_command_prints_the_same_market_for_the_same_seed(tmp_path, capsys):
    def printed(*more):
        out = tmp_path / "market.pdf"
        assert main(["handout", "--game", "gi", "-o", str(out), *more]) == 0
        return page_texts(out.read_bytes())

    first = printed()
    seed = capsys.readouterr().err.split()[-1]
    assert printed("Market", "--seed", seed) == first != printed("--seed", "<b>other")
    assert "Ask for" not in " ".join(printed("--for", "GM"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--game", "lfod"], "has no handout to roll"), (["bazaar", "--game", "gi"], "it has market")],
)
def test_a_handout_that_a_game_lacks_is_refused(words, cause, tmp_path, capsys):
    assert main(["handout", *words, "-o", str(tmp_path / "out.pdf")]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out.pdf").exists()
