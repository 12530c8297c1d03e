import random

from PySide6.QtWidgets import QAbstractButton, QScrollArea

from gui.widgets.form import Form
from tests.contract.characters import jumbled, whole
from tests.gui.screens.play_driver import Player


def test_the_play_view_needs_no_sideways_scrolling_on_a_small_laptop(game, user):
    player = Player(user, whole(game)[0])
    for size in ((1366, 700), (910, 480)):
        user.window.resize(*size)
        for action_id in list(player.tab.action_list.tiles)[::3]:
            player.choose(action_id)
            for area in player.tab.findChildren(QScrollArea):
                assert not area.isVisible() or area.horizontalScrollBar().maximum() == 0, action_id
        assert player.tab.width() == size[0]


def test_random_clicks_in_play_all_undo(game, user):
    chance = random.Random(1)
    for character in (whole(game)[1], jumbled(game, 1)):
        player = Player(user, character)
        start = user.character
        for _ in range(40):
            part = chance.choice([player.tab, player.tab.roller, player.tab.condition])
            buttons = part.findChildren(QAbstractButton)
            if usable := [each for each in buttons if each.isVisible() and each.isEnabled()]:
                user.click(chance.choice(usable))
            for form in user.window.findChildren(Form):
                form.reject()
        assert user.character.play.log
        while user.editor.undo_stack.canUndo():
            user.editor.undo_stack.undo()
        assert user.character == start
