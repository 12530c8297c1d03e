"""The colour of good and bad news."""

from gui.widgets import theme


def tone_colour(tone: str, otherwise: str = "") -> str:
    colours = {"good": theme.GOOD, "caution": theme.CAUTION, "bad": theme.BAD}
    return colours.get(tone, otherwise or theme.INK)
