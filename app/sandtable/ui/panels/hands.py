"""A hand of cards: faces to read and click or, if it is hidden, backs and a count."""

from PySide6.QtCore import QRect

from sandtable.core.display import Stack
from sandtable.core.game import Game
from sandtable.session.piles import Pile
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.panels.holdings import HEADING, BoxRow
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Tip, first_that_fits
from sandtable.ui.widgets.labels import draw_heading
from sandtable.ui.widgets.rows import ROOMY

_GAP = 4
_PAD = 5
_PAPER = ("#fbf2da", "#efe0b9")
_DULL_PAPER = ("#b9b096", "#aca283")


def draw_hand(game: Game, drawing: Drawing, row: BoxRow, room: int) -> int:
    """Two cards to a line. Short of room, each shows only the first sentence of its text."""
    box = row.box
    count = sum(stack.n for stack in box.stacks)
    cards = f"{count} {box.noun}{'s' * (count != 1)}"
    top = y = draw_heading(drawing, 0, HEADING[room], box.name, cards)
    if box.face_down:
        y = _draw_backs(game, drawing, box.stacks, y)
        drawing.spot(
            QRect(0, 0, drawing.width, y), Tip(box.name, f"{cards}, hidden", text=box.help)
        )
        return y
    width = (drawing.width - _GAP) // 2
    for first in range(0, len(box.stacks), 2):
        pair = [
            (stack, QRect(column * (width + _GAP), y, width, 0))
            for column, stack in enumerate(box.stacks[first : first + 2])
        ]
        foot = max(_draw_face(game, drawing, stack, area, room) for stack, area in pair)
        for stack, area in pair:
            area.setBottom(foot)
            lit = stack.kind in row.lit
            if lit:
                drawing.box(area, None, "#0aa6d9", 5, weight=2)
            drawing.box(area, _PAPER if lit or not row.lit else _DULL_PAPER, radius=5, behind=True)
            drawing.spot(area, Tip(stack.name, box.name, text=stack.help), Pile(box.id, stack.kind))
        y = foot + _GAP
    if box.help:
        drawing.spot(QRect(0, 0, drawing.width, top), Tip(box.name, text=box.help))
    return y


def _draw_face(game: Game, drawing: Drawing, stack: Stack, area: QRect, room: int) -> int:
    x, y, inner = area.left() + _PAD, area.top() + (2, 3, 4)[room], area.width() - 2 * _PAD
    height = (17, 19, 22)[room]
    indent = drawing.picture(art(game, stack.art), x, y + 1, height) + 3
    title = QRect(x + indent, y, inner - indent, height)
    if stack.n > 1:
        copies = f"\N{MULTIPLICATION SIGN}{stack.n}"
        used = drawing.line(title, copies, theme.sans(12, 700), theme.INK, RIGHT)
        title = title.adjusted(0, 0, -used - 1, 0)
    fonts = [theme.serif(size, 700) for size in range(16, 11, -1)]
    drawing.line(title, stack.name, first_that_fits(fonts, stack.name, title.width()), theme.INK)
    text = stack.help if room == ROOMY else stack.help.partition(". ")[0].rstrip(".")
    font = first_that_fits(
        [theme.sans(12), theme.sans(11)], text, inner * (1 + 2 * (room == ROOMY))
    )
    return drawing.text(x, y + height, inner, text, font, theme.INK) + (2, 3, 4)[room]


def _draw_backs(game: Game, drawing: Drawing, stacks: tuple[Stack, ...], y: int) -> int:
    backs = [art(game, stack.art) for stack in stacks for _ in range(stack.n)]
    pitch = min(19, (drawing.width - 22) // max(1, len(backs)))
    for number, back in enumerate(backs):
        drawing.picture(back, 2 + number * pitch, y, 24)
    return y + 26
