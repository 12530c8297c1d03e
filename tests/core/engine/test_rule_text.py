import pytest

from core.character.pack import Pack
from core.engine.rule_text import fill
from core.registry import under

TABLES = {"play": {"dark": -2, "picks": 3, "load": 15_500, "cash": [3500], "who": ["a", "b"]}}


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{play.dark} or {play.picks:signed}", "−2 or +3"),
        ("Pick {play.picks:words}. {play.picks:Words die/dice}", "Pick three. Three dice"),
        ("{play.picks:skill point}, {one:die/dice}", "3 skill points, 1 die"),
        ("{play.load:kg} for ${play.cash.0:,}", "15.5 kg for $3,500"),
        ("{play.who:or}", "a or b"),
    ],
)
def test_figures_are_worded_as_asked(template, text):
    assert fill(template, TABLES, {"one": 1}) == text


def test_a_description_follows_its_figure_unless_the_pack_words_it_itself():
    changes = {"crowbar": {"knockout": 70}, "hammer": {"knockout": 1, "blurb": "{row.cost} ow"}}
    weapons = under("gi", Pack(name="Ours", game="gi", changes={"weapons": changes})).rules.weapons
    assert (weapons["crowbar"].blurb, weapons["hammer"].blurb) == ("70% knockout", "{row.cost} ow")
