"""Colours, type and the style sheet: a bright paper map in a dark, quiet frame."""

from functools import cache

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from sandtable.ui.sprites import load_fonts

NIGHT = "#0b1114"
GROUND = "#11191c"
PANEL = "#1a2529"
RAISED = "#2a383d"
TRAY = "#4a5b60"
EDGE = "#2e3d42"
TEXT = "#efe6d0"
PROSE = "#c4c9bd"
MUTED = "#9aa7a3"
FAINT = "#687775"
BRASS = "#d2ad63"
GOLD = "#f0d590"
CYAN = "#19c8ff"
"""Means "act here", and nothing else."""
PALE_CYAN = "#8fe2ff"
DIM_CYAN = "#2f88a6"
GOOD = "#6cc58a"
WARNING = "#f08f6e"
INK = "#33261b"
FADED_INK = "#75624a"

SANS = "Source Sans 3"
SERIF = "EB Garamond"


@cache
def sans(size: int, weight: int = 400, spacing: float = 0) -> QFont:
    """The face for figures and small text, `size` pixels high. Shared: do not change it."""
    return _font(SANS, size, weight, spacing, italic=False)


@cache
def serif(size: int, weight: int = 600, spacing: float = 0, *, italic: bool = False) -> QFont:
    """The face for names and the prompt. Shared: do not change it."""
    return _font(SERIF, size, weight, spacing, italic=italic)


def capitals() -> QFont:
    return sans(11, 700, 1.4)


def legible(colour: str) -> str:
    """A faction's colour, lightened if it would vanish against the frame."""
    hue = QColor(colour)
    if hue.lightness() < 80:
        hue.setHsl(hue.hslHue(), hue.hslSaturation(), 185)
    return hue.name()


def _font(family: str, size: int, weight: int, spacing: float, *, italic: bool) -> QFont:
    font = QFont(family)
    font.setPixelSize(size)
    font.setWeight(QFont.Weight(weight))
    font.setItalic(italic)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    font.setFeature(QFont.Tag("lnum"), 1)
    if spacing:
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return font


_STYLE = f"""
QMenuBar {{ background: transparent; }}
QMenuBar::item {{ padding: 7px 12px 4px; border-radius: 5px; background: transparent; }}
QMenuBar::item:selected {{ background: {RAISED}; }}
QMenu {{ background: {PANEL}; border: 1px solid {TRAY}; padding: 5px; }}
QMenu::item {{ padding: 6px 22px 6px 16px; border-radius: 4px; }}
QMenu::item:selected {{ background: {RAISED}; }}
QMenu::item:disabled {{ color: {FAINT}; }}
QMenu::separator {{ height: 1px; background: {EDGE}; margin: 5px 8px; }}
QToolTip {{ background: {NIGHT}; color: {TEXT}; border: 1px solid {TRAY}; padding: 4px; }}
QLineEdit {{ background: {NIGHT}; border: 1px solid {EDGE}; border-radius: 6px; padding: 4px 8px;
    selection-background-color: {BRASS}; selection-color: {INK}; }}
QLineEdit:focus {{ border-color: {BRASS}; }}
QTextBrowser, QPlainTextEdit {{ background: {PANEL}; border: 1px solid {EDGE};
    border-radius: 8px; }}
QFrame#panel {{ background: #162024; border: 1px solid {EDGE}; border-radius: 12px; }}
QFrame#floating {{ background: {GROUND}; border: 1px solid {BRASS}; border-radius: 12px; }}
QScrollBar:vertical {{ background: transparent; width: 8px; margin: 0; }}
QScrollBar:horizontal {{ background: transparent; height: 8px; margin: 0; }}
QScrollBar::handle {{ background: {TRAY}; border-radius: 3px; margin: 1px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""


def apply(app: QApplication) -> None:
    """Dress the application. Doing so again costs nothing."""
    if app.styleSheet() == _STYLE:
        return
    load_fonts()
    app.setStyle("Fusion")
    palette = QPalette(QColor(RAISED), QColor(GROUND))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), TEXT),
        ((role.Base, role.AlternateBase), GROUND),
        ((role.Highlight, role.Link, role.Accent), BRASS),
        ((role.HighlightedText,), INK),
        ((role.PlaceholderText,), FAINT),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    app.setFont(sans(14))
    app.setStyleSheet(_STYLE)
