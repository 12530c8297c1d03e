import random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from core.base.model import revise
from core.output.report import report
from core.storage.reading import read_characters
from gui.widgets.dots import Dots
from gui.widgets.explain import Figure
from gui.widgets.form import Form
from tests.contract.characters import jumbled, whole
from tests.pdfs import pdf_text


def open_character(user, character):
    user.open(character)


def test_roll_one_for_me_gives_a_legal_character_in_a_pdf(game, user, save_as):
    user.start(game.id, "Roll one for me")
    assert user.findings.legal
    assert read_characters(user.editor.path) == [user.character]
    path = save_as("rolled.pdf")
    user.click(user.wizard.next_button)
    assert user.character.name in pdf_text(path.read_bytes())


def test_finish_for_me_works_from_every_step_and_undoes_at_once(game, user):
    user.start(game.id)
    for step in user.editor.steps:
        user.go(step.id)
        before = user.character
        user.press("Finish for me")
        assert user.findings.legal
        user.undo()
        assert user.character == before


def test_every_step_shows_any_character_without_changing_it(game, user):
    for seed in range(5):
        character = jumbled(game, seed)
        open_character(user, character)
        for step in user.editor.steps:
            user.go(step.id)
        assert report(user.character) == report(character)
        assert not user.editor.undo_stack.canUndo()


def test_no_step_needs_sideways_scrolling_on_a_small_laptop(game, user):
    open_character(user, whole(game)[0])
    for width in (1366, 910):
        user.window.resize(width, 700)
        for step in user.editor.steps:
            for area in user.go(step.id).findChildren(QScrollArea):
                assert area.horizontalScrollBar().maximum() == 0, (step.id, width)
        assert user.window.width() == width
        assert user.wizard.side.isVisible() == (width == 1366)


def test_every_figure_explains_itself_on_keyboard_focus(game, user):
    open_character(user, whole(game)[0])
    seen = 0
    for step in user.editor.steps:
        for figure in user.go(step.id).findChildren(Figure):
            if figure.isVisible():
                user.reveal(figure)
                figure.setFocus(Qt.FocusReason.TabFocusReason)
                user.settle()
                assert figure.accessibleName().startswith(user.explanation.title or "a title")
                seen += 1
    assert seen >= 2 * len(user.editor.steps)


def test_random_clicks_are_each_saved_and_all_undo_and_redo(game, user):
    chance = random.Random(1)
    user.start(game.id)
    states = []
    for step in [step for step in user.editor.steps for _ in range(7)]:
        page = user.go(step.id)
        controls = page.findChildren(QAbstractButton) + page.findChildren(Dots)
        usable = [c for c in controls if c.isVisible() and c.isEnabled()]
        # A file dialog would wait for an answer.
        usable = [c for c in usable if "portrait" not in getattr(c, "text", str)()]
        before, done = user.character, user.editor.undo_stack.index()
        user.click(chance.choice(usable))
        for form in user.window.findChildren(Form):
            form.reject()
        if user.editor.undo_stack.index() > done:
            states.append((before, user.character))
            assert read_characters(user.editor.path) == [user.character]
    assert len(states) >= 2 * len(user.editor.steps)
    for before, _ in reversed(states):
        user.undo()
        assert user.character == before
    assert read_characters(user.editor.path) == [states[0][0]]
    for _, after in states:
        user.press("Redo")
        assert user.character == after


def test_a_draft_reopens_on_the_step_where_it_was_left(game, launch):
    user = launch()
    user.start(game.id)
    user.type(user.go("identity").name, "Draft")
    user.go("gear")
    left = user.character
    user.window.close()
    again = launch()
    again.open_card()
    assert again.character == left
    assert again.page.search.isVisible()


def test_copy_from_paper_is_marked_on_screen_and_sheet(game, user, save_as):
    user.start(game.id, "Copy from paper")
    assert "entered by hand" in user.visible_text()
    for step in user.editor.steps:
        buttons = user.go(step.id).findChildren(QAbstractButton)
        assert not [b for b in buttons if b.isVisible() and b.text().startswith("Roll")]
    path = save_as("paper.pdf")
    user.press("Export PDF")
    assert "Entered by hand" in pdf_text(path.read_bytes())


def test_tab_goes_down_each_page_and_reaches_every_control(game, user):
    open_character(user, whole(game)[0])
    for step in user.editor.steps:
        page = user.go(step.id)
        wanted = {w for w in page.findChildren(QAbstractButton) if w.isVisible() and w.isEnabled()}
        wanted = {w for w in wanted if w.focusPolicy() & Qt.FocusPolicy.TabFocus}
        user.wizard.steps["review"].setFocus()
        visited = []
        while len(visited) < 400 and user.window.focusWidget() is not user.wizard.finish_button:
            user.window.focusNextPrevChild(True)
            visited.append(user.window.focusWidget())
        assert all(page.isAncestorOf(widget) for widget in visited[:-1])
        assert set(visited) >= wanted


def test_going_in_and_out_of_characters_again_and_again(game, user):
    """Stale wrappers of deleted Qt objects show themselves as a crash after a few rounds."""
    for number in range(1, 7):
        user.start(game.id, "Roll one for me")
        for step in user.editor.steps[2:5]:
            user.go(step.id)
            user.key(Qt.Key.Key_Tab)
        user.press("‹ Roster")
        assert user.window.roster_screen.cards.count() == number


def test_enter_presses_the_focused_button(game, user):
    user.start(game.id)
    user.wizard.next_button.setFocus()
    user.key(Qt.Key.Key_Return)
    assert user.editor.step == user.editor.steps[1].id


def test_the_review_lists_every_ruling_that_the_sheet_does(game, user):
    open_character(user, revise(whole(game)[0], pins={"sex": "female"}))
    user.go("review")
    assert "Sex chosen by the GM" in user.visible_text()
