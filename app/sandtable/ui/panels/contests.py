"""Victory conditions that set one figure against another, each as a bar with a marker."""

from PySide6.QtCore import QRect

from sandtable.core.display import Contender, Contest
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.widgets.drawing import LEFT, RIGHT, Drawing, Tip, width_of

_BADGE = 16


class ContestRow(Contest):
    __slots__ = ()

    def __str__(self) -> str:
        return f"{self.left.name} {self.left.value}, {self.right.name} {self.right.value}"


def draw_contest(game: Game, drawing: Drawing, contest: Contest, room: int) -> int:
    """The marker moves toward the end that is ahead. In the coloured part, that end has won it."""
    left, right, width = contest.left, contest.right, drawing.width
    words = QRect(0, room, width, 16)
    inset = _BADGE * max(len(left.factions), len(right.factions)) + 5
    bar = QRect(inset, words.bottom() + 5, width - 2 * inset, 9)
    drawing.box(bar, theme.NIGHT, theme.EDGE, 4)

    def x_of(lead: float) -> int:
        share = max(-1, min(lead / contest.span, 1))
        return bar.center().x() - round(share * (bar.width() / 2 - 3))

    for end, other, sign in ((left, right, 1), (right, left, -1)):
        met, align = end.value - other.value >= contest.lead, LEFT if sign > 0 else RIGHT
        ink, figure = theme.GOLD if met else theme.TEXT, theme.sans(14, 700)
        drawing.line(words, str(end.value), figure, ink, align)
        gap = width_of(str(end.value), figure) + 4
        drawing.line(words.adjusted(gap, 0, -gap, 0), end.name, theme.sans(12), ink, align)
        zone, edge = QRect(bar), x_of(sign * (contest.lead - 0.5))
        (zone.setRight if sign > 0 else zone.setLeft)(edge)
        colour = theme.legible(game.about.faction(end.factions[0]).colour)
        drawing.box(zone, colour if met else f"#60{colour[-6:]}", radius=4)
        for number, faction in enumerate(end.factions):
            x = number * _BADGE if sign > 0 else width - (number + 1) * _BADGE
            drawing.picture(emblem(game, faction), x, bar.top() - 4, _BADGE, 1 if met else 0.7)
    drawing.box(QRect(x_of(0), bar.top(), 1, bar.height()), theme.MUTED, radius=0)
    marker = QRect(x_of(left.value - right.value) - 3, bar.top() - 3, 7, bar.height() + 6)
    drawing.box(marker, theme.GILT, theme.NIGHT, 3)
    foot = bar.bottom() + 6 + room
    text = f"{_need(game, left, right, contest.lead)}\n{_need(game, right, left, contest.lead)}"
    title = f"{left.name} against {right.name}"
    drawing.spot(QRect(0, 0, width, foot), Tip(title, "A victory condition", text=text))
    return foot


def _need(game: Game, end: Contender, other: Contender, lead: int) -> str:
    who = " and ".join(game.about.faction(faction).short for faction in end.factions)
    short = lead - (end.value - other.value)
    state = f"That takes {short} more." if short > 0 else "That is so now."
    return f"For the {who}, {end.name} must be ahead by {lead} or more. {state}"
