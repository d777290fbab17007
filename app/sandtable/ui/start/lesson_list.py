"""The path through a game's lessons on the start screen, with the next one foremost."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.lessons.lesson import read_lesson
from sandtable.lessons.outline import Outline, list_outlines
from sandtable.lessons.progress import Bookmark, bookmarks_in
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.widgets.drawing import CENTRE, RIGHT, Drawing
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.rows import RowsView

_GOLD = (theme.GILT, "#c99f4c"), theme.GILT
_LEFT = 30
"""The room for the numbers along the path."""
_FEW = 2
"""With no more rows than this, each has room for its summary."""
_ABREAST = 7


class Stop(NamedTuple):
    """One lesson."""

    id: str
    title: str
    summary: str
    status: str
    faction: str
    finished: bool
    foremost: bool
    """Whether it is the one to take next."""

    def __str__(self) -> str:
        return f"{self.title}, {self.status}. {self.summary}"


class LessonRow(NamedTuple):
    """A lesson or, under a `group` heading, several side by side."""

    number: int
    group: str
    stops: tuple[Stop, ...]
    roomy: bool
    last: bool

    def __str__(self) -> str:
        return " ".join(filter(None, (self.group and f"{self.group}.", *map(str, self.stops))))


class LessonList(QWidget):
    chosen = Signal(object)
    """The Lesson that was clicked."""

    def __init__(self, game: Game, width: int) -> None:
        super().__init__()
        self._game = game
        self._outlines: dict[str, Outline] = {}
        self.stops: dict[str, Stop] = {}
        self.view = RowsView("Lessons", partial(_draw_row, game))
        self.view.set_width(width)
        self.view.pressed_spot.connect(self._choose)
        self.view.pointed.connect(lambda spot: self._describe(spot.key if spot else ""))
        self.progress = Label("", theme.sans(12), theme.MUTED)
        self.progress.setMinimumWidth(1)
        self.fault = Label("", theme.sans(13), theme.WARNING, wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.view)
        column.addWidget(self.progress)
        column.addWidget(self.fault)

    def refresh(self) -> None:
        marks: dict[str, Bookmark] = {}
        self._complain("")
        try:
            self._outlines = self._outlines or {each.id: each for each in list_outlines(self._game)}
            marks = bookmarks_in(self._game)
        except InputError as error:
            self._complain(str(error))
        ahead = (name for name in self._outlines if not marks.get(name, Bookmark()).finished)
        following = next(ahead, "")
        self.stops = {
            name: _stop(each, marks.get(name, Bookmark()), foremost=name == following)
            for name, each in self._outlines.items()
        }
        runs = groupby(self._outlines.values(), lambda each: each.form.group or each.path)
        rows = [list(run) for _, run in runs]
        self.view.rows.set_rows(
            [
                LessonRow(
                    number,
                    row[0].form.group,
                    tuple(self.stops[each.id] for each in row),
                    roomy=len(rows) <= _FEW,
                    last=number == len(rows),
                )
                for number, row in enumerate(rows, 1)
            ]
        )
        self.progress.setVisible(len(self.stops) > 1)
        self._describe("")

    def _describe(self, name: str) -> None:
        """Name the lesson under the mouse, or else say how far the user has come."""
        if stop := self.stops.get(name):
            self.progress.setText(f"{stop.title} · {stop.status}")
        else:
            done = sum(each.finished for each in self.stops.values())
            self.progress.setText(f"You have finished {done} of {len(self.stops)} lessons.")

    def _choose(self, name: str) -> None:
        try:
            lesson = read_lesson(self._game, self._outlines[name].path)
        except InputError as error:
            self._complain(str(error))
        else:
            self.chosen.emit(lesson)

    def _complain(self, sentence: str) -> None:
        self.fault.setText(sentence)
        self.fault.setVisible(bool(sentence))


def _stop(lesson: Outline, mark: Bookmark, *, foremost: bool) -> Stop:
    form = lesson.form
    status = "✓ Done" if mark.finished else f"{form.minutes} min"
    if page := mark.page_in(lesson):
        status = f"Step {page + 1} of {lesson.length}"
    return Stop(lesson.id, form.title, form.summary, status, form.faction, mark.finished, foremost)


def _draw_row(game: Game, drawing: Drawing, row: LessonRow, _: int) -> int:
    foot = _draw_group(game, drawing, row) if row.group else _draw_lesson(drawing, row)
    done = all(stop.finished for stop in row.stops)
    ink = theme.GOOD if done else theme.GOLD if any(s.foremost for s in row.stops) else theme.MUTED
    if row.number > 1:
        drawing.box(QRect(10, 0, 2, 3), theme.TRAY)
    if not row.last:
        drawing.box(QRect(10, 25, 2, foot - 21), theme.GOOD if done else theme.TRAY)
    disc = QRect(1, 4, 20, 20)
    drawing.box(disc, theme.PANEL, ink, 10)
    drawing.line(disc, "✓" if done else str(row.number), theme.sans(12, 700), ink, CENTRE)
    return foot + 4


def _draw_lesson(drawing: Drawing, row: LessonRow) -> int:
    (stop,) = row.stops
    ink, faint = (theme.INK, theme.INK) if stop.foremost else (theme.TEXT, theme.MUTED)
    head, foot = QRect(_LEFT + 9, 0, drawing.width - _LEFT - 18, 28), 28
    used = drawing.line(head, stop.status, theme.sans(12, 600), faint, RIGHT)
    font = theme.serif(18, 700) if stop.foremost else theme.serif(16, 600)
    drawing.line(head.adjusted(0, 0, -used - 6, 0), stop.title, font, ink)
    if stop.foremost or row.roomy:
        foot = drawing.text(head.x(), 26, head.width(), stop.summary, theme.sans(12), faint) + 6
    card = QRect(_LEFT, 0, drawing.width - _LEFT, foot)
    fill, edge = _GOLD if stop.foremost else (theme.PANEL, theme.TRAY)
    drawing.box(card, fill, edge, 7, behind=True)
    drawing.spot(card, key=stop.id)
    return foot


def _draw_group(game: Game, drawing: Drawing, row: LessonRow) -> int:
    """Each lesson is its faction's emblem or, where those would not tell them apart, a number."""
    head = QRect(_LEFT + 2, 2, drawing.width - _LEFT - 11, 24)
    done = f"{sum(stop.finished for stop in row.stops)} of {len(row.stops)}"
    used = drawing.line(head, done, theme.sans(12, 600), theme.MUTED, RIGHT)
    drawing.line(head.adjusted(0, 0, -used - 6, 0), row.group, theme.serif(16, 600), theme.TEXT)
    emblems = [emblem(game, stop.faction) for stop in row.stops]
    distinct = None not in emblems and len(set(emblems)) == len(emblems)
    abreast = min(len(row.stops), _ABREAST)
    pitch = (drawing.width - _LEFT + 4) // abreast
    for number, stop in enumerate(row.stops):
        down, across = divmod(number, abreast)
        chip = QRect(_LEFT + across * pitch, 27 + 30 * down, pitch - 4, 26)
        plain = theme.PANEL, theme.GOOD if stop.finished else theme.TRAY
        fill, edge = _GOLD if stop.foremost else plain
        drawing.box(chip, fill, edge, 6)
        ink = theme.INK if stop.foremost else theme.GOOD if stop.finished else theme.TEXT
        if distinct:
            drawing.picture(emblems[number], chip.center().x() - 9, chip.y() + 3, 20)
            tick = "✓" * stop.finished
            drawing.line(chip.adjusted(0, 0, -4, 0), tick, theme.sans(12, 700), ink, RIGHT)
        else:
            sign = "✓" if stop.finished else str(number + 1)
            drawing.line(chip, sign, theme.sans(13, 700), ink, CENTRE)
        drawing.spot(chip, key=stop.id)
    return chip.bottom() + 1
