"""Who has one seat: a person, or a bot that is picked from a list."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from sandtable.bots.roster import bots_for
from sandtable.core.game import Game
from sandtable.core.seats import HUMAN, TABLE
from sandtable.ui.basics import theme
from sandtable.ui.play.seating import BOTS, usual_bot
from sandtable.ui.widgets.button import Button, Tone


class _ListButton(Button):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        x, y = self.width() - 12, self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = theme.colour(theme.GOLD if self.isChecked() else theme.MUTED)
            painter.setPen(QPen(ink, 1.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(
                [QPointF(x - 3.5, y - 1.5), QPointF(x, y + 2), QPointF(x + 3.5, y - 1.5)]
            )


class SeatPicker(QWidget):
    chosen = Signal(str)

    def __init__(self, game: Game, faction_name: str) -> None:
        super().__init__()
        self.value = HUMAN
        self._faction_name, self._bot = faction_name, usual_bot(game)
        self.person = Button("Person", partial(self._choose, HUMAN), Tone.QUIET, height=28)
        self.person.setAccessibleName(f"{faction_name}: Person")
        self.bot = _ListButton("", self._offer, Tone.QUIET, height=28)
        self.bot.setFixedWidth(152)
        self.menu = QMenu(self, toolTipsVisible=True)
        self.bots: dict[str, QAction] = {}
        group = QActionGroup(self)
        for who in bots_for(game):
            if who == "random" or list(self.bots) == [TABLE]:
                self.menu.addSeparator()
            action = self.bots[who] = group.addAction(self.menu.addAction(BOTS[who].name))
            action.setCheckable(True)
            action.setToolTip(BOTS[who].help)
            action.triggered.connect(lambda _=False, who=who: self._choose(who))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(5)
        for button in (self.person, self.bot):
            button.setCheckable(True)
            row.addWidget(button)
        self.select(HUMAN)

    def select(self, who: str) -> None:
        self.value = who
        self._bot = self._bot if who == HUMAN else who
        words = BOTS[self._bot]
        self.person.setChecked(who == HUMAN)
        self.bot.setChecked(who != HUMAN)
        self.bot.setText(words.name)
        self.bot.setToolTip(words.help)
        self.bot.setAccessibleName(f"{self._faction_name}: {words.name}")
        self.bots[self._bot].setChecked(True)

    def _offer(self) -> None:
        """The bot that it names takes the seat at once, in case the list is waved away."""
        self._choose(self._bot)
        self.menu.popup(self.bot.mapToGlobal(QPoint(0, self.bot.height() + 2)))
        self.menu.setActiveAction(self.bots[self._bot])

    def _choose(self, who: str) -> None:
        self.select(who)
        self.chosen.emit(who)
