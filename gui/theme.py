"""Colours, type and the style sheet. Widgets ask for a role; only this file says how it looks."""

from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from resources import resource

INK = "#23261f"
MUTED = "#62665a"
FAINT = "#b9bbae"
PAGE = "#f6f5ef"
CARD = "#ffffff"
RAIL = "#eceae0"
DESK = "#dddbd0"
LINE = "#d9d7ca"
BAR = "#2b3226"
ON_BAR = "#f1efe3"
ON_BAR_MUTED = "#b8bcaa"
ACCENT = "#4a5d36"
ACCENT_SOFT = "#eef2e6"
METER = "#8a9b6a"
GOLD = "#e0b341"
CHIP = "#f2e6be"
GOOD = "#3f7a2e"
CAUTION = "#8a5a00"
BAD = "#b3261e"
FOCUS = "#1f6fd0"
GIVEN_DIE = "#6c6f63"
DIE_COLOURS = {"green": "#2f7d3b", "blue": "#2c62b0", "red": "#b5372d"}

TEXT_FAMILY = "Roboto"
TITLE_FAMILY = "Roboto Condensed"

_DIE_RULES = "\n".join(
    f'QLabel[tone="{name}"] {{ color: {colour}; }}' for name, colour in DIE_COLOURS.items()
)
_STYLE = f"""
QMainWindow, QDialog, QWidget[role="page"] {{ background: {PAGE}; }}
QWidget[role="bar"] {{ background: {BAR}; }}
QWidget[role="rail"] {{ background: {RAIL}; }}
QWidget[role="desk"] {{ background: {DESK}; }}
QWidget[role="footer"] {{ background: {PAGE}; border-top: 1px solid {LINE}; }}
QFrame[role="card"] {{ background: {CARD}; border: 1px solid {LINE}; border-radius: 8px; }}
QFrame[role="ruled"] {{ border-top: 1px solid {RAIL}; }}
QFrame[role="dark"] {{ background: {INK}; border-radius: 7px; }}
QScrollArea, QScrollArea > QWidget, QWidget[role="clear"] {{ background: transparent; border: 0; }}
QListWidget[role="clear"] {{ outline: 0; }}

QLabel[role="hero"] {{ font: bold 40px "{TITLE_FAMILY}"; }}
QLabel[role="title"] {{ font: bold 24px "{TITLE_FAMILY}"; }}
QLabel[role="heading"] {{ font: bold 18px "{TITLE_FAMILY}"; }}
QLabel[role="figure"] {{ font-size: 22px; font-weight: bold; }}
QLabel[role="strong"] {{ font-weight: bold; }}
QLabel[role="muted"] {{ color: {MUTED}; }}
QLabel[role="small"] {{ color: {MUTED}; font-size: 12px; }}
QLabel[role="caption"] {{ color: {MUTED}; font: bold 12px "{TITLE_FAMILY}"; letter-spacing: 1px; }}
QLabel[role="chip"] {{ background: {CHIP}; border-radius: 8px; padding: 1px 8px; font-size: 12px; }}
QLabel[explains="true"] {{ border: 2px solid transparent; border-radius: 5px; }}
QLabel[explains="true"]:focus {{ border-color: {FOCUS}; }}
QLabel[tone="faint"] {{ color: {MUTED}; font-size: 13px; font-weight: normal; }}
QLabel[tone="good"] {{ color: {GOOD}; }}
QLabel[tone="caution"] {{ color: {CAUTION}; }}
QLabel[tone="bad"] {{ color: {BAD}; }}
{_DIE_RULES}
QWidget[role="bar"] QLabel, QFrame[role="dark"] QLabel {{ color: {ON_BAR}; }}
QWidget[role="bar"] QLabel[role="muted"], QFrame[role="dark"] QLabel[role="small"] {{
    color: {ON_BAR_MUTED}; }}
QWidget[role="bar"] QLabel[tone="bad"] {{ color: {GOLD}; font-weight: bold; }}

QPushButton {{ background: {CARD}; border: 1px solid {FAINT}; border-radius: 6px;
    padding: 7px 14px; outline: 0; }}
QPushButton:hover {{ background: {ACCENT_SOFT}; border-color: {ACCENT}; }}
QPushButton:pressed {{ background: {LINE}; }}
QPushButton:disabled {{ color: {FAINT}; border-color: {LINE}; }}
QPushButton:checked, QPushButton[role="primary"] {{
    background: {ACCENT}; border-color: {ACCENT}; color: {CARD}; }}
QPushButton[role="primary"]:hover {{ background: {BAR}; }}
QPushButton[role="small"] {{ padding: 4px 10px; font-size: 13px; }}
QPushButton[role="score"] {{ padding: 5px 0; min-width: 34px; font-weight: bold; }}
QPushButton[tone="faint"] {{ color: {FAINT}; border-color: {LINE}; }}
QPushButton[role="chip"] {{ background: {CHIP}; border-color: {CHIP}; border-radius: 12px;
    padding: 6px 10px; font-size: 13px; }}
QPushButton[role="view"] {{ background: transparent; border: 0; border-radius: 0; color: {MUTED};
    border-bottom: 2px solid transparent; font: bold 12px "{TITLE_FAMILY}"; letter-spacing: 1px;
    padding: 3px 0; margin-right: 8px; }}
QPushButton[role="view"]:checked {{ color: {INK}; border-bottom-color: {ACCENT}; }}
QPushButton[role="step"] {{ padding: 0; min-width: 24px; max-width: 24px; min-height: 22px;
    max-height: 22px; }}
QPushButton[role="link"] {{ background: transparent; border-color: transparent; color: {ACCENT};
    padding: 2px 6px; font-size: 13px; font-weight: bold; }}
QPushButton[role="link"]:hover {{ background: {ACCENT_SOFT}; }}
QPushButton[role="link"]:disabled {{ color: {FAINT}; }}
QPushButton[role="quiet"] {{ background: transparent; border-color: transparent; color: {ON_BAR};
    padding: 7px 10px; }}
QPushButton[role="quiet"]:hover {{ background: {ACCENT}; }}
QPushButton[role="quiet"]:disabled {{ color: {GIVEN_DIE}; }}
QPushButton[role="tab"] {{ background: transparent; border: 0; border-radius: 0;
    border-bottom: 3px solid transparent; color: {ON_BAR_MUTED}; padding: 18px 12px 14px; }}
QPushButton[role="tab"]:checked {{ color: {CARD}; border-bottom-color: {GOLD}; }}
QPushButton[role="tab"]:focus {{ background: {ACCENT}; }}
QPushButton:focus {{ border-color: {FOCUS}; }}
QPushButton[role="primary"]:focus, QPushButton[role="quiet"]:focus, QPushButton:checked:focus {{
    border-color: {GOLD}; }}
QPushButton::menu-indicator {{ width: 0; }}

QLineEdit, QPlainTextEdit, QComboBox {{ background: {CARD}; border: 1px solid {FAINT};
    border-radius: 6px; padding: 6px 9px; }}
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus {{ border-color: {FOCUS}; }}
QLineEdit[role="small"] {{ padding: 3px 4px; }}
QComboBox[role="small"] {{ padding: 3px 9px; font-size: 13px; }}
QLineEdit[tone="bad"] {{ border-color: {BAD}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QLineEdit {{ border: 0; padding: 0; background: transparent; }}
QComboBox::drop-down {{ border: 0; width: 16px; }}
QComboBox::down-arrow {{ image: url("{resource("icons", "chevron.svg").as_posix()}");
    width: 12px; height: 12px; right: 5px; }}
QComboBox QAbstractItemView {{ background: {CARD}; border: 1px solid {FAINT}; outline: 0; }}
QComboBox QAbstractItemView::item {{ padding: 4px; }}
QMenu {{ background: {CARD}; border: 1px solid {FAINT}; padding: 5px; }}
QMenu::item {{ padding: 6px 18px; border-radius: 4px; }}
QMenu::item:selected {{ background: {ACCENT}; color: {CARD}; }}
QMenu::item:disabled {{ color: {FAINT}; }}
QMenu::separator {{ height: 1px; background: {LINE}; margin: 5px; }}
QToolTip {{ background: {INK}; color: {ON_BAR}; border: 0; padding: 5px; }}

QScrollBar:vertical {{ background: transparent; width: 12px; }}
QScrollBar:horizontal {{ background: transparent; height: 12px; }}
QScrollBar::handle {{ background: {FAINT}; border-radius: 3px; margin: 3px; }}
QScrollBar::handle:vertical {{ min-height: 36px; }}
QScrollBar::handle:horizontal {{ min-width: 36px; }}
QScrollBar::handle:hover {{ background: {MUTED}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""


def font(pixels: int = 14, *, bold: bool = False, condensed: bool = False) -> QFont:
    made = QFont(TITLE_FAMILY if condensed else TEXT_FAMILY)
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made


def app_icon() -> QIcon:
    return QIcon(str(resource("icons", "muster.svg")))


def apply_theme(app: QApplication) -> None:
    for path in sorted(resource("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    app.setStyle("Fusion")
    # Every role is set, so that a dark desktop cannot put pale text on these pale surfaces.
    palette = QPalette(QColor(RAIL), QColor(PAGE))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), INK),
        ((role.Base, role.HighlightedText), CARD),
        ((role.Highlight, role.Accent), ACCENT),
        ((role.PlaceholderText,), GIVEN_DIE),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    app.setFont(font())
    app.setStyleSheet(_STYLE)
    app.setWindowIcon(app_icon())
