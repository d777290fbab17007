"""The review, laid over the whole table: the chart, and beside it the costliest turns."""

from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QWidget

from sandtable.bots.coach.review import Moment, Verdict, moments, turns_of
from sandtable.bots.judge import judge_of
from sandtable.core.match import Match
from sandtable.ui import theme
from sandtable.ui.art import style_of
from sandtable.ui.coach.chart import Chart
from sandtable.ui.coach.costly_turns import WIDTH, CostlyTurns
from sandtable.ui.coach.hints import Hints
from sandtable.ui.coach.weighing import Weighing
from sandtable.ui.panels.timeline import Timeline
from sandtable.ui.play.aside import Aside
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.sight import people_of
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.choices import Choices
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label

REVIEWING = Aside("coach", "Review", "Play waits while you look back over the game.")
_GUESSES = "Chances are rough estimates: in this game they go by the scores alone."
_ESTIMATES = "Chances are the search bot's estimates, and a few points either way mean little."


class Review(Floating):
    """It takes in what waits for Redo, so that going to one turn leaves the others listed."""

    def __init__(
        self, controller: Controller, timeline: Timeline, hints: Hints, table: QWidget
    ) -> None:
        super().__init__(table, "Review", 0, table)
        self._controller, self._timeline, self._hints = controller, timeline, hints
        self._line = controller.match
        self._people: dict[str, tuple[str, ...]] = {}
        self._own: tuple[str, ...] = ()
        self._came_from = 0
        self.whose: Choices | None = None
        self.weighing = Weighing(controller)
        self.chart = Chart(controller.game)
        self.turns = CostlyTurns(controller)
        self.leave = Button("Back to the game", self.cancel, Tone.PRIMARY, height=34)
        self._lay_out()
        self.weighing.progressed.connect(self._show_turns)
        self.chart.chosen.connect(self._look_at)
        self.turns.chosen.connect(self._go_to)
        hints.card.review_wanted.connect(self._come_back)

    def open(self) -> None:
        controller = self._controller
        if controller.awaited or controller.aside == REVIEWING:
            return
        controller.set_aside(REVIEWING)
        line = self._line = _whole_line(controller.match)
        self.chart.show_moments(moments(line, controller.viewer), line.game.sides(line.position))
        self._offer_people()
        self.present()

    def refresh(self) -> None:
        if self._controller.aside != REVIEWING and not self.isHidden():
            self.weighing.stop()
            self.hide()

    def confirm(self) -> None:
        focus = self.focusWidget()
        if focus is self.chart:
            self.chart.choose()
        elif isinstance(focus, QAbstractButton) and focus.hasFocus():
            focus.click()
        else:
            self.cancel()

    def cancel(self) -> None:
        self._controller.set_aside(None)

    def place(self) -> None:
        self.setFixedSize(self._over.size())

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab goes round the review, and not on to the table that it hides."""
        people = self.whose.buttons.values() if self.whose else ()
        ring = [w for w in (self.chart, *people, *self.turns.cards, self.leave) if w.isVisible()]
        at = [n for n, widget in enumerate(ring) if widget.hasFocus()]
        ring[(at[0] + (1 if next else -1)) % len(ring) if at else next - 1].setFocus()
        return True

    def _lay_out(self) -> None:
        self.setObjectName("")  # no rounded corners for the table to show through
        self.setAutoFillBackground(True)
        self.title.setFont(theme.serif(30))
        self.title.setWordWrap(False)
        head, body = QHBoxLayout(), QHBoxLayout()
        head.setSpacing(18)
        head.addWidget(self.title)
        caveat = _ESTIMATES if judge_of(self._controller.game).fitted else _GUESSES
        head.addWidget(Label(caveat, theme.sans(14), theme.MUTED), 1)
        head.addWidget(self.leave)
        body.setSpacing(28)
        body.addWidget(self.chart, 1)
        body.addWidget(self.turns)
        self.column.setContentsMargins(24, 12, 24, 14)
        self.column.addLayout(head)
        self.column.addLayout(body, 1)

    def _offer_people(self) -> None:
        """While a game with secrets lasts, only whoever is at the window."""
        controller, line = self._controller, self._line
        people = people_of(line.seats)
        if line.game.secrets and not line.over:
            people = [each for each in people if controller.viewer in each]
        self._people = {each[0]: each for each in people}
        if self.whose:
            self.whose.hide()
            self.whose.deleteLater()
        self.whose = None
        if len(people) > 1:
            names = {f: line.seats[f].name or style_of(line.game, f).short for f in self._people}
            self.whose = Choices(names, self._weigh, 26, WIDTH)
            self.turns.column.insertWidget(1, self.whose)
        asked = controller.decision.faction if controller.decision else ""
        likely = [each for each in people if each == self._own]
        likely += [each for each in people if asked in each] + people
        self._weigh(likely[0][0] if likely else "")

    def _weigh(self, person: str) -> None:
        self._own = self._people.get(person, ())
        if self.whose:
            self.whose.select(person)
        self.weighing.begin(turns_of(self._line, self._own))

    def _show_turns(self) -> None:
        listed = self.turns.show_weighing(self.weighing, anyone=bool(self._own))
        self.chart.stress(self._own, [(each.played.cursor, each.played.faction) for each in listed])

    def _look_at(self, moment: Moment) -> None:
        """Just after its heading in the log, so that its card is face up."""
        controller, history = self._controller, self._controller.match.history
        headed = (
            cursor
            for cursor, beat in enumerate(history[moment.cursor :], moment.cursor + 1)
            if any(line.text == moment.heading for line in beat.lines)
        )
        cursor = next(headed, min(moment.cursor, len(history)))
        if cursor > controller.match.cursor:  # the timeline stops at the present
            controller.go_to(len(history))
        self._timeline.look_at(cursor)
        self._timeline.scrubber.setFocus()

    def _go_to(self, verdict: Verdict) -> None:
        self._came_from = self._controller.match.cursor
        self._controller.go_to(verdict.played.cursor)
        self._hints.offer(verdict.better, reviewed=True)

    def _come_back(self) -> None:
        self._hints.dismiss()
        self._controller.go_to(self._came_from)
        self.open()


def _whole_line(match: Match) -> Match:
    if match.cursor == len(match.history):
        return match
    return Match(
        match.game,
        match.start,
        match.chance,
        seats=match.seats,
        attended=match.attended,
        history=match.history,
        typed=match.typed,
        armed=list(match.armed),
    )
