"""The middle of the table: the map, the prompt under it, and what floats over them."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from sandtable.ui.basics.own_map import map_image
from sandtable.ui.board.view import BoardView
from sandtable.ui.panels.ending import Ending
from sandtable.ui.panels.figures import FiguresPanel
from sandtable.ui.panels.prompt import HEIGHT, PromptBar
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.banner import Banner

_ROW = 16
"""What a further row of buttons adds, the first two being set wide apart."""


class Centre(QWidget):
    """Places its children by hand, so that no Decision can change the size of the map."""

    def __init__(self, controller: Controller, history: Sequence[QAction]) -> None:
        super().__init__()
        self.board = BoardView(controller.game, self, map_image(controller.game))
        self.figures = FiguresPanel(self.board, self)
        self.prompt = PromptBar(controller, history, self)
        self.ending = Ending(controller, self)
        self.banner = Banner(self, at_foot=True)
        self._foot = HEIGHT + _ROW * (controller.game.answer_rows - 2)
        self.banner.margin = self._foot + 10
        self.setMinimumSize(540, 400)

    def resizeEvent(self, event: QResizeEvent) -> None:
        above = QRect(0, 0, self.width(), self.height() - self._foot)
        self.board.setGeometry(above)
        self.ending.setGeometry(self.rect())
        self.prompt.stand_in(QRect(0, above.height(), self.width(), self._foot))
