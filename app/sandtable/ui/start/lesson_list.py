"""A game's lessons on the start screen, the first of them foremost."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.lessons.lesson import Lesson, list_lessons
from sandtable.lessons.progress import bookmark_of
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.widgets.drawing import RIGHT, Drawing
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.rows import RowsView


class LessonRow(NamedTuple):
    id: str
    title: str
    summary: str
    status: str
    faction: str
    """The faction whose emblem stands in for the summary, in a short row."""
    foremost: bool

    def __str__(self) -> str:
        return f"{self.title}, {self.status}. {self.summary}"


class LessonList(QWidget):
    chosen = Signal(object)
    """The Lesson that was clicked."""

    def __init__(self, game: Game, width: int) -> None:
        super().__init__()
        self._game = game
        self._lessons: dict[str, Lesson] = {}
        self.view = RowsView("Lessons", partial(_draw_lesson, game))
        self.view.set_width(width)
        self.view.pressed_spot.connect(lambda name: self.chosen.emit(self._lessons[name]))
        self.fault = Label("", theme.sans(13), theme.WARNING, wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.view)
        column.addWidget(self.fault)

    def refresh(self) -> None:
        self.fault.clear()
        try:
            self._lessons = self._lessons or {each.id: each for each in list_lessons(self._game)}
        except InputError as error:
            self.fault.setText(str(error))
        self.view.rows.set_rows([self._row(*each) for each in enumerate(self._lessons.values())])
        self.fault.setVisible(bool(self.fault.text()))

    def _row(self, number: int, lesson: Lesson) -> LessonRow:
        form = lesson.form
        status, finished = f"{form.minutes} min", False
        try:
            bookmark = bookmark_of(lesson)
        except InputError as error:
            self.fault.setText(str(error))
        else:
            finished = bookmark.finished
            if page := bookmark.page_in(lesson):
                status = f"Step {page + 1} of {len(lesson.pages)}"
            elif finished:
                status = "✓ Done"
        faction = form.faction if number else ""
        return LessonRow(
            lesson.id, form.title, form.summary, status, faction, not number and not finished
        )


def _draw_lesson(game: Game, drawing: Drawing, row: LessonRow, _: int) -> int:
    ink, faint = (theme.INK, theme.INK) if row.foremost else (theme.TEXT, theme.MUTED)
    x = 34 if row.faction else 11
    head = QRect(x, 0 if row.faction else 4, drawing.width - x - 10, 28 if row.faction else 24)
    used = drawing.line(head, row.status, theme.sans(12, 600), faint, RIGHT)
    font = theme.serif(16 if row.faction else 19, 700 if row.foremost else 600)
    drawing.line(head.adjusted(0, 0, -used - 6, 0), row.title, font, ink)
    if row.faction:
        drawing.picture(emblem(game, row.faction), 8, 4, 20)
        foot = 28
    else:
        foot = drawing.text(x, 28, head.width(), row.summary, theme.sans(12), faint) + 7
    card = QRect(0, 0, drawing.width, foot)
    fill, edge = (
        ((theme.GILT, "#c99f4c"), theme.GILT) if row.foremost else (theme.PANEL, theme.TRAY)
    )
    drawing.box(card, fill, edge, 7, behind=True)
    drawing.spot(card, key=row.id)
    return foot + 4
