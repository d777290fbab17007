"""The end of the game, laid over the map."""

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from sandtable.core.display import FactionDisplay
from sandtable.core.seats import terms_of
from sandtable.core.wording import signed
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.panels.factions import draw_bar
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.seating import seat_name
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import CENTRE, RIGHT, Drawing

_WIDTH = 600
_PAD = 32
_INNER = _WIDTH - 2 * _PAD


class Ending(QWidget):
    review_wanted = Signal()
    again_wanted = Signal()
    new_game_wanted = Signal()

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self.headline = ""
        self._controller = controller
        self._drawing = Drawing(_WIDTH)
        self.look = Button("Look at the board", self.hide, height=38)
        self.review = Button("Review", self.review_wanted.emit, height=38)
        self.again = Button("Same deal again", self.again_wanted.emit, height=38)
        self.new_game = Button("New game", self.new_game_wanted.emit, Tone.PRIMARY, height=38)
        self._buttons = (self.look, self.review, self.again, self.new_game)
        for button in self._buttons:
            button.setParent(self)
            button.show()
        self.hide()

    def present(self) -> None:
        controller, result = self._controller, self._controller.status.result
        if result is None:
            return
        game, winners = controller.game, result.winners
        names = " and ".join(game.about.faction(winner).name for winner in winners)
        self.headline = f"Victory: {names}" if winners else "Nobody wins"
        if game.cooperative and not winners:
            self.headline = "You lose together"
        if len(winners) == len(controller.status.seats):
            self.headline = "Victory for all"
        solo = terms_of(controller.status.seats, game.teams).solo
        kicker = "You win" if set(solo) & set(winners) else "You lose" if solo else "Game over"
        drawing = self._drawing = Drawing(_WIDTH)
        drawing.line(
            QRect(0, 20, _WIDTH, 18), kicker.upper(), theme.sans(13, 700, 3), theme.BRASS, CENTRE
        )
        for number, winner in enumerate(winners):
            x = (_WIDTH - 68 * len(winners) + 8) // 2 + 68 * number
            drawing.picture(emblem(game, winner), x, 48, 60)
        font = theme.serif(32 if len(winners) < 2 else 24)
        y = 114 if winners else 46
        drawing.line(QRect(8, y, _WIDTH - 16, 40), self.headline, font, theme.TEXT, CENTRE)
        y = drawing.text(
            _PAD, y + 48, _INNER, controller.display.verdict, theme.sans(15), theme.PROSE
        )
        drawing.height = self._draw_scores(drawing, y + 14, winners) + 76
        whole = QRect(0, 0, _WIDTH, drawing.height)
        drawing.box(whole, ("#1f2d32", theme.GROUND), theme.BRASS, 14, weight=1.5, behind=True)
        self._place_buttons()
        self.setAccessibleName(self.headline)
        self.raise_()
        self.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("#a00b1114"))
            painter.drawPixmap(
                self._card().topLeft(), self._drawing.pixmap(self.devicePixelRatioF())
            )

    def _draw_scores(self, drawing: Drawing, y: int, winners: tuple[str, ...]) -> int:
        controller = self._controller
        ranked = sorted(
            controller.display.factions,
            key=lambda faction: (faction.id not in winners, faction.goal - faction.score),
        )
        if ranked[0].conditions:
            caption = QRect(_PAD, y - 4, _INNER - 4, 18)
            drawing.line(caption, ranked[0].measure.upper(), theme.capitals(), theme.BRASS, RIGHT)
            y += 16
        for faction in ranked:
            style = controller.game.about.faction(faction.id)
            row = QRect(_PAD, y, _INNER, 42)
            drawing.box(row, theme.PANEL, theme.BRASS if faction.id in winners else theme.EDGE, 7)
            drawing.picture(emblem(controller.game, faction.id), _PAD + 9, y + 8, 26)
            seat = seat_name(controller.status.seats, faction.id)
            name = QRect(_PAD + 44, y + 3, 170, 21 if seat else 36)
            drawing.line(name, style.name, theme.serif(18), theme.TEXT)
            drawing.line(QRect(_PAD + 44, y + 23, 170, 15), seat, theme.sans(12), theme.MUTED)
            if faction.conditions:
                _draw_conditions(drawing, faction, row.adjusted(170, 4, -62, -4))
                figures = signed(faction.score)
            elif faction.defends:
                figures = "Held out" if faction.score >= faction.goal else "Did not hold out"
            elif not faction.goal:
                figures = str(faction.score)
            else:
                share = faction.score / max(1, faction.goal)
                draw_bar(drawing, QRect(_PAD + 220, y + 17, _INNER - 310, 8), share, style.colour)
                figures = f"{faction.score} / {faction.goal}"
            drawing.line(
                row.adjusted(0, 0, -12, 0), figures, theme.sans(16, 700), theme.TEXT, RIGHT
            )
            y += 46
        return y

    def _card(self) -> QRect:
        card = QRect(0, 0, _WIDTH, self._drawing.height)
        card.moveCenter(self.rect().center())
        return card

    def _place_buttons(self) -> None:
        card = self._card()
        buttons = [button for button in self._buttons if not button.isHidden()]
        spare = _INNER + 8 - sum(button.sizeHint().width() + 8 for button in buttons)
        x = card.left() + _PAD
        for button in buttons:
            width = button.sizeHint().width() + spare // len(buttons)
            button.setGeometry(x, card.bottom() - 62, width, 38)
            x += width + 8


def _draw_conditions(drawing: Drawing, faction: FactionDisplay, area: QRect) -> None:
    pitch = area.height() // len(faction.conditions)
    for number, (name, value, goal) in enumerate(faction.conditions):
        line = QRect(area.left(), area.top() + number * pitch, area.width(), pitch)
        colour = theme.GOOD if value >= goal else theme.TEXT
        figures = f"{signed(value)}, needs {signed(goal)}"
        used = drawing.line(line, figures, theme.sans(12, 700), colour, RIGHT)
        drawing.line(line.adjusted(0, 0, -used - 4, 0), name, theme.sans(12), theme.MUTED)
