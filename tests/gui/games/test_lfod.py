from fractions import Fraction

from PySide6.QtCore import Qt

from core.storage.reading import read_characters
from gui.widgets.catalogue import buy_button
from tests.pdfs import page_texts


def type_aptitudes(user, faces):
    for card, face in zip(user.go("aptitudes").cards.values(), faces, strict=True):
        user.click(card.roll.type_button)
        user.type(card.roll.field, face)


def skill(user, aptitude, skill_id):
    return user.page.groups[aptitude].rows.widgets[skill_id]


def set_dice(user, aptitude, skill_id, dice):
    dots = skill(user, aptitude, skill_id).dots
    user.click(dots, dots.centre_of(dice).toPoint())


def begin(user, faces="33516", template="resistance-fighter"):
    user.start("lfod")
    type_aptitudes(user, faces)
    user.click(user.go("template").templates.cards[template])


def test_from_the_welcome_screen_to_an_exported_pdf(user, save_as):
    assert "Welcome to Muster" in user.visible_text()
    begin(user)
    user.press("Next")
    user.click(user.page.attitudes.cards["survivor"])
    user.click(user.page.temperaments.cards["detached"])
    user.press("Next")
    set_dice(user, "prowess", "small-arms", 5)
    set_dice(user, "guts", "survival", 4)
    set_dice(user, "brains", "preparedness", 3)
    set_dice(user, "prowess", "vehicle", 2)
    set_dice(user, "guts", "coolness", 4)
    user.type(user.page.language.field, "Polish", enter=True)
    user.type(user.page.vehicle.field, "Helicopter", enter=True)
    assert (user.page.left.text(), user.page.focus.text()) == ("0", "2 of 2 focus")
    user.press("Next")
    user.type(user.page.search, "hunting")
    catalogue = user.page.catalogue
    user.click(
        catalogue.viewport(), buy_button(catalogue.visualItemRect(catalogue.item(0))).center()
    )
    user.press("+ Ammo")
    user.press("Add a custom item…")
    user.type(user.form.name, "Binoculars <b>&")
    user.type(user.form.price, "$250")
    user.type(user.form.weight, "0,6", enter=True)
    assert (user.page.left.text(), user.page.load.text()) == ("11", "8 kg")
    user.press("Next")
    user.type(user.page.name, "Zofia “Wren” Kałuża")
    user.type(user.page.notes, "Ψυχή и сердце")
    user.press("Next")
    assert user.page.status.text() == "Legal"
    path = save_as("zofia.pdf")
    user.click(user.wizard.next_button)

    [text] = page_texts(path.read_bytes())
    for chosen in (
        "Zofia “Wren” Kałuża",
        "Resistance Fighter Survivor Detached",
        "HOOAH 11",
        "COOLNESS 4 RED",
        "Small Arms >99 95 79 46",
        "Language: Polish 75 25",
        "Helicopter",
        "Bolt-action hunting rifle .30-06 S 5 4 red 7",
        "Binoculars <b>&",
        "14 of 25 credits spent",
        "Ψυχή и сердце",
        "5 rolls, 5 from real dice",
    ):
        assert chosen in text
    assert read_characters(path) == [user.character]


def test_undo_is_no_free_reroll_and_rerolls_are_counted(user):
    user.start("lfod")
    user.press("Roll all five")
    first = user.character.rolls
    user.undo()
    user.press("Roll all five")
    assert user.character.rolls == first
    user.press("Reroll", user.page.cards["guts"])
    assert user.page.cards["guts"].roll.note.text() == "1 reroll"


def test_a_face_that_the_die_lacks_is_refused_beside_the_field(user):
    user.start("lfod")
    roll = user.page.cards["brawn"].roll
    user.click(roll.type_button)
    user.type(roll.field, "7")
    assert roll.note.text() == "Type a number from 1 to 6."
    assert not user.character.rolls
    user.type(roll.field, "5")
    assert user.page.cards["brawn"].grade.text() == "Superior"


def test_a_closed_template_says_why_is_kept_when_chosen_and_can_be_waived(user):
    begin(user, "63516", "elite-military")
    reason = "Needs Superior Brains; Average or better Presence"
    assert user.page.templates.cards["elite-military"].status.text() == reason
    assert user.wizard.steps["template"].state == "has a problem"
    user.press("Finish for me")
    assert user.character.template == "elite-military"
    user.press("Go to Template ›")
    assert user.editor.step == "template"
    user.go("review")
    user.press("Waive…")
    user.press("Waive it")
    assert "Give a reason" in user.form.error.text()
    user.type(user.form.reason, "Last of his unit", enter=True)
    assert user.page.status.text() == "Legal"
    user.press("Withdraw")
    assert user.page.status.text() == "Not legal: 1 problem"


