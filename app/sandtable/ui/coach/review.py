"""The review, laid over the whole table: the chart, and beside it the costliest turns."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QWidget

from sandtable.bots.coach.review import Moment
from sandtable.bots.judge import judges_of
from sandtable.core.errors import InputError
from sandtable.session.coaching import Rating
from sandtable.ui.basics import theme
from sandtable.ui.coach.chart import ReviewChart
from sandtable.ui.coach.costly_turns import WIDTH, CostlyTurns
from sandtable.ui.coach.hint_text import Purpose
from sandtable.ui.coach.hints import Hints
from sandtable.ui.coach.turn_ratings import TurnRatings
from sandtable.ui.panels.timeline import Timeline
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.mode import Mode
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.choices import Choices
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label

REVIEWING = Mode("coach", "Review", "Play waits while you look back over the game.")
_GUESSES = "Chances are rough estimates: in this game they go by the scores alone."
_ESTIMATES = "Chances are estimates, for a player who plays as well as the search bot."


class Review(Floating):
    def __init__(
        self, controller: Controller, timeline: Timeline, hints: Hints, table: QWidget
    ) -> None:
        super().__init__(table, "Review", 0, table)
        self._controller, self._timeline, self._hints = controller, timeline, hints
        self._people: dict[str, tuple[str, ...]] = {}
        self._own: tuple[str, ...] = ()
        self._came_from = 0
        self.whose: Choices | None = None
        self.ratings = TurnRatings(controller)
        self.chart = ReviewChart(controller.game)
        self.turns = CostlyTurns(controller)
        self.leave = Button("Back to the game", self.cancel, Tone.PRIMARY, height=34)
        self._lay_out()
        controller.changed.connect(self._follow)
        self.ratings.progressed.connect(self._show_turns)
        self.chart.chosen.connect(self._look_at)
        self.turns.chosen.connect(self._go_to)
        hints.card.review_wanted.connect(self._come_back)

    def open(self) -> None:
        controller = self._controller
        if controller.awaited or controller.mode == REVIEWING:
            return
        controller.set_mode(REVIEWING)
        try:
            review = controller.session.review(controller.viewer)
            self.chart.show_moments(review.moments, review.sides)
            self._offer_people(review.people)
        except InputError as error:  # the host cannot be reached
            controller.set_mode(None)
            controller.refused.emit(str(error))
        else:
            self.present()

    def _follow(self) -> None:
        if self._controller.mode != REVIEWING and not self.isHidden():
            self.ratings.stop()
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
        self._controller.set_mode(None)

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
        caveat = _ESTIMATES if judges_of(self._controller.game).fitted else _GUESSES
        head.addWidget(Label(caveat, theme.sans(14), theme.MUTED), 1)
        head.addWidget(self.leave)
        body.setSpacing(28)
        body.addWidget(self.chart, 1)
        body.addWidget(self.turns)
        self.column.setContentsMargins(24, 12, 24, 14)
        self.column.addLayout(head)
        self.column.addLayout(body, 1)

    def _offer_people(self, people: Sequence[tuple[str, ...]]) -> None:
        game, status = self._controller.game, self._controller.status
        self._people = {each[0]: each for each in people}
        if self.whose:
            self.whose.hide()
            self.whose.deleteLater()
        self.whose = None
        if len(people) > 1:
            names = {f: status.seats[f].name or game.about.faction(f).short for f in self._people}
            self.whose = Choices(names, self._weigh, 26, WIDTH)
            self.turns.column.insertWidget(1, self.whose)
        likely = [each for each in people if each == self._own]
        likely += [each for each in people if status.asked in each] + list(people)
        self._weigh(likely[0][0] if likely else "")

    def _weigh(self, person: str) -> None:
        self._own = self._people.get(person, ())
        if self.whose:
            self.whose.select(person)
        self.ratings.begin(self._own)

    def _show_turns(self) -> None:
        listed = self.turns.show_ratings(self.ratings, anyone=bool(self._own))
        self.chart.stress(self._own, [(each.played.cursor, each.played.faction) for each in listed])

    def _look_at(self, moment: Moment) -> None:
        controller, look = self._controller, partial(self._look, moment.shown_at)
        if moment.shown_at > controller.status.cursor and controller.local:
            controller.go_to(controller.status.end, look)
        else:
            look()

    def _look(self, cursor: int) -> None:
        self._timeline.look_at(min(cursor, self._controller.status.cursor))  # it stops there
        self._timeline.scrubber.setFocus()

    def _go_to(self, verdict: Rating) -> None:
        if not self._controller.local:  # going there would take the game back for everyone
            self._look(verdict.played.cursor)
            return
        self._came_from = self._controller.status.cursor
        offer = partial(self._hints.offer, [verdict.better], Purpose.BETTER)
        self._controller.go_to(verdict.played.cursor, offer)

    def _come_back(self) -> None:
        self._hints.dismiss()
        self._controller.go_to(self._came_from, self.open)
