"""A hand of cards: faces to read and click or, if it is hidden, backs and a count."""

from PySide6.QtCore import QRect

from sandtable.core.display import BoxDisplay, CardFace, Stack
from sandtable.core.game import Game
from sandtable.session.piles import Pile
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.panels.holdings import HEADING, BoxRow
from sandtable.ui.widgets.drawing import CENTRE, RIGHT, Drawing, Tip, first_that_fits
from sandtable.ui.widgets.labels import draw_heading
from sandtable.ui.widgets.rows import ROOMY

_GAP = 4
_PAD = 5
_PAPER = ("#fbf2da", "#efe0b9")
_DULL_PAPER = ("#b9b096", "#aca283")


class CardPlaces:
    """Keeps each card in its place during a turn, by leaving a gap where one has gone."""

    def __init__(self) -> None:
        self._turn: object = None
        self._laid: dict[str, BoxDisplay] = {}

    def keep(self, turn: object, row: BoxRow) -> BoxRow:
        if turn != self._turn:
            self._turn, self._laid = turn, {}
        box, now = row.box, {stack.kind: stack for stack in row.box.stacks}
        old = self._laid.get(box.id, box)
        if box.faces and now.keys() <= {stack.kind for stack in old.stacks}:
            stacks = tuple(now.get(each.kind, each._replace(n=0)) for each in old.stacks)
            box = box._replace(stacks=stacks, faces=old.faces)
        self._laid[box.id] = box
        return row._replace(box=box)


def draw_hand(game: Game, drawing: Drawing, row: BoxRow, room: int) -> int:
    """Without `faces`, two to a line. Short of room, each shows only its first sentence."""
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
    if box.help:
        drawing.spot(QRect(0, 0, drawing.width, top), Tip(box.name, text=box.help))
    if box.faces and not any(face.lines or face.value for face in box.faces):
        return _draw_titles(drawing, box, y)
    if box.faces:
        return _draw_cards(game, drawing, row, y, room)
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
    return y


def _draw_cards(game: Game, drawing: Drawing, row: BoxRow, top: int, room: int) -> int:
    """Playing cards in rows. Copies of a card lie under it."""
    box, foot = row.box, top
    across = 3 if any(face.lines for face in box.faces) else 4
    pitch, height = (drawing.width + _GAP) // across, (76, 84, 92)[room]
    for number, (stack, face) in enumerate(zip(box.stacks, box.faces, strict=True)):
        line, column = divmod(number, across)
        area = QRect(column * pitch, top + line * (height + _GAP), pitch - _GAP, height)
        foot = area.bottom() + _GAP
        if not stack.n:
            drawing.box(area, None, theme.EDGE, 6)
            continue
        drawing.spot(area, Tip(stack.name, box.name, text=stack.help), Pile(box.id, stack.kind))
        if stack.n > 1:
            drawing.box(area.adjusted(2, 3, 0, 0), _DULL_PAPER, theme.INK, 6)
            area = area.adjusted(0, 0, -2, -3)
        drawing.box(area, _PAPER, theme.INK, 6)
        (_draw_lines if face.lines else _draw_value)(game, drawing, face, area)
        words = face.foot + f"  \N{MULTIPLICATION SIGN}{stack.n}" * (stack.n > 1)
        strip = QRect(area.left() + 3, area.bottom() - 16, area.width() - 6, 14)
        _fit(drawing, strip, words, 12, 600, theme.INK)
        if stack.kind in row.lit:
            drawing.box(area, None, "#0aa6d9", 6, weight=2.5)
        elif row.lit:
            drawing.box(area, "#80101a1e", radius=6)
    return foot


def _draw_titles(drawing: Drawing, box: BoxDisplay, top: int) -> int:
    """Only the top edge of each card, three to a line."""
    pitch, foot = (drawing.width + _GAP) // 3, top
    for number, (stack, face) in enumerate(zip(box.stacks, box.faces, strict=True)):
        line, column = divmod(number, 3)
        area = QRect(column * pitch, top + line * (18 + _GAP), pitch - _GAP, 18)
        drawing.box(area, face.colour, radius=4)
        _fit(drawing, area, face.title, 13, 600, _PAPER[0])
        drawing.spot(area, Tip(stack.name, box.name, text=stack.help))
        foot = area.bottom() + _GAP
    return foot


def _fit(drawing: Drawing, line: QRect, text: str, size: int, weight: int, ink: str) -> None:
    fonts = [theme.sans(each, weight) for each in range(size, 8, -1)]
    drawing.line(line, text, first_that_fits(fonts, text, line.width() - 2), ink, CENTRE)


def _draw_value(game: Game, drawing: Drawing, face: CardFace, area: QRect) -> None:
    panel = area.adjusted(3, 3, -3, -32)
    drawing.box(panel, face.colour, radius=4)
    corner = QRect(panel.left() + 4, panel.top() + 1, 20, 24)
    drawing.line(corner, face.value, theme.sans(22, 700), _PAPER[0])
    size = min(panel.height() - 8, panel.width() - 19)
    drawing.picture(art(game, face.art), panel.right() - size - 1, panel.bottom() - size - 2, size)
    title = QRect(area.left() + 1, panel.bottom() + 2, area.width() - 2, 15)
    _fit(drawing, title, face.title, 13, 600, theme.INK)


def _draw_lines(game: Game, drawing: Drawing, face: CardFace, area: QRect) -> None:
    band = QRect(area.left() + 2, area.top() + 2, area.width() - 4, 18)
    drawing.box(band, face.colour, radius=4)
    _fit(drawing, band, face.title, 13, 600, _PAPER[0])
    pitch = (area.height() - 37) // len(face.lines)
    for number, (picture, words) in enumerate(face.lines):
        line = QRect(area.left() + 25, band.bottom() + 2 + number * pitch, area.width() - 27, pitch)
        drawing.picture(art(game, picture), area.left() + 7, line.center().y() - 6, 13)
        drawing.line(line, words, theme.sans(13), theme.INK)
    rule = QRect(area.left() + 5, area.bottom() - 16, area.width() - 10, 1)
    drawing.box(rule, "#80a98a4e", radius=0)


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
