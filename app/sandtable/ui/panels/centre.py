"""The middle of the table: the map, the prompt under it, and what floats over them."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from sandtable.ui.basics.own_map import map_image
from sandtable.ui.board.view import BoardView
from sandtable.ui.panels import gauges
from sandtable.ui.panels.ending import Ending
from sandtable.ui.panels.figures import FiguresPanel
from sandtable.ui.panels.prompt import HEIGHT, PromptBar
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.banner import Banner
from sandtable.ui.widgets.rows import RowsView

_FOOT_WITH_CARDS = 208
_FOOT_BELOW_WIDTH = {640: 190, 760: 174}
"""In a narrow window, the buttons that open a turn take more rows."""


class Centre(QWidget):
    """Places its children by hand, so that no Decision can change the size of the map."""

    def __init__(self, controller: Controller, history: Sequence[QAction]) -> None:
        super().__init__()
        self.board = BoardView(controller.game, self, map_image(controller.game))
        self.figures = FiguresPanel(self.board, self)
        self.in_corners: list[QWidget] = [self.figures]
        """The panels that float over a corner of the map. Each gives way to those before it."""
        self.prompt = PromptBar(controller, history, self)
        self.ending = Ending(controller, self)
        self.banner = Banner(self, at_foot=True)
        self._foot = _FOOT_WITH_CARDS if controller.game.option_cards else HEIGHT
        self._head = gauges.HEIGHT * bool(controller.display.gauges)
        self.gauges = RowsView("Progress", partial(gauges.draw_gauges, controller.game))
        self.gauges.setParent(self)
        self.gauges.setVisible(bool(self._head))
        self.gauges.lower()
        self.setMinimumSize(540, 400)

    def put_in_corner(self, panel: QWidget, first: Collection[str], then: Collection[str]) -> None:
        """Clear of earlier panels, and as far as can be of some spaces, and then of others."""
        origin = self.board.pos()
        others = self.in_corners[: self.in_corners.index(panel)]
        taken = [each.geometry().translated(-origin) for each in others if not each.isHidden()]
        panel.move(origin + self.board.clear_corner(panel.size(), first, then, taken))

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = [tall for width, tall in _FOOT_BELOW_WIDTH.items() if self.width() < width]
        foot = max([self._foot, *narrow])
        above = QRect(0, self._head, self.width(), self.height() - foot - self._head)
        self.banner.margin = foot + 10
        self.gauges.setFixedWidth(self.width())
        self.gauges.set_width(self.width())
        self.board.setGeometry(above)
        self.ending.setGeometry(self.rect())
        self.prompt.stand_in(QRect(0, above.bottom() + 1, self.width(), foot))
