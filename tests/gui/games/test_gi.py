from PySide6.QtCore import Qt

from core.storage.reading import read_characters
from tests.pdfs import page_texts


def type_scores(user, *rolls):
    for score_row, faces in zip(user.page.rows.values(), rolls, strict=False):
        user.type_roll(score_row.roll, faces)


def test_from_the_welcome_screen_to_an_exported_pdf(user, save_as):
    user.start("gi")
    type_scores(user, "9 8", "6 7", "6 6", "3 3", "7 8", "4 4 4 4 4", "16")
    effects = user.page.rows["score:strength"].effects.widgets.values()
    assert [figure.text() for figure in effects] == [
        "To hit +2",
        "Allowance 22 kg",
        "Movement 120 m",
    ]
    user.press("Next")
    user.click(user.page.classes.cards["recon"])
    user.type(user.page.experience, "5250")
    assert user.page.levels.buttons["4"].isChecked()
    user.press("Next")
    for key in ("ninjitsu", "weapon", "navigation"):
        user.click(user.page.cards.cards[key])
    assert user.page.cards.cards["navigation"].status.text() == "Find the way out 48%"
    user.press("Next")
    user.type(user.page.language.field, "Greek", enter=True)
    user.pick(user.page.weapon, "m16")
    user.click(user.page.moves["foot-sweep"].times.more)
    assert user.page.points.text() == "1 of 8 points left in the round"
    assert user.page.moves["flying-kick"].closed.text() == "From level 10"
    user.press("Next")
    user.type(user.page.search, "m16", enter=True)
    user.press("+ Ammo")
    user.type(user.page.search, "throwing stars", enter=True)
    assert user.page.left.text() == "$337.50"
    user.type(user.go("identity").name, "Dee Park")
    assert user.go("review").status.text() == "Legal"
    path = save_as("dee.pdf")
    user.click(user.wizard.next_button)
    [text] = page_texts(path.read_bytes())
    for chosen in (
        "Dee Park",
        "Recon 4 5,250 6,750 more",
        "HEALTH 23",
        "M16 Rifle +3 2d4+1",
        "Throwing Stars (2) +4",
        "English, Greek",
    ):
        assert chosen in text
    assert read_characters(path) == [user.character]


def test_when_no_class_fits_it_says_so_at_once_with_two_ways_forward(user):
    user.start("gi")
    type_scores(user, "5 6", "5 6")
    assert user.page.no_class.isVisible()
    user.press("Roll afresh")
    assert user.character.rolls["score:strength"].rerolls == 1
    user.undo()
    user.press("GM's adjustment…")
    user.type(user.form.amount, "1")
    user.type(user.form.reason, "To fit a class", enter=True)
    assert not user.page.no_class.isVisible()


def test_the_shop_sorts_filters_by_what_is_affordable_and_lets_the_gm_issue(user):
    user.start("gi")
    user.type_roll(user.page.rows["money"].roll, "5")
    page = user.go("gear")
    user.pick(page.order, "dearest")
    assert page.catalogue.keys[0] == "mig-15"
    user.type(page.search, "pistol")
    user.press("Only what I can afford")
    assert page.catalogue.keys == ["m63", "browning-hp", "lahti-m35"]
    user.type(page.search, "", enter=True)
    assert (page.left.text(), page.catalogue.keys) == ("$0", [])
    user.press("Issue")
    assert (page.left.text(), len(page.catalogue.keys)) == ("$500", 3)


def test_copying_from_paper_tabs_straight_down_and_takes_cents(user):
    user.start("gi", "Copy from paper")
    user.page.rows["score:strength"].field.setFocus()
    for text in ("14", "13", "12", "9", "11", "31", "$1,401.50"):
        user.type(user.window.focusWidget(), text)
        user.key(Qt.Key.Key_Tab)
    totals = [score_row.total.text() for score_row in user.page.rows.values()]
    assert totals == ["14", "13", "12", "9", "11", "31", "$1,401.50"]
    assert user.window.focusWidget() is user.wizard.finish_button


def test_a_custom_weapons_numbers_are_checked_and_renaming_it_is_noticed(user):
    user.start("gi")
    user.click(user.go("proficiencies").cards.cards["weapon"])
    user.go("gear")
    user.press("Add a custom item…")
    user.type(user.form.name, "Eagle")
    user.type(user.form.stats["range"], "50 m")
    user.type(user.form.stats["magazine"], "7.5", enter=True)
    assert user.form.error.text() == "Magazine must be a whole number."
    user.form.stats["magazine"].clear()
    user.press("Add it")
    assert user.editor.evaluation.attacks[0].weapon.range_m == 50
    user.pick(user.go("training").weapon, "Eagle")
    user.go("gear")
    user.press("Edit")
    user.type(user.form.name, " II", enter=True)
    assert "special-weapon-gone" in [problem.code for problem in user.findings.problems]
