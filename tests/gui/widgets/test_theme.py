import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from gui.widgets import theme

SURFACES = ("PAGE", "CARD", "RAIL", "BACKDROP", "ACCENT_SOFT")
DICE = ("DIE_GREEN", "DIE_BLUE", "DIE_RED")
TEXT = [
    *((ink, on) for ink in ("INK", "MUTED", "ACCENT", "GOOD", "CAUTION", "BAD") for on in SURFACES),
    *((ink, on) for ink in (*DICE, "GIVEN_DIE") for on in ("CARD", "PAGE")),
    *((ink, on) for ink in ("ON_BAR", "ON_BAR_MUTED", "GOLD") for on in ("BAR", "POPUP")),
    *((ink, "CHIP") for ink in ("INK", "MUTED")),
    ("CARD", "ACCENT_STRONG"),
    ("ON_BAR", "BAR_HOVER"),
]
MARKS = [
    *(("FOCUS", on) for on in SURFACES),
    *((mark, on) for mark in ("EDGE", "METER") for on in ("CARD", "PAGE")),
    ("FOCUS_ON_ACCENT", "ACCENT"),
]


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("pairs", "least"), [(TEXT, 4.5), (MARKS, 3)], ids=["text", "marks"])
def test_contrast_meets_wcag_aa(colours, pairs, least):
    assert contrast("black", "white") == pytest.approx(21)
    ratios = {(ink, on): contrast(colours[ink], colours[on]) for ink, on in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}


def test_no_colour_has_two_names_since_its_twin_is_found_by_value():
    colours = [*theme.LIGHT.values(), *theme.DARK.values()]
    assert len(set(colours)) == len(colours)


@pytest.fixture
def system(qapp, themed):
    yield qapp.styleHints().colorSchemeChanged.emit
    theme.show_theme("system")


def is_dark(widget):
    return widget.grab().toImage().pixelColor(widget.width() // 2, 200).lightness() < 100


def test_the_window_follows_the_system_until_a_theme_is_chosen(user, system):
    assert not is_dark(user.window)
    system(Qt.ColorScheme.Dark)
    assert is_dark(user.window)
    theme.show_theme("light")
    system(Qt.ColorScheme.Dark)
    assert not is_dark(user.window)


def test_dice_already_on_screen_change_colour_and_paper_stays_white(user, system, qtbot):
    user.start("techno", "Roll one for me")
    dots = user.go("dots").cards.show_keys(list(user.page.cards.widgets))[0].head.dots
    dots.show_dots(1, given=0, reach=5, colour=theme.ACCENT)
    theme.show_theme("dark")
    centre = dots.centre_of(1).toPoint()
    assert dots.grab().toImage().pixelColor(centre.x() + 4, centre.y()) == theme.DARK["ACCENT"]
    preview = user.wizard.side.preview
    qtbot.waitUntil(lambda: preview.grab().toImage().pixelColor(12, 60) == "white")
