# ruff: noqa: E501
import pytest

from core.character.pack import Pack
from core.games.twilight.careers import list_careers
from core.registry import GAMES, under
from tests.core.houserules.making import draft_of, example, mistakes, pack_of, rules_under


@pytest.mark.parametrize("game_id", GAMES)
def test_an_empty_pack_gives_the_standard_rules(game_id):
    assert rules_under(game_id, "") == GAMES[game_id].rules


@pytest.mark.parametrize("game_id", GAMES)
def test_the_guide_names_only_what_the_game_has(game_id):
    outline, draft = GAMES[game_id].outline(), draft_of(Pack(name="Ours", game=game_id))
    for place in outline.guide.budgets:
        assert draft.standard(tuple(place.split("."))) is not None
    for name, about in outline.forms.items():
        assert all(key in outline.tables[name] for key in about.needed)
        assert all(key in outline.root.within[name].row.within for key in about.form)


def test_a_pack_adds_changes_and_removes_entries_and_sets_budgets_and_switches():
    rules, standard = under("lfod", example("hard-winter")).rules, GAMES["lfod"].rules
    assert (rules.gear["snowshoes"].cost, rules.gear["snowshoes"].grams) == (2, 1800)
    assert (rules.gear["mres"].cost, rules.gear["mres"].name) == (3, "Box of MREs")
    assert not {"gps", "nods"} & rules.shop.wares.keys()
    assert (rules.creation.base_credits, rules.creation.combat_load_up_to_grams) == (6, 25000)
    assert rules.switches["chapter"].default == "classes"
    civilian = {"awareness": 2, "personal-interaction": 3, "survival": 2}
    assert dict(rules.templates["civilian"].skills) == civilian
    assert (standard.gear["mres"].cost, standard.switches["chapter"].default) == (1, "templates")


def test_prices_and_weights_are_typed_in_dollars_and_kilograms_and_replace_starts_afresh():
    rules = under("gi", example("quartermaster")).rules
    assert (rules.gear["field-radio"].cost, rules.gear["field-radio"].grams) == (14950, 2400)
    assert (rules.weapons["m16"].cost, rules.weapons["m16"].rate) == (110000, "")


def test_ids_may_be_typed_as_words_and_a_given_weight_is_no_longer_musters():
    rules = rules_under("lfod", '[gear.GPS]\nKG = "0,5"\n[weapons.m-9]\nskill = "Heavy Weapons"')
    assert (rules.gear["gps"].grams, rules.gear["gps"].ours) == (500, ())
    assert rules.weapons["m-9"].skill == "heavy-weapons"


def test_a_removed_entry_leaves_the_lists_that_named_it():
    rules = rules_under("twilight", '[remove]\nskills = ["stealth"]\ncareers = ["ranger"]')
    infantry = rules.careers["infantry"]
    assert "stealth" not in (*infantry.skills, *infantry.package)
    assert "ranger" not in infantry.habit.next
    assert "ir-goggles" not in [wish.ware for wish in rules.habits.kit]


@pytest.mark.parametrize(
    ("game_id", "body", "expected"),
    [
        ("lfod", "[gear.gsp]\ncost = 3", "gear.gsp: there is no such entry to change; did you mean “gps”?"),
        ("lfod", "[geer.gps]\ncost = 3", "geer: this game has no such table; did you mean “gear”?"),
        ("lfod", "[gear.gps]\ngrams = 3", "gear.gps.grams: there is no such field; did you mean “kg”?"),
        ("lfod", '[gear.gps]\ncost = "dear"', "gear.gps.cost: “dear” is not a number"),
        ("lfod", "[gear.gps]\ncost = -1", "gear.gps.cost: it must be from 0 to"),
        ("lfod", '[gear.sled]\nname = "Sled"', "gear.sled: it lacks cost"),
        ("lfod", '[gear.m-9]\nname = "M"\ncost = 1', "gear.m-9: that id is in use in another table"),
        ("lfod", "[templates.civilian.skills]\nmedik = 2", "templates.civilian.skills.medik: “medik” is not among the skills; did you mean “medic”?"),
        ("lfod", '[switches]\nchapter = "clases"', "switches.chapter: it has no choice “clases”; did you mean “classes”?"),
        ("lfod", '[remove]\nskills = ["dodge"]', "remove.skills.dodge: the game's own rules need it"),
        ("lfod", '[remove]\ngear = ["m-203-grenade"]', "weapons.m-203.ammo: M-203 grenade launcher needs “M-203 grenade”"),
        ("lfod", "[grades.average]\ngo_faces = 0", "grades.average.go_faces: it is part of how"),
        ("gi", "[classes.recon]\nexperience = [0, 10]", "classes.recon.experience: it needs exactly 10"),
        ("twilight", '[careers.infantry]\nneeds = ["edu five"]', "careers.infantry.needs: “edu five” is not like"),
        ("twilight", '[careers.infantry]\nneeds = ["rifel 2"]', "careers.infantry.needs: these rules have no “rifel” to ask for; did you mean “rifle”?"),
        ("techno", "[creation]\nhead_dots = 20", "Muster can make no legal character under these rules: Place"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_with_its_entry_and_cause(game_id, body, expected):
    assert expected in [found[: len(expected)] for found in mistakes(game_id, body)]


def test_roles_and_squads_are_added_and_a_removed_role_leaves_its_squads():
    rules = rules_under(
        "lfod",
        '[remove]\nroles = ["sniper"]\n[roles.cook]\nname = "Cook"\nkit = ["mres"]\n'
        '[squads.mess]\nname = "Mess"\nmembers = ["cook", "medic"]',
    )
    assert (rules.roles["cook"].kit, rules.squads["mess"].role_at(0)) == (("mres",), "cook")
    assert not any("sniper" in squad.members for squad in rules.squads.values())


def test_removing_a_role_leaves_a_rule_with_the_same_id_alone():
    rules = rules_under("twilight", '[remove]\nroles = ["officer"]')
    assert rules.creation.pay["officer"] == 10000


def test_a_game_is_kept_for_each_pack():
    first = under("lfod", example("hard-winter"))
    assert under("lfod", example("hard-winter")).rules is first.rules


def test_what_a_pack_supplies_is_no_longer_called_musters():
    careers = list_careers(under("twilight", example("border-war")).rules)
    for key in ("infantry", "border-guard"):
        assert "Skills (House rule)" in careers[key].option.blurb
    assert "Skills (Muster default)" in careers["farmer"].option.blurb

    techno = under("techno", pack_of("techno", "[creation]\nhead_dots = 9"))
    values = techno.evaluate(techno.new()).findings.values
    sources = [values[key].parts[0].label for key in ("head-dots", "skill-dots")]
    assert sources == ["House rule", "Muster default"]


@pytest.mark.parametrize("game_id", GAMES)
def test_all_that_a_new_entry_lacks_can_be_given_in_the_editor(game_id):
    for table, about in GAMES[game_id].outline().forms.items():
        draft = draft_of(Pack(name="Ours", game=game_id))
        draft.add(table, "New thing")
        assert {mistake.place[2] for mistake in draft.applied.mistakes} <= set(about.form)
