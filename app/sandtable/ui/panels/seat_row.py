"""One seat in a form: the faction, who plays it, and their name."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QGridLayout,
    QLabel,
    QLineEdit,
    QWidget,
)

from sandtable.core.display import FactionStyle
from sandtable.core.game import Game
from sandtable.core.seats import HUMAN, Seat
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.basics.sprites import sprite
from sandtable.ui.panels.seat_picker import SeatPicker
from sandtable.ui.widgets.labels import Label

_LONGEST_NAME = 24


class SeatRow(QWidget):
    edited = Signal()

    def __init__(self, game: Game, style: FactionStyle, *, goal: bool = True) -> None:
        super().__init__()
        self.who = SeatPicker(game, style.name)
        self.who.chosen.connect(self._edit)
        self.name = QLineEdit(placeholderText="Name", maxLength=_LONGEST_NAME)
        self.name.setAccessibleName(f"Name of the person who plays {style.name}")
        self.name.setFixedSize(124, 28)
        self.name.textChanged.connect(self.edited)
        policy = self.name.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.name.setSizePolicy(policy)
        badge = QLabel()
        if path := emblem(game, style.id):
            badge.setPixmap(sprite(path, 32, self.devicePixelRatioF()))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 2)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.addWidget(badge, 0, 0, 1 + goal, 1)
        grid.addWidget(Label(style.name, theme.serif(20)), 0, 1)
        grid.addWidget(self.name, 0, 2)
        grid.addWidget(self.who, 0, 3)
        self.goal = Label(style.goal, theme.sans(12), theme.MUTED, wrap=True)
        if goal:
            grid.addWidget(self.goal, 1, 1, 1, 3)
        grid.setColumnStretch(1, 1)

    @property
    def seat(self) -> Seat:
        return Seat(self.who.value, self.name.text().strip() if self.who.value == HUMAN else "")

    def set_seat(self, seat: Seat) -> None:
        self.who.select(seat.who)
        self.name.setText(seat.name)
        self.name.setVisible(seat.who == HUMAN)

    def _edit(self, who: str) -> None:
        self.name.setVisible(who == HUMAN)
        self.edited.emit()
