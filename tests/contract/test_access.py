import pytest

from core.base.model import revise
from tests import accessibility as access
from tests.contract.characters import whole


@pytest.mark.parametrize("by_hand", [False, True], ids=["built", "from-paper"])
def test_every_step_is_named_reachable_and_whole_on_a_small_screen(game, user, by_hand):
    character = game.new(by_hand=True) if by_hand else whole(game, 1)[0]
    character = revise(character, name="Maximiliana Wolfeschlegelsteinhausen-Bergerdorff III")
    user.open(character)
    user.window.resize(910, 480)
    checks = (access.unnamed, access.clipped, access.unreachable, access.hiding_focus)
    faults = []
    # The last three steps are the same from paper.
    for step in user.editor.steps[: -3 if by_hand else None]:
        user.go(step.id)
        faults += [(step.id, c.__name__, fault) for c in checks for fault in c(user.window)]
    assert faults == []
    assert user.window.size().toTuple() == (910, 480)
