"""The review's column of a person's costliest turns, which fills in as they are weighed."""

from functools import partial

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sandtable.session.coaching import Rating, costliest
from sandtable.ui.basics import theme
from sandtable.ui.coach.turn_card import TurnCard
from sandtable.ui.coach.turn_ratings import TurnRatings
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.drawing_view import DrawingView
from sandtable.ui.widgets.labels import Heading, Label

WIDTH = 420


class CostlyTurns(QWidget):
    chosen = Signal(object)
    """The Rating whose card was clicked."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.cards = [TurnCard(controller.game, number) for number in (1, 2, 3)]
        self.status = Label("", theme.sans(14), theme.PROSE, wrap=True)
        self._bar = DrawingView()
        self.setFixedWidth(WIDTH)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(8)
        self.column.addWidget(Heading("Costliest turns", 22))
        for card in self.cards:
            card.clicked.connect(partial(self._choose, card))
            self.column.addWidget(card, 10)
        self.column.addWidget(self._bar)
        self.column.addWidget(self.status)
        self.column.addStretch(1)

    def show_ratings(self, ratings: TurnRatings, *, anyone: bool) -> list[Rating]:
        """Returns the turns that it lists."""
        controller, worst = self._controller, costliest(ratings.verdicts, len(self.cards))
        for card, verdict in zip(self.cards, worst, strict=False):
            card.show_verdict(verdict, controller.display)
        for number, card in enumerate(self.cards):
            card.setVisible(number < len(worst))
        bar = Drawing(WIDTH)
        bar.height = 6
        bar.box(QRect(0, 0, WIDTH, 6), theme.RAISED, radius=3)
        done = WIDTH * len(ratings.verdicts) // max(1, len(ratings.turns))
        bar.box(QRect(0, 0, max(6, done), 6), theme.BRASS, radius=3)
        self._bar.show_drawing(bar)
        self._bar.setHidden(ratings.finished or ratings.broken)
        nobody = "Only bots are playing, so there are no turns of yours to check."
        click = "the better turn on the map, and play on from there"
        if not controller.local:
            why = "The host has turned hints off" if controller.people else "You are watching"
            nobody = f"{why}, so turns can be checked only once the game is over."
            click = "the map as it was then"
        self.status.setText(_status(ratings, bool(worst), click) if anyone else nobody)
        return worst

    def _choose(self, card: TurnCard) -> None:
        self.chosen.emit(card.verdict)


def _status(ratings: TurnRatings, found: bool, click: str) -> str:
    done, count = len(ratings.verdicts), len(ratings.turns)
    turns = f"{count} turn{'s' * (count != 1)}"
    if not count:
        return "You have not finished a turn yet. Come back when you have played a few."
    if ratings.broken:
        return f"A fault stopped the review after {done} of {turns}."
    if not ratings.finished:
        return f"Checking your turns: {done} of {count}…"
    if not found:
        return f"{turns} checked, and none was clearly worse than the best that was found."
    return f"{turns} checked. Click one to see {click}."
