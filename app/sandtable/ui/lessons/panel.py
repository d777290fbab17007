"""The lesson's page: its text, what to do next, and the buttons that turn it."""

import re
from functools import partial
from html import escape

from PySide6.QtCore import QPoint, QRect, Signal
from PySide6.QtGui import QCursor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QMenu, QVBoxLayout

from sandtable.lessons.lesson import PageState
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.lessons.controller import LessonController
from sandtable.ui.lessons.page import PageText
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import Drawing, Spot
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.terms import term_tip, terms_in

_PAD = 12
_TERM = re.compile(r"\*\*(.+?)\*\*")


class LessonPanel(QFrame):
    play_on_wanted = Signal(str)
    """The faction that the learner keeps or, if empty, all that have a name."""
    leave_wanted = Signal()
    names_wanted = Signal()
    term_pointed = Signal(object)
    """The Spot of the game's term under the mouse, in screen coordinates, or None."""

    def __init__(self, controller: LessonController) -> None:
        super().__init__()
        self._controller = controller
        self._lesson = controller.lesson
        self._hinted = -1
        """The page whose hint has been asked for."""
        self.setAccessibleName("Lesson")
        self.chapters = Button("Chapters ▾", self._open_menu, Tone.QUIET, height=22)
        self.menu = QMenu(self)
        self.place = Label("", theme.sans(12, 600), theme.BRASS)
        self.place.setMinimumWidth(1)
        self.page = PageText()
        self.page.body.linkHovered.connect(self._point_at_term)
        self.back = Button(
            "Back", lambda: controller.turn_to(controller.page.index - 1), Tone.QUIET, height=28
        )
        self.hint = Button("Hint", self._toggle_hint, Tone.QUIET, height=28)
        self.show_me = Button("Show me", controller.show_me, Tone.QUIET, height=28)
        self.next = Button("Next", self.go_on, Tone.PRIMARY, height=28)
        self.more = Button("More lessons", self.leave_wanted.emit, height=28)
        self.factions = {
            faction: Button(
                controller.game.about.faction(faction).short,
                partial(self.play_on_wanted.emit, faction),
                height=28,
                picture=emblem(controller.game, faction),
            )
            for faction in controller.game.factions
        }
        self._arrange()
        controller.changed.connect(self._refresh)
        self._refresh()

    def go_on(self) -> None:
        """Do what the gold button says."""
        controller, status = self._controller, self._controller.page
        form = self._lesson.form
        if status.state is PageState.MISSED:
            controller.turn_to(status.index)
        elif self._controller.written.watch and status.state is PageState.PLAYING:
            controller.show_me()
        elif controller.page.may_go_on:
            controller.turn_to(status.index + 1)
        elif self._ended and form.play_on and (form.faction or status.names):
            self.play_on_wanted.emit(form.faction)
        elif self._ended:
            self.leave_wanted.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        status, drawing = self._controller.page, Drawing(self.width())
        drawing.height = self.height()
        drawing.box(self.rect(), ("#2b2f29", "#1b2426"), theme.BRASS, 9, weight=1.5)
        bar = QRect(_PAD, self.chapters.geometry().bottom() + 5, self.width() - 2 * _PAD, 3)
        drawing.box(bar, theme.NIGHT, radius=1.5)
        bar.setWidth(bar.width() * (status.index + 1) // len(self._lesson.pages))
        drawing.box(bar, theme.BRASS, radius=1.5)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, drawing.pixmap(self.devicePixelRatioF()))

    @property
    def _ended(self) -> bool:
        return self._controller.on_last_page and self._controller.page.state is PageState.DONE

    def _arrange(self) -> None:
        head, grid, foot = QHBoxLayout(), QGridLayout(), QHBoxLayout()
        head.addWidget(self.place, 1)
        head.addWidget(self.chapters)
        for number, button in enumerate(self.factions.values()):
            grid.addWidget(button, *divmod(number, 2))
        for button in (self.back, self.hint, self.show_me):
            foot.addWidget(button)
        foot.addWidget(self.next, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(_PAD, 8, _PAD, 10)
        column.setSpacing(4)
        column.addLayout(head)
        column.addSpacing(7)
        column.addWidget(self.page, 1)
        column.addLayout(grid)
        column.addWidget(self.more)
        column.addLayout(foot)

    def _refresh(self) -> None:
        controller, status = self._controller, self._controller.page
        step, state, form = self._controller.written, status.state, self._lesson.form
        page = self._lesson.pages[status.index]
        chapter = page.chapter
        self.place.setText(f"{chapter.title} · {page.number + 1}/{len(chapter.steps)}")
        self.page.show_page(step.title, self._body(), *self._task())
        self.back.setEnabled(status.index > 0)
        self.hint.setVisible(bool(step.hint) and state is PageState.PLAYING)
        self.hint.setText("Text" if self._hinted == status.index else "Hint")
        self.show_me.setVisible(state is not PageState.DONE and not step.watch)
        for button in self.factions.values():
            button.setVisible(self._ended and form.play_on and not form.faction)
        self.more.setVisible(self._ended and form.play_on and bool(form.faction))
        label = self._way_on()
        self.next.setText(label or "Next")
        self.next.setEnabled(bool(label))
        # Gold is for the one thing to do next, which may be on the map.
        choosing = self._ended and form.play_on and not (form.faction or status.names)
        self.next.tone = Tone.QUIET if controller.asking or choosing else Tone.PRIMARY
        self.update()

    def _way_on(self) -> str:
        status, form = self._controller.page, self._lesson.form
        if status.state is PageState.MISSED:
            return "Try again"
        if self._controller.written.watch and status.state is PageState.PLAYING:
            return "Skip" if self._controller.showing else "Watch"
        if not self._ended:
            return "Next" if self._controller.page.may_go_on else ""
        if form.play_on and (form.faction or status.names):
            return "Play on together" if status.names else "Play on against bots"
        return "More lessons"

    def _body(self) -> str:
        status, written = self._controller.page, self._controller.written
        hinted = self._hinted == status.index and status.state is PageState.PLAYING
        text = f"**Hint.** {written.hint}" if hinted else written.text
        # Every second piece stood between stars, and is stressed.
        return "".join(
            self._marked_up(piece, bool(n % 2)) for n, piece in enumerate(_TERM.split(text))
        )

    def _marked_up(self, text: str, stressed: bool) -> str:
        """Each of the game's terms is a link, so that resting the mouse on it is noticed."""
        style = f"color:{theme.themed(theme.GOLD if stressed else self.page.body.colour)}"
        markup, done = "", 0
        for letters, _ in terms_in(self._controller.game, text):
            word = escape(text[letters.start : letters.stop])
            markup += escape(text[done : letters.start])
            markup += f"<a href='{word}' style='{style}; text-decoration:none'>{word}</a>"
            done = letters.stop
        markup += escape(text[done:])
        return f"<b style='{style}'>{markup}</b>" if stressed else markup

    def _point_at_term(self, word: str) -> None:
        around = QRect(QCursor.pos() - QPoint(20, 12), QCursor.pos() + QPoint(20, 12))
        found = terms_in(self._controller.game, word)
        self.term_pointed.emit(Spot(around, term_tip(found[0][1]), None) if found else None)

    def _task(self) -> tuple[str, list[tuple[str, str]]]:
        """The heading of the box under the text, and its lines with their colours."""
        status, state = self._controller.page, self._controller.page.state
        who = ""
        if status.mover:
            faction = self._controller.game.about.faction(status.mover).short
            name = status.names.get(status.mover)
            who = f"{name}’s move · {faction}" if name else f"Your move · {faction}"
            if self._controller.written.predict:
                who = f"Your prediction · {faction}"
        if self._controller.written.goal is None:
            return (who, [(words, theme.TEXT)]) if (words := status.cue) else ("", [])
        lines = [
            (f"{'✓' if met else '○'}  {text}", theme.GOOD if met else theme.TEXT)
            for text, met in status.goals
        ]
        if state is not PageState.PLAYING:
            return "Goal reached" if state is PageState.DONE else "Not quite", lines
        ready = all(met for _, met in status.goals)
        return "End the turn when you like" if ready else "Your goal", lines

    def _toggle_hint(self) -> None:
        self._hinted = (
            -1 if self._hinted == self._controller.page.index else self._controller.page.index
        )
        self._refresh()

    def _open_menu(self) -> None:
        status, menu = self._controller.page, self.menu
        menu.clear()
        for title, index in self._lesson.chapter_starts().items():
            action = menu.addAction(title.replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(title == self._lesson.pages[status.index].chapter.title)
            action.triggered.connect(partial(self._jump, index))
        menu.addSeparator()
        if not self._lesson.form.faction:
            menu.addAction("Teach friends…").triggered.connect(self.names_wanted)
        menu.addAction("Other lessons").triggered.connect(self.leave_wanted)
        corner = self.chapters.mapToGlobal(self.chapters.rect().topRight())
        size = menu.sizeHint()
        menu.popup(corner - QPoint(size.width(), size.height() + 2))

    def _jump(self, index: int) -> None:
        self._controller.turn_to(index)
