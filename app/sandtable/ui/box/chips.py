"""Words and small buttons that run on from line to line."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.ui.basics import theme
from sandtable.ui.widgets.button import Tone
from sandtable.ui.widgets.drawing import Drawing, picture_width, width_of
from sandtable.ui.widgets.parts import Fill

LINE = 28
_HEIGHT = 24
_PAD = 7


class Chip(NamedTuple):
    """Without a tone, it is plain words."""

    text: str
    tone: Tone | None = None
    key: object = None
    picture: Path | None = None


def draw_chips(drawing: Drawing, left: int, y: int, chips: Sequence[Chip], hang: int = 0) -> int:
    """Lines after the first begin `hang` further in. Returns the y of its foot."""
    x, right = left, drawing.width - 2
    for chip in chips:
        font = theme.sans(13, 600) if chip.tone else theme.sans(14)
        lead = picture_width(chip.picture, 16) + 5 if chip.picture else 0
        width = width_of(chip.text, font) + (2 * _PAD + lead + 2 if chip.tone else 2)
        if x + width > right and x > left + hang:
            x, y = left + hang, y + LINE
        room = QRect(x, y + 2, min(width, right - x), _HEIGHT)
        if chip.tone is None:
            drawing.line(room, chip.text, font, theme.PROSE)
        else:
            fill: Fill
            fill, edge, ink = chip.tone.value
            ink = theme.MUTED if chip.tone is Tone.BARRED else ink
            words = room.adjusted(_PAD + lead, 0, -_PAD, 0)
            if width > room.width():
                room.setBottom(
                    drawing.text(words.x(), y + 6, words.width(), chip.text, font, ink) + 3
                )
                y += room.height() - _HEIGHT
            else:
                drawing.line(words, chip.text, font, ink)
            drawing.picture(chip.picture, x + _PAD, room.top() + 4, 16)
            drawing.box(room, fill, edge, 5, behind=True)
            drawing.spot(room, key=chip.key)
        x += room.width() + 4
    return y + LINE
