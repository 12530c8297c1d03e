from tests.accessibility import clipped, unnamed
from tests.pictures.tour import stops


def test_on_the_smallest_screen_nothing_is_cut_off_or_unnamed(user, tmp_path):
    user.window.resize(910, 480)
    faults, seen = {}, 0
    for name, widget in stops(user.window, tmp_path):
        seen += 1
        too_large = [str(widget.size())] * (widget.width() > 910 or widget.height() > 480)
        if found := clipped(widget) + unnamed(widget) + too_large:
            faults[name] = found
    assert faults == {}
    assert seen > 80
