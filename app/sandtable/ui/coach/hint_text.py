"""The words of a hint: its aim and its facts, and then its steps, space by space."""

from enum import Enum
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from sandtable.bots.coach.hints import Hint, Steps
from sandtable.core.game import Game
from sandtable.core.wording import capital, listed
from sandtable.ui.basics import theme
from sandtable.ui.coach.badge import draw_badge
from sandtable.ui.coach.tracing import Tracing
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.drawing_view import DrawingView

_SCROLL_BAR = 12
_LABEL = 51
_BRANCH = "Play this or any other turn. The game as it went is kept as a branch."
_IF_IDLE = (
    "This is what could follow if you did nothing now, with average dice. "
    "If you play a plan, they may reply differently."
)


class Purpose(Enum):
    PLAN = "Hint"
    BETTER = "A better turn"
    THREAT = "Threats"


class HintText(QScrollArea):
    step_clicked = Signal(int)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.told = ""
        """All of it as one text, for a screen reader."""
        self.step_areas: list[QRect] = []
        self.page = DrawingView()
        self._game = game
        self._shown: tuple[Hint, int] | None = None
        self.setWidget(self.page)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def show_hint(
        self, hint: Hint, step: int, tracing: Tracing, purpose: Purpose, width: int
    ) -> None:
        drawing = Drawing(width - _SCROLL_BAR)
        y = _draw_facts(drawing, hint)
        self.step_areas = []
        for number, steps in enumerate(hint.steps, 1):
            draw = partial(self._draw_steps, y + 6, steps, tracing.number_of(steps.space))
            if number == step:
                behind = draw(Drawing(drawing.width)).adjusted(0, -2, 0, 3)
                drawing.box(behind, theme.RAISED, theme.BRASS, 6)
            area = draw(drawing)
            self.step_areas.append(area)
            y = area.bottom()
        notes = _notes(hint, purpose)
        for note in notes:
            y = drawing.text(0, y + 6, drawing.width, note, theme.sans(13), theme.GOLD)
        drawing.height = y + 2
        self.page.show_drawing(drawing)
        if self._shown != (hint, step):
            self._shown = hint, step
            self.verticalScrollBar().setValue(self.step_areas[step - 1].top() - 40 if step else 0)
        lines = [line for each in hint.steps for line in each.lines]
        facts = [f"{fact.label}: {fact.text}" for fact in hint.facts]
        whole = [f"{hint.title}.", hint.aim, *facts, *lines, *notes]
        self.told = " ".join(hint.steps[step - 1].lines if step else whole)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.page.mapFromGlobal(event.globalPosition().toPoint())
        for number, area in enumerate(self.step_areas, 1):
            if area.contains(at):
                self.step_clicked.emit(number)

    def _draw_steps(self, top: int, steps: Steps, number: int | None, drawing: Drawing) -> QRect:
        room = drawing.width - 28
        if number:
            draw_badge(drawing, QPoint(12, top + 10), number, 16)
        name = capital(self._game.board[steps.space].name) if steps.space else "Other changes"
        heading = " · ".join(filter(None, (name, listed(steps.actions) * bool(steps.space))))
        y = drawing.text(25, top + 1, room, heading, theme.sans(13, 700), theme.TEXT)
        for line in steps.lines:
            y = drawing.text(25, y + 1, room, line, theme.sans(13), theme.PROSE)
        return QRect(0, top, drawing.width, y - top)


def _draw_facts(drawing: Drawing, hint: Hint) -> int:
    width = drawing.width
    font = theme.serif(21 if len(hint.title) < 28 else 18)
    y = drawing.text(0, 0, width, hint.title, font, theme.TEXT)
    if not hint.aim:
        return y
    y = drawing.text(0, y + 2, width, hint.aim, theme.sans(14), theme.TEXT) + 2
    for label, text in hint.facts:
        drawing.text(0, y + 3, _LABEL, label, theme.sans(13, 700), theme.BRASS)
        y = drawing.text(_LABEL, y + 3, width - _LABEL, text, theme.sans(13), theme.PROSE)
    if hint.steps:
        drawing.box(QRect(0, y + 7, width, 1), theme.EDGE, radius=0)
    return y + 6


def _notes(hint: Hint, purpose: Purpose) -> list[str]:
    notes = []
    if not hint.complete:
        notes.append("The steps stop at the first roll or reply.")
        notes[-1] += f" Later in the turn it plans to choose {hint.later}." * bool(hint.later)
        notes[-1] += " Ask for a Hint again if you have more to choose." * bool(hint.answers)
    idle = purpose is Purpose.THREAT and bool(hint.steps)
    return notes + [_BRANCH] * (purpose is Purpose.BETTER) + [_IF_IDLE] * idle
