"""One costly turn: what was played beside what would have been better, and why."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from sandtable.bots.search.reasons import percent
from sandtable.core.display import Display
from sandtable.core.game import Game
from sandtable.session.coaching import Rating
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.coach.badge import draw_badge
from sandtable.ui.widgets.drawing import RIGHT, Drawing, first_that_fits, width_of

_PAD = 12


class TurnCard(QAbstractButton):
    def __init__(self, game: Game, number: int) -> None:
        super().__init__()
        self.verdict: Rating | None = None
        self._game, self._number = game, number
        self._places: tuple[list[str], list[str]] = [], []
        self.setAccessibleName(f"Costly turn {number}")
        self.setMinimumHeight(160)
        self.setMaximumHeight(200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_verdict(self, verdict: Rating, display: Display) -> None:
        self.verdict, played = verdict, verdict.played
        self._places = (
            _names(played.spaces, display),
            _names((steps.space for steps in verdict.better.steps), display),
        )
        chance, better = _chances(verdict)
        self.setAccessibleName(
            f"{played.heading}. Played: {played.title}, {chance}. "
            f"Better: {verdict.better.title}, {better}. {verdict.why} "
            f"A difference of up to {100 * verdict.noise:.0f} points could be noise."
        )
        self.setToolTip(f"<p>{escape(self.accessibleName())}</p>")
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (verdict := self.verdict) is None:
            return
        drawing, inner = Drawing(self.width()), self.width() - 2 * _PAD
        drawing.height = self.height()
        edge = theme.TEXT if self.hasFocus() else theme.CYAN if self.underMouse() else theme.EDGE
        drawing.box(self.rect(), theme.PANEL, edge, 9, weight=2 if self.hasFocus() else 1)
        draw_badge(drawing, QPoint(_PAD + 11, 20), self._number)
        head = QRect(_PAD + 29, 8, inner - 29, 24)
        drawing.picture(emblem(self._game, verdict.played.faction), head.right() - 20, 10, 20)
        room, heading = head.adjusted(0, 0, -24, 0), verdict.played.heading
        font = first_that_fits([theme.serif(n) for n in range(18, 13, -1)], heading, room.width())
        drawing.line(room, heading, font, theme.TEXT)
        pitch = 41
        rows = zip(
            ("PLAYED", "BETTER"),
            (verdict.played.title, verdict.better.title),
            self._places,
            _chances(verdict),
            (theme.WARNING, theme.GOOD),
            strict=True,
        )
        for place, (label, title, spaces, chance, ink) in enumerate(rows):
            row = QRect(_PAD, 37 + place * pitch, inner, pitch)
            drawing.box(QRect(_PAD, row.top(), inner, 1), theme.EDGE, radius=0)
            drawing.line(row, label, theme.sans(10, 700, 1), ink)
            used = drawing.line(row, chance, theme.sans(20, 700), ink, RIGHT)
            _draw_turn(drawing, row.adjusted(54, 0, -used - 8, 0), title, spaces)
        drawing.text(_PAD, 39 + 2 * pitch, inner, verdict.why, theme.sans(13), theme.PROSE)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, drawing.pixmap(self.devicePixelRatioF()))


def _draw_turn(drawing: Drawing, room: QRect, title: str, spaces: list[str]) -> None:
    """Its title over its spaces or, if the title is long, that alone on two lines."""
    font, under = theme.sans(14, 600), _listed(spaces, room.width())
    lower, ink = theme.sans(12), theme.MUTED
    if width_of(title, font) > room.width():
        font = lower = theme.sans(13, 600)
        words, ink = title.split(), theme.TEXT
        starts = [" ".join(words[:n]) for n in range(len(words), 0, -1)]
        first = next((each for each in starts if width_of(each, font) <= room.width()), title)
        title, under = first, title[len(first) :].strip()
    line = QRect(room.left(), room.center().y() - (17 if under else 9), room.width(), 19)
    drawing.line(line, title, font, theme.TEXT)
    drawing.line(line.translated(0, 17), under, lower, ink)


def _chances(verdict: Rating) -> tuple[str, str]:
    """With a decimal if they would otherwise look the same."""
    played, better = percent(verdict.chance), percent(verdict.better_chance)
    if played == better:
        return f"{verdict.chance:.1%}", f"{verdict.better_chance:.1%}"
    return played, better


def _names(spaces: Iterable[str], display: Display) -> list[str]:
    return [display.spaces[s].name for s in dict.fromkeys(spaces) if s in display.spaces]


def _listed(names: list[str], width: int) -> str:
    """As many whole names as fit."""
    text = ", ".join(names)
    for kept in reversed(range(1, len(names))):
        if width_of(text, theme.sans(12)) > width:
            text = f"{', '.join(names[:kept])} and {len(names) - kept} more"
    return text
