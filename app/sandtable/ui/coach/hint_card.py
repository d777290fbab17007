"""A hint's words and buttons. It lies over the log, so that all of the map stays in view."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from sandtable.bots.coach.hints import Hint
from sandtable.core.game import Game
from sandtable.core.wording import counted
from sandtable.ui.basics import theme
from sandtable.ui.coach.hint_text import HintText, Purpose
from sandtable.ui.coach.tracing import Tracing
from sandtable.ui.panels.rails import CardRail
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label

_MARGIN = 12
_TALLEST = 640
_READABLE = 440
"""To be this tall, it will cover the end of the current card."""
_LEFT_ABOVE = 180
"""What it leaves of the column in a low window, or where there is no card."""
_SHRUNK = 136
_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}

_THREATS = "What are they threatening?"


class HintCard(Floating):
    play_wanted = Signal()
    dismiss_wanted = Signal()
    review_wanted = Signal()
    other_wanted = Signal()
    """From the plans to the threats, or back."""
    plan_chosen = Signal(int)
    step_chosen = Signal(int)
    """The number of a space's steps, from 1, or 0 for the whole turn."""

    def __init__(self, game: Game, rail: CardRail, table: QWidget) -> None:
        super().__init__(table, "Hint", rail.width(), table)
        self._rail, self._step, self._steps = rail, 0, 0
        self._shrunk = False
        self._write: Callable[[int], None] = lambda width: None
        """Lays the words out again for a width."""
        self.words = HintText(game)
        self.tabs = [
            Button(str(n + 1), partial(self.plan_chosen.emit, n), Tone.QUIET, height=24)
            for n in range(3)
        ]
        self.earlier = Button("Previous", partial(self._walk, -1), Tone.QUIET, height=24)
        self.later = Button("Next", partial(self._walk, 1), Tone.QUIET, height=24)
        self.place_in_walk = Label("", theme.sans(13), theme.MUTED)
        self.other = Button(_THREATS, self.other_wanted.emit, Tone.QUIET, height=26)
        self.back = Button("Back to review", self.review_wanted.emit, Tone.QUIET, height=26)
        self.shrink = Button("Shrink", self._change_size, Tone.QUIET, height=29)
        self.shrink.setToolTip("A shrunken hint leaves the cards behind it in view")
        self.dismiss = Button("Dismiss", self.cancel, height=29)
        self.play = Button("Play it", self.confirm, Tone.PRIMARY, height=29)
        self._lay_out()
        self.words.step_clicked.connect(lambda n: self.step_chosen.emit(n * (n != self._step)))
        rail.installEventFilter(self)

    def show_hint(
        self, hints: Sequence[Hint], index: int, step: int, tracing: Tracing, purpose: Purpose
    ) -> None:
        hint = hints[index]
        self._step, self._steps = step, len(hint.steps)
        self.title.setText(purpose.value.upper())
        for number, tab in enumerate(self.tabs):
            tab.setVisible(number < len(hints) > 1)
            tab.setChecked(number == index)
            if number < len(hints):
                tab.setAccessibleName(f"{number + 1}: {hints[number].title}")
                tab.setToolTip(hints[number].title)
        for widget in (self.earlier, self.place_in_walk, self.later):
            widget.setVisible(self._steps > 1 and not self._shrunk)
        whole = f"All {counted(self._steps, 'step')}"
        self.place_in_walk.setText(f"Step {step} of {self._steps}" if step else whole)
        threats = purpose is Purpose.THREAT
        self.other.setText("Show me a plan" if threats else _THREATS)
        self.other.setVisible(purpose is not Purpose.BETTER and not self._shrunk)
        self.back.setVisible(purpose is Purpose.BETTER and not self._shrunk)
        self.shrink.setText("Enlarge" if self._shrunk else "Shrink")
        self.play.setVisible(not threats)
        self.present()
        if self._shrunk:
            hint, step, purpose = Hint(hint.faction, hint.title, ""), 0, Purpose.PLAN
        self._write = partial(self.words.show_hint, hint, step, tracing, purpose)
        self._write(self.width() - 2 * _MARGIN)
        self.setAccessibleDescription(self.words.told)

    def confirm(self) -> None:
        (self.dismiss_wanted if self.play.isHidden() else self.play_wanted).emit()

    def cancel(self) -> None:
        self.dismiss_wanted.emit()

    def place(self) -> None:
        rail, foot = self._rail.geometry(), self._over.height()  # a lesson shortens the rail
        below_the_card = foot - 4 - rail.top() - (self._rail.foot_of_the_card() or _LEFT_ABOVE)
        height = min(_TALLEST, max(below_the_card, min(_READABLE, foot - _LEFT_ABOVE)))
        height = _SHRUNK if self._shrunk else height
        self.setFixedSize(rail.width() - 4, height)
        self.move(rail.left() + 2, foot - height - 3)
        self.column.activate()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and not self.isHidden():
            self.place()
            self._write(self.width() - 2 * _MARGIN)
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := _KEYS.get(Qt.Key(event.key())):
            self._walk(by)
        else:
            event.ignore()

    def hideEvent(self, event: QHideEvent) -> None:
        self._shrunk = self._shrunk and not self.isHidden()
        super().hideEvent(event)

    def _change_size(self) -> None:
        self._shrunk = not self._shrunk
        self.step_chosen.emit(self._step)

    def _walk(self, by: int) -> None:
        self.step_chosen.emit((self._step + by) % (self._steps + 1))

    def _lay_out(self) -> None:
        self.title.setFont(theme.capitals())
        self.title.set_colour(theme.BRASS)
        self.title.setWordWrap(False)
        head, walk = QHBoxLayout(), QHBoxLayout()
        head.setSpacing(4)
        head.addWidget(self.title, 1)
        for tab in self.tabs:
            tab.setCheckable(True)
            tab.setFixedWidth(32)
            head.addWidget(tab)
        self.place_in_walk.setAlignment(Qt.AlignmentFlag.AlignCenter)
        walk.addWidget(self.earlier)
        walk.addWidget(self.place_in_walk, 1)
        walk.addWidget(self.later)
        self.column.setContentsMargins(_MARGIN, 8, _MARGIN - 2, 10)
        self.column.setSpacing(5)
        self.column.addLayout(head)
        self.column.addWidget(self.words, 1)
        self.column.addLayout(walk)
        self.column.addWidget(self.other)
        self.column.addWidget(self.back)
        self.add_buttons(self.dismiss, self.play).insertWidget(0, self.shrink)
        QWidget.setTabOrder(self.play, self.dismiss)
