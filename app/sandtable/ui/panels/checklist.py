"""The list of what to move on the real board after a bot's turn."""

from functools import partial

from PySide6.QtCore import QRect

from sandtable.core.game import Game
from sandtable.session.checklist import PLAYED, ChecklistItem
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.board.view import BoardView
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.mode import CHECKLIST
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import Drawing, picture_width
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.rows import ROOMY, RowsView
from sandtable.ui.widgets.toggle import draw_tick_box

_WIDTH = 320
_AROUND_THE_LIST = 130


class Checklist(Floating):
    def __init__(self, controller: Controller, board: BoardView) -> None:
        super().__init__(board, "Do this on your board", _WIDTH)
        self._controller, self._board = controller, board
        self.list = RowsView("Changes", partial(_draw, controller.game), scrolls=True)
        self.list.set_width(_WIDTH - 38)
        self.list.pressed_spot.connect(self._tick)
        self.done = Button("Done: go on", self.confirm, Tone.PRIMARY, height=36)
        self.column.addWidget(self.list)
        self.add_buttons(self.done)

    def refresh(self) -> None:
        if self._controller.mode == CHECKLIST:
            self.list.rows.set_rows(self._controller.checklist)
            self.present()
        else:
            self.hide()

    def confirm(self) -> None:
        self._controller.set_mode(None)

    def place(self) -> None:
        room = self._board.height() - _AROUND_THE_LIST
        self.list.setFixedHeight(min(self.list.height_with(ROOMY), room))
        super().place()
        spaces = [chore.space for chore in self._controller.checklist]
        self.move(self._board.clear_corner(self.size(), spaces, ()))

    def _tick(self, where: str) -> None:
        self._controller.tick(where)
        self.list.rows.set_rows(self._controller.checklist)


def _draw(game: Game, drawing: Drawing, chore: ChecklistItem, _: int) -> int:
    ink, prose = (theme.FAINT, theme.FAINT) if chore.done else (theme.TEXT, theme.PROSE)
    y = drawing.text(26, 4, drawing.width - 26, chore.where, theme.serif(17), ink)
    for words, name in chore.changes:
        if picture := art(game, name):
            x = 26 + (20 - picture_width(picture, 15)) // 2
            drawing.picture(picture, x, y + 2, 15, 0.4 if chore.done else 1)
        y = drawing.text(51, y + 2, drawing.width - 51, words, theme.sans(13), prose)
    if chore.where != PLAYED:
        draw_tick_box(drawing, 2, 6, ticked=chore.done)
        drawing.spot(QRect(0, 0, drawing.width, y + 4), key=chore.where)
    return y + 4
