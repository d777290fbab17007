"""Type set as outlines, so that it can be measured, haloed and drawn at any scale."""

from dataclasses import dataclass

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPainterPath, QTransform
from shapely.geometry.base import BaseGeometry

SERIF, SANS = "EB Garamond", "Source Sans 3"
EM = 200  # glyphs are taken large and scaled down, which avoids hinting and whole-pixel sizes


@dataclass(frozen=True)
class Face:
    """A font at a size in map units. `spacing` and `leading` are fractions of the size."""

    family: str
    size: float
    weight: QFont.Weight = QFont.Weight.Bold
    italic: bool = False
    spacing: float = 0
    leading: float = 0.95

    def set(self, text: str, x: float, y: float, *, centred: bool = True) -> QPainterPath:
        """The outline of `text`, with the middle of its capitals at height `y`."""
        font = QFont(self.family)
        font.setPixelSize(EM)
        font.setWeight(self.weight)
        font.setItalic(self.italic)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, self.spacing * EM)
        lines = text.split("\n")
        block = QPainterPath()
        for index, line in enumerate(lines):
            path = QPainterPath()
            path.addText(0, EM * (0.33 + self.leading * (index - (len(lines) - 1) / 2)), font, line)
            block.addPath(path.translated(-path.boundingRect().center().x() if centred else 0, 0))
        block.setFillRule(Qt.FillRule.WindingFill)  # strokes of a glyph may overlap
        return QTransform().translate(x, y).scale(self.size / EM, self.size / EM).map(block)


CAPITALS = Face(SERIF, 13.5, spacing=0.05)
ITALICS = Face(SERIF, 18, QFont.Weight.DemiBold, italic=True, spacing=0.01, leading=0.84)
PLATE = Face(SERIF, 13, spacing=0.07)
TOWN = Face(SANS, 9.5, QFont.Weight.DemiBold)
FIGURE = Face(SANS, 12.5)


def extent(text: QPainterPath) -> BaseGeometry:
    """The rectangle that set type covers."""
    box = text.boundingRect()
    return shapely.box(box.left(), box.top(), box.right(), box.bottom())
