"""A tray of pieces off the map, as in a faction's supply or a holding box."""

from collections.abc import Collection, Sequence
from math import ceil

from PySide6.QtCore import QRect

from sandtable.core.display import Stack
from sandtable.core.game import Game
from sandtable.session.piles import Pile
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.basics.sprites import natural_size
from sandtable.ui.widgets.drawing import Drawing, Tip, picture_width, width_of

_TALLEST = 20


def draw_tray(
    drawing: Drawing,
    game: Game,
    area: QRect,
    box: tuple[str, str],
    stacks: Sequence[Stack],
    lit: Collection[str],
    caption: str = "",
) -> int:
    """Draw the stacks of a box, given as id and name, in as many rows of `area` as they need.

    The `lit` kinds are answers to the Decision. Returns the y of the tray's foot.
    """
    font, pitch = theme.sans(14, 700), area.height()
    stacks = [stack for stack in stacks if stack.n]
    heights = [_height(game, stack) for stack in stacks]
    widths = [
        picture_width(art(game, stack.art), height) + width_of(str(stack.n), font) + 10
        for stack, height in zip(stacks, heights, strict=True)
    ]
    small = theme.sans(12)
    indent = width_of(caption, small) + 10 if caption else 3
    if indent + sum(widths) > area.width():
        caption, indent = "", 3
    if 0 < (over := indent + sum(widths) - area.width()) <= 4 * len(widths):
        widths = [width - ceil(over / len(widths)) for width in widths]  # closer, but on one line
    gap = max(0, min(5, (area.width() - indent - 3 - sum(widths)) // max(1, len(widths))))
    cells, x, y = [], area.left() + indent, area.top()
    for width in widths:
        if x + width > area.right() + 1:
            x, y = area.left() + indent, y + pitch
        cells.append(QRect(x, y + 1, width, pitch - 2))
        x += width + gap
    drawing.box(QRect(area.left(), area.top(), area.width(), y + pitch - area.top()), theme.TRAY)
    drawing.line(area.adjusted(7, 0, 0, 0), caption, small, "#d5d9cd")
    if not stacks:
        drawing.line(
            area.adjusted(indent + 4, 0, 0, 0), "—" if caption else "Empty", small, "#aab5b0"
        )
    for stack, cell, height in zip(stacks, cells, heights, strict=True):
        if stack.kind in lit:
            drawing.box(cell, "#17657f", theme.CYAN, 5, weight=2)
        top = cell.top() + (cell.height() - height) // 2
        used = drawing.picture(art(game, stack.art), cell.left() + 3, top, height)
        drawing.line(cell.adjusted(used + 6, 0, 0, 0), str(stack.n), font, theme.TEXT)
        tip = Tip(f"{stack.n} {stack.name}", box[1], text=stack.help)
        drawing.spot(cell, tip, Pile(box[0], stack.kind))
    return y + pitch


def _height(game: Game, stack: Stack) -> int:
    """Flat pieces such as Bases stay flat beside the others."""
    path = art(game, stack.art)
    return min(_TALLEST, round(natural_size(path).height())) if path else _TALLEST