def test_the_chapter_switch_changes_what_is_open(user):
    begin(user, "63636", "elite-military")
    assert user.findings.errors()
    user.press("Class descriptions")
    assert not user.findings.errors()


def test_the_odds_and_their_explanation_follow_the_dice(user):
    begin(user)
    user.go("skills")
    dodge = skill(user, "prowess", "dodge")
    assert dodge.odds.chance == Fraction(20, 27)
    user.reveal(dodge.dots)
    dodge.dots.setFocus(Qt.FocusReason.TabFocusReason)
    user.key(Qt.Key.Key_Right)
    user.key(Qt.Key.Key_Right)
    assert user.explanation.title == "Dodge: 5 dice"
    assert user.explanation.rows == (("Resistance Fighter", "3"), ("Your dice (focus)", "+2"))
    assert dodge.odds.chance == Fraction(232, 243)
    user.key(Qt.Key.Key_Tab)
    assert user.explanation.title == "Standard task: 95%"
    set_dice(user, "prowess", "dodge", 5)
    assert dodge.dots.filled == 4


def test_a_number_explains_itself_on_hover(user, qtbot):
    begin(user)
    hooah = user.go("aptitudes").hooah
    user.window.windowHandle().requestActivate()
    qtbot.mouseMove(hooah)
    qtbot.waitUntil(lambda: getattr(user.explanation, "title", "") == "Hooah: 11 dice")
    assert ("Superior Guts", "+3") in user.explanation.rows
    qtbot.mouseMove(user.wizard.back_button)
    qtbot.waitUntil(lambda: user.explanation is None)


def test_a_reservist_names_two_technical_skills(user):
    begin(user, template="reservist")
    places = user.go("skills").trades.places
    user.type(places.widgets[0, 3, ""].field, "Radio", enter=True)
    user.type(places.widgets[1, 3, ""].field, "radio", enter=True)
    assert user.notice == "This character already has radio."
    places.widgets[1, 3, ""].field.clear()
    user.type(places.widgets[1, 3, ""].field, "Law")
    user.press("Take")
    user.press("Trained and Familiar")
    assert skill(user, "brains", "hobby:Radio").level.text() == "Trained"
    user.click(skill(user, "brains", "hobby:Law").remove)
    assert user.character.trades == ("Radio", "")


def test_the_gm_adjusts_a_value_and_what_follows_from_it_changes(user):
    begin(user)
    user.go("review")
    user.press("Adjust a value…")
    user.form.which.setCurrentIndex(user.form.which.findData("skill:preparedness"))
    user.type(user.form.amount, "+2")
    user.type(user.form.reason, "Quartermaster", enter=True)
    user.press("Adjust a value…")
    user.form.grade.setCurrentText("Superior")
    user.type(user.form.reason, "Farmhand", enter=True)
    assert "Preparedness +2 dice: Quartermaster" in user.visible_text()
    assert user.go("gear").left.text() == "25"
    assert user.go("aptitudes").hooah.text() == "12 dice"


def test_copying_from_paper_takes_any_level(user):
    user.start("lfod", "Copy from paper")
    user.press("Superior", user.page.cards["brains"])
    user.click(user.go("template").templates.cards["enthusiast"])
    user.go("skills")
    set_dice(user, "brains", "medic", 5)
    set_dice(user, "prowess", "dodge", 1)
    assert skill(user, "brains", "medic").odds.chance == Fraction(232, 243)
    assert skill(user, "prowess", "dodge").level.text() == "Untrained"
    assert not user.findings.errors()


def test_gear_is_counted_stashed_and_put_back(user):
    begin(user)
    page = user.go("gear")
    user.type(page.search, "MREs", enter=True)
    line = page.rows.widgets[0]
    user.click(line.count.more)
    assert (page.left.text(), page.load.text()) == ("13", "18 kg")
    user.press("Stash")
    assert (page.left.text(), page.load.text()) == ("13", "0 kg")
    user.click(line.count.fewer)
    user.click(line.count.fewer)
    assert user.character.gear == ()


def test_arrow_keys_browse_the_suggestions_without_taking_one(user):
    begin(user)
    entry = user.go("skills").language
    user.reveal(entry)
    entry.combo.setFocus()
    user.key(Qt.Key.Key_Down)
    assert entry.combo.view().isVisible()
    assert user.character.languages == ()
    entry.combo.hidePopup()


def test_a_second_adjustment_adds_to_the_first_and_keeps_its_reason(user):
    begin(user)
    user.go("review")
    for amount, reason in (("3", "Blessed"), ("-1", "Tired")):
        user.press("Adjust a value…")
        user.form.which.setCurrentIndex(user.form.which.findData("hooah"))
        user.type(user.form.amount, amount)
        user.type(user.form.reason, reason, enter=True)
    assert user.findings.rulings() == ["Hooah +2 dice: Blessed; Tired"]
