"""The one score that two sides pull opposite ways, as a row of points with the goal marked."""

from PySide6.QtCore import QRect

from sandtable.core.display import ScoreLine
from sandtable.core.game import Game
from sandtable.core.wording import MINUS, signed
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.widgets.drawing import CENTRE, RIGHT, Drawing, Entry, Tip
from sandtable.ui.widgets.labels import draw_heading

_PAD = 9


class ScoreLineRow(ScoreLine):
    __slots__ = ()

    def __str__(self) -> str:
        return f"{self.name}: {self.value} of {self.goal}. {self.time_left}. {self.note}"


def draw_score_line(game: Game, drawing: Drawing, line: ScoreLine, room: int) -> int:
    top, inner = draw_heading(drawing, 0, (19, 23, 27)[room], line.name), drawing.width - 2 * _PAD
    words, value = QRect(_PAD, top + 5, inner, 26), str(line.value).replace("-", MINUS)
    drawing.picture(emblem(game, line.faction), _PAD, words.top() + 2, 22)
    used = 28 + drawing.line(words.adjusted(28, 0, 0, 0), value, theme.sans(24, 700), theme.GOLD)
    rest = words.adjusted(used + 5, 5, 0, 0)
    drawing.line(rest, f"of {line.goal}", theme.sans(15, 600), theme.TEXT)
    drawing.line(rest, line.time_left, theme.sans(13, 600), theme.TEXT, RIGHT)
    y, high = words.bottom() + 5, max(line.high, line.goal, 1)
    colour = theme.legible(game.about.faction(line.faction).colour)
    for point in range(high):
        left, right = (_PAD + inner * n // high for n in (point, point + 1))
        fill = colour if point < line.value else theme.TRAY if point < line.goal else theme.EDGE
        drawing.box(QRect(left, y, right - left - 1, 11), fill, radius=1)
    goal = _PAD + inner * line.goal // high
    drawing.box(QRect(goal - 2, y - 3, 3, 17), theme.GILT, radius=1)
    label = QRect(min(max(0, goal - 30), drawing.width - 60), y + 13, 60, 13)
    drawing.line(label, "Target", theme.sans(11, 600), theme.GOLD, CENTRE)
    y = drawing.text(_PAD, y + 27, inner, line.note, theme.sans(12), theme.PROSE) + 6
    whole = QRect(0, top, drawing.width, y - top)
    drawing.box(whole, theme.PANEL, theme.EDGE, 8, behind=True)
    parts = [Entry(name, signed(points)) for name, points in line.parts]
    drawing.spot(whole, Tip(f"{line.name}: {value} of {line.goal}", "", parts, line.help))
    return y + 2
