"""A hand of cards: faces to read and click or, if it is hidden, backs and a count."""

from PySide6.QtCore import QRect

from sandtable.core.display import Stack
from sandtable.core.game import Game
from sandtable.ui import theme
from sandtable.ui.art import art
from sandtable.ui.panels.holdings import HEADING, BoxRow
from sandtable.ui.play.gestures import Pile
from sandtable.ui.widgets.labels import draw_heading
from sandtable.ui.widgets.rows import ROOMY
from sandtable.ui.widgets.sheet import RIGHT, Sheet, Tip, first_that_fits

_GAP = 4
_PAD = 5
_PAPER = ("#fbf2da", "#efe0b9")
_DULL_PAPER = ("#b9b096", "#aca283")


def draw_hand(game: Game, sheet: Sheet, row: BoxRow, room: int) -> int:
    """Two cards to a line. Short of room, each shows only the first sentence of its text."""
    box = row.box
    count = sum(stack.n for stack in box.stacks)
    cards = f"{count} {box.noun}{'s' * (count != 1)}"
    top = y = draw_heading(sheet, 0, HEADING[room], box.name, cards)
    if box.face_down:
        y = _draw_backs(game, sheet, box.stacks, y)
        sheet.spot(QRect(0, 0, sheet.width, y), Tip(box.name, f"{cards}, hidden", text=box.help))
        return y
    width = (sheet.width - _GAP) // 2
    for first in range(0, len(box.stacks), 2):
        pair = [
            (stack, QRect(column * (width + _GAP), y, width, 0))
            for column, stack in enumerate(box.stacks[first : first + 2])
        ]
        foot = max(_draw_face(game, sheet, stack, area, room) for stack, area in pair)
        for stack, area in pair:
            area.setBottom(foot)
            lit = stack.kind in row.lit
            if lit:
                sheet.box(area, None, "#0aa6d9", 5, weight=2)
            sheet.box(area, _PAPER if lit or not row.lit else _DULL_PAPER, radius=5, behind=True)
            sheet.spot(area, Tip(stack.name, box.name, text=stack.help), Pile(box.id, stack.kind))
        y = foot + _GAP
    if box.help:
        sheet.spot(QRect(0, 0, sheet.width, top), Tip(box.name, text=box.help))
    return y


def _draw_face(game: Game, sheet: Sheet, stack: Stack, area: QRect, room: int) -> int:
    x, y, inner = area.left() + _PAD, area.top() + (2, 3, 4)[room], area.width() - 2 * _PAD
    height = (17, 19, 22)[room]
    indent = sheet.picture(art(game, stack.art), x, y + 1, height) + 3
    title = QRect(x + indent, y, inner - indent, height)
    if stack.n > 1:
        copies = f"\N{MULTIPLICATION SIGN}{stack.n}"
        used = sheet.line(title, copies, theme.sans(12, 700), theme.INK, RIGHT)
        title = title.adjusted(0, 0, -used - 1, 0)
    fonts = [theme.serif(size, 700) for size in range(16, 11, -1)]
    sheet.line(title, stack.name, first_that_fits(fonts, stack.name, title.width()), theme.INK)
    text = stack.help if room == ROOMY else stack.help.partition(". ")[0].rstrip(".")
    font = first_that_fits(
        [theme.sans(12), theme.sans(11)], text, inner * (1 + 2 * (room == ROOMY))
    )
    return sheet.text(x, y + height, inner, text, font, theme.INK) + (2, 3, 4)[room]


def _draw_backs(game: Game, sheet: Sheet, stacks: tuple[Stack, ...], y: int) -> int:
    backs = [art(game, stack.art) for stack in stacks for _ in range(stack.n)]
    pitch = min(19, (sheet.width - 22) // max(1, len(backs)))
    for number, back in enumerate(backs):
        sheet.picture(back, 2 + number * pitch, y, 24)
    return y + 26
