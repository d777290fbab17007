"""Colours, type and the style drawing: a bright paper map in a quiet frame.

Colours are named as the dark theme has them. Paint with `colour`, which gives the theme in use.
"""

import os
import re
from functools import cache

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from sandtable.ui.basics.sprites import load_fonts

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
GILT = "#f0d591"
"""Gold as a ground for dark lettering, the same in both themes."""
CYAN = "#19c8ff"
"""Means "act here", and nothing else."""
PALE_CYAN = "#8fe2ff"
DIM_CYAN = "#2f88a6"
GOOD = "#6cc58a"
WARNING = "#f08f6e"
INK = "#33261b"
FADED_INK = "#75624a"

text_scale = 1.0
"""The text size that this run of the program began with."""

_IN_LIGHT = {
    NIGHT: "#e4dac0",
    GROUND: "#f1e9d5",
    PANEL: "#fbf6e8",
    RAISED: "#e6dcc2",
    TRAY: "#c9bd9f",
    EDGE: "#d3c7a8",
    TEXT: "#2b2218",
    PROSE: "#463d30",
    MUTED: "#635b4b",
    FAINT: "#9a917d",
    BRASS: "#80591a",
    GOLD: "#744c05",
    CYAN: "#0079a8",
    PALE_CYAN: "#005f87",
    DIM_CYAN: "#2b8db0",
    GOOD: "#1c7340",
    WARNING: "#b03e17",
    **dict.fromkeys(("#162024", "#1f2d32", "#0e161a", "#33444a", "#2b2f29"), "#fffaee"),
    **dict.fromkeys(("#1c2f37", "#1b2d34", "#1b3540", "#27454f", "#12262e"), "#e6f3f3"),
    **dict.fromkeys(("#131e22", "#1b2426"), "#efe8d4"),
    **dict.fromkeys(("#1f3740", "#17657f"), "#c6e5ee"),
    **dict.fromkeys(("#b4beb8", "#ddd9c8", "#d5d9cd", "#aab5b0"), "#463d30"),
    **dict.fromkeys(("#c9b98f", "#a08c5c"), "#755a25"),
    "#86b497": "#1c7340",
    "#3d3a2b": "#f5e0a6",
    "#a00b1114": "#a0f1e9d5",
}
"""The frame's colours. Cards, pieces and the map are the same in both themes."""
_in_use: dict[str, str] = {}

SANS = "Source Sans 3"
SERIF = "EB Garamond"
fonts_in_use: list[QFont] = []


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


def is_light() -> bool:
    return bool(_in_use)


def scale_by(text_size: int) -> None:
    """Before Qt starts: draw everything this many per cent larger than the system would."""
    global text_scale
    factor = os.environ.get("QT_SCALE_FACTOR", "")
    system = (float(factor) or 1) if re.fullmatch(r"\d+(\.\d*)?", factor) else 1
    text_scale = text_size / 100
    os.environ["QT_SCALE_FACTOR"] = str(system * text_scale)


def colour(name: str) -> QColor:
    return QColor(_in_use.get(name, name))


def themed(style: str) -> str:
    """A style drawing or markup, with its colours as the theme in use has them."""
    return re.sub(r"#[0-9a-f]{6}\b", lambda found: _in_use.get(found[0], found[0]), style)


def legible(name: str) -> str:
    """A faction's colour, made a middle tone if it would vanish against either frame."""
    hue = QColor(name)
    if not 80 <= hue.lightness() <= 200:
        hue.setHsl(hue.hslHue(), hue.hslSaturation(), 135)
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
    fonts_in_use.append(font)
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
    selection-background-color: {BRASS}; selection-color: {PANEL}; }}
QLineEdit:focus {{ border-color: {BRASS}; }}
QTextBrowser, QPlainTextEdit {{ background: {PANEL}; border: 1px solid {EDGE};
    border-radius: 8px; }}
QFileDialog QToolButton {{ background: #c9bd9f; border-radius: 5px; padding: 3px; }}
QFileDialog QToolButton:hover, QFileDialog QToolButton:checked {{ background: {GILT}; }}
QFrame#panel {{ background: #162024; border: 1px solid {EDGE}; border-radius: 12px; }}
QFrame#floating {{ background: {GROUND}; border: 1px solid {BRASS}; border-radius: 12px; }}
QFrame#task {{ background: #12262e; border: 1px solid {DIM_CYAN}; border-radius: 6px; }}
QScrollBar:vertical {{ background: transparent; width: 8px; margin: 0; }}
QScrollBar:horizontal {{ background: transparent; height: 8px; margin: 0; }}
QScrollBar::handle {{ background: {TRAY}; border-radius: 3px; margin: 1px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""


def apply(app: QApplication, *, light: bool = False) -> None:
    """Dress the application. Doing so again costs nothing."""
    _in_use.clear()
    _in_use.update(_IN_LIGHT if light else {})
    if app.styleSheet() == (style := themed(_STYLE)):
        return
    if not app.styleSheet():
        load_fonts()
        app.setStyle("Fusion")
    palette = QPalette(colour(RAISED), colour(GROUND))
    role = QPalette.ColorRole
    for roles, name in (
        ((role.WindowText, role.Text, role.ButtonText), TEXT),
        ((role.Base, role.AlternateBase), GROUND),
        ((role.Highlight, role.Link, role.Accent), BRASS),
        ((role.HighlightedText,), PANEL),
        ((role.PlaceholderText,), FAINT),
    ):
        for each in roles:
            palette.setColor(each, colour(name))
    app.setPalette(palette)
    app.setFont(sans(14))
    app.setStyleSheet(style)
