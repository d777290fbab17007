"""Changing who sits where in mid-game."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from sandtable.core.match import Match
from sandtable.core.seats import HUMAN, TABLE, Seat, terms_of
from sandtable.ui import theme
from sandtable.ui.art import style_of
from sandtable.ui.play.aside import Aside
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.seating import reseat
from sandtable.ui.screens.new_game import SeatRow
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label

SEATING = Aside("seats", "Seats", "Play waits while you change the seats.")


def consequences(match: Match, seats: Mapping[str, Seat]) -> str:
    """What people should know before the seats change."""
    game, seats = match.game, match.seats | dict(seats)
    notes = [
        game.inheritance(match.position, faction)
        for faction, seat in seats.items()
        if seat.who == HUMAN and match.seats[faction].who == TABLE
    ]
    begun = any(beat.by != "auto" for beat in match.history[match.step_start : match.cursor])
    if begun and terms_of(seats, game.teams) != terms_of(match.seats, game.teams):
        notes.append("The turn in progress begins again.")
    return " ".join(filter(None, notes))


class SeatsPanel(Floating):
    def __init__(self, controller: Controller, over: QWidget) -> None:
        super().__init__(over, "Who sits where", 600)
        self._controller = controller
        game = controller.game
        self.rows = {
            f: SeatRow(game, style_of(game, f), goal=False) for f in controller.match.seats
        }
        self.note = Label("", theme.sans(14), theme.GOLD, wrap=True)
        self.apply = Button("Change the seats", self.confirm, Tone.PRIMARY, height=36)
        hint = "Seats with the same name are one person's."
        self.column.addWidget(Label(hint, theme.sans(13), theme.MUTED))
        for row in self.rows.values():
            row.edited.connect(self._describe)
            self.column.addWidget(row)
        self.column.addWidget(self.note)
        leave = Button("Cancel", self.cancel, height=36)
        self.add_buttons(leave, self.apply)
        controller.changed.connect(self._follow)

    def open(self) -> None:
        for faction, row in self.rows.items():
            row.set_seat(self._controller.match.seats[faction])
        self._controller.set_aside(SEATING)
        self._describe()

    def confirm(self) -> None:
        if self._controller.change(partial(reseat, self._seating())):
            self._controller.set_aside(None)

    def cancel(self) -> None:
        self._controller.set_aside(None)

    def _seating(self) -> dict[str, Seat]:
        return {faction: row.seat for faction, row in self.rows.items()}

    def _describe(self) -> None:
        if self._controller.aside == SEATING:
            self.note.setText(consequences(self._controller.match, self._seating()))
            self.note.setVisible(bool(self.note.text()))
            self.present()

    def _follow(self) -> None:
        if self._controller.aside != SEATING:
            self.hide()
