from core.base.model import revise


def test_the_workspace_follows_a_change_of_rules_and_its_undoing(user):
    user.start("twilight")
    rolled = list(user.wizard.steps)
    user.editor.edit("Copy from paper", lambda c: revise(c, by_hand=True))
    assert list(user.wizard.steps) != rolled
    assert "entered by hand" in user.visible_text()
    user.undo()
    assert list(user.wizard.steps) == rolled
