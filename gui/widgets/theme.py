"""Colours and type, light and dark. Widgets ask for a role; resources/style.qss says how it looks.

The colours below are the light ones. `show_theme` rebinds them, so read `theme.NAME` when painting.
"""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from core.storage import settings
from resources import resource

INK = "#23261f"
MUTED = "#5a5e52"
# For what is disabled or only decorates. The outline of something to use is EDGE.
FAINT = "#b9bbae"
EDGE = "#898c7d"
PAGE = "#f6f5ef"
CARD = "#ffffff"
RAIL = "#eceae0"
BACKDROP = "#dddbd0"
LINE = "#d9d7ca"
RULE = "#ebe9df"
BAR = "#2b3226"
BAR_HOVER = "#434f36"
POPUP = "#24271f"
ON_BAR = "#f1efe3"
ON_BAR_MUTED = "#b8bcaa"
ON_BAR_FAINT = "#767b6b"
# Text on an ACCENT, BAD or die-coloured fill is CARD.
ACCENT = "#4a5d36"
ACCENT_STRONG = "#35442a"
ACCENT_SOFT = "#eef2e6"
METER = "#758854"
GOLD = "#e0b341"
CHIP = "#f2e6be"
GOOD = "#356b26"
CAUTION = "#7f5200"
BAD = "#b0241c"
FOCUS = "#1a63bd"
FOCUS_ON_ACCENT = "#e1b442"
GIVEN_DIE = "#6c6f63"
DIE_COLOURS = {"green": "#2a7537", "blue": "#2c62b0", "red": "#b5372d"}

DARK = {
    "INK": "#e9e8dd",
    "MUTED": "#aeb2a2",
    "FAINT": "#5d6254",
    "EDGE": "#7d8272",
    "PAGE": "#1d201b",
    "CARD": "#292d25",
    "RAIL": "#171a15",
    "BACKDROP": "#131511",
    "LINE": "#3e4338",
    "RULE": "#363a31",
    "BAR": "#0f110d",
    "BAR_HOVER": "#333c2a",
    "POPUP": "#3c4235",
    "ON_BAR": "#f0eee2",
    "ON_BAR_MUTED": "#bdc1af",
    "ON_BAR_FAINT": "#63685a",
    "ACCENT": "#a9c383",
    "ACCENT_STRONG": "#c1d8a0",
    "ACCENT_SOFT": "#333c2b",
    "METER": "#8aa066",
    "GOLD": "#e3b94e",
    "CHIP": "#4a4023",
    "GOOD": "#8fce7a",
    "CAUTION": "#e6b85c",
    "BAD": "#ff9a8f",
    "FOCUS": "#7db7ff",
    "FOCUS_ON_ACCENT": "#1c5fc0",
    "GIVEN_DIE": "#999d8d",
    "DIE_GREEN": "#74c983",
    "DIE_BLUE": "#86b4f5",
    "DIE_RED": "#f58f84",
}
_DIE_NAMES = {f"DIE_{die.upper()}": die for die in DIE_COLOURS}
LIGHT: dict[str, str] = {
    name: DIE_COLOURS[_DIE_NAMES[name]] if name in _DIE_NAMES else globals()[name] for name in DARK
}

TEXT_FAMILY = "Roboto"
TITLE_FAMILY = "Roboto Condensed"

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_PALETTE_ROLES = {
    "INK": ("WindowText", "Text", "ButtonText"),
    "CARD": ("Base", "HighlightedText"),
    "PAGE": ("AlternateBase",),
    "ACCENT": ("Highlight", "Accent", "Link", "LinkVisited"),
    "GIVEN_DIE": ("PlaceholderText",),
}
# From each colour of the theme that is not showing to its twin in the one that is.
_twins: dict[str, str] = {}
_choice = "system"


def current(colour: str) -> str:
    """A colour that a widget was handed before the theme changed, as it is now."""
    return _twins.get(colour, colour)


def font(pixels: int = 14, *, bold: bool = False, condensed: bool = False) -> QFont:
    made = QFont(TITLE_FAMILY if condensed else TEXT_FAMILY)
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made


def app_icon() -> QIcon:
    return QIcon(str(resource("icons", "muster.svg")))


def apply_theme(app: QApplication) -> None:
    """Once, at the start."""
    for path in sorted(resource("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    app.setStyle("Fusion")
    app.setFont(font())
    app.setWindowIcon(app_icon())
    app.styleHints().colorSchemeChanged.connect(_follow_system)
    show_theme(settings.THEME.get())


def show_theme(choice: str) -> None:
    """One of `settings.THEMES`. Every open window changes at once."""
    global _choice
    _choice = choice
    hints = QGuiApplication.styleHints()
    # Title bars and the system's own dialogs follow this.
    hints.setColorScheme(_SCHEMES.get(choice, Qt.ColorScheme.Unknown))
    _follow_system(hints.colorScheme())


def chosen() -> str:
    return _choice


def _follow_system(scheme: Qt.ColorScheme) -> None:
    dark = _SCHEMES.get(_choice, scheme) == Qt.ColorScheme.Dark
    colours, others = (DARK, LIGHT) if dark else (LIGHT, DARK)
    app = QApplication.instance()
    if not isinstance(app, QApplication) or others["INK"] in _twins:
        return
    _twins.clear()
    _twins.update({others[name]: colour for name, colour in colours.items()})
    globals().update({name: colours[name] for name in colours.keys() - _DIE_NAMES})
    DIE_COLOURS.update({die: colours[name] for name, die in _DIE_NAMES.items()})
    # Every role is set, so that the desktop's own colours never mix with these.
    palette = QPalette(QColor(RAIL), QColor(PAGE))
    for name, roles in _PALETTE_ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], QColor(colours[name]))
    app.setPalette(palette)
    style = Template(resource("style.qss").read_text(encoding="utf-8"))
    chevron = resource("icons", "chevron.svg").as_posix()
    # Going straight from one sheet to another, Qt restyles a widget once for each ancestor.
    app.setStyleSheet("")
    app.setStyleSheet(style.substitute(colours, TITLE_FAMILY=TITLE_FAMILY, CHEVRON=chevron))
