"""A roll that is still to come, with its odds as a row of ten."""

from PySide6.QtCore import QRect

from sandtable.core.display import Prospect
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Entry, Tip, first_that_fits

_PAD = 8


class ProspectRow(Prospect):
    __slots__ = ()

    def __str__(self) -> str:
        return f"{self.title}: {self.chance}0%. {self.stake}. {self.advice}."


def draw_prospect(game: Game, drawing: Drawing, row: ProspectRow, room: int) -> int:
    inner, y = drawing.width - 2 * _PAD, (3, 5, 6)[room]
    line = QRect(_PAD, y, inner, 20)
    used = drawing.line(line, f"{row.chance}0%", theme.sans(17, 700), theme.GOLD, RIGHT)
    title = line.adjusted(drawing.picture(art(game, row.art), _PAD, y, 20) + 6, 0, -used - 4, 0)
    font = first_that_fits([theme.serif(n) for n in range(17, 11, -1)], row.title, title.width())
    drawing.line(title, row.title, font, theme.TEXT)
    for face in range(10):
        left, right = (_PAD + (inner + 2) * n // 10 for n in (face, face + 1))
        fill = theme.GOOD if face < row.chance else theme.EDGE
        drawing.box(QRect(left, y + 23, right - left - 2, 6), fill, radius=1)
    line = QRect(_PAD, y + 31, inner, 16)
    colour = theme.GOLD if row.stressed else theme.TEXT
    used = drawing.line(line, row.stake, theme.sans(12, 700), colour)
    rest = line.adjusted(used + 4, 0, 0, 0)
    font = first_that_fits([theme.sans(n) for n in (12, 11, 10)], row.advice, rest.width())
    drawing.line(rest, row.advice, font, theme.MUTED, RIGHT)
    whole = QRect(0, 0, drawing.width, line.bottom() + y)
    drawing.box(whole, theme.PANEL, theme.BRASS if row.stressed else theme.EDGE, 8, behind=True)
    terms = [Entry(*each) for each in row.terms]
    drawing.spot(whole, Tip(row.title, f"{row.chance}0% to win", terms, row.help), row)
    return whole.height() + (3, 4, 5)[room]
