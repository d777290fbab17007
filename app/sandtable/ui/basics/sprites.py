"""Art and type for every part of the window: SVG drawings as pixmaps, and the bundled fonts."""

from functools import cache, lru_cache
from math import ceil
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFontDatabase, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from sandtable.files.locations import RESOURCES


@cache
def renderer(path: Path) -> QSvgRenderer:
    """The parsed SVG file. A missing or damaged file gives a renderer that draws nothing."""
    return QSvgRenderer(str(path))


@cache
def natural_size(path: Path) -> QSizeF:
    """The size of the drawing's viewBox, which says how large pieces are beside each other.

    It is shared between callers: do not change it.
    """
    size = renderer(path).viewBoxF().size()
    return QSizeF(16, 16) if size.isEmpty() else size


def blank(width: float, height: float, ratio: float) -> QPixmap:
    """A clear picture of so many logical pixels."""
    pixmap = QPixmap(max(1, ceil(width * ratio)), max(1, ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=512)
def sprite(path: Path, height: float, ratio: float = 1.0) -> QPixmap:
    """The drawing at `height` logical pixels, sharp on a screen of device pixel ratio `ratio`.

    The pixmap is shared between callers: copy it before painting on it.
    """
    size = natural_size(path)
    width = height * size.width() / size.height()
    pixmap = blank(width, height, ratio)
    with QPainter(pixmap) as painter:
        renderer(path).render(painter, QRectF(0, 0, width, height))
    return pixmap


@cache
def load_fonts() -> None:
    """Make "EB Garamond" and "Source Sans 3" available. Needs a running QGuiApplication."""
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
