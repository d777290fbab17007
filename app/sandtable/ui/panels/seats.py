"""Changing who sits where in mid-game."""

from PySide6.QtWidgets import QWidget

from sandtable.core.seats import Seat
from sandtable.session.requests import Reseat
from sandtable.ui.basics import theme
from sandtable.ui.panels.seat_row import SeatRow
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.mode import Mode
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label

SEATING = Mode("seats", "Seats", "Play waits while you change the seats.")


class SeatsPanel(Floating):
    def __init__(self, controller: Controller, over: QWidget) -> None:
        super().__init__(over, "Who sits where", 600)
        self._controller = controller
        game = controller.game
        self.rows = {
            f: SeatRow(game, game.about.faction(f), goal=False) for f in controller.status.seats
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
            row.set_seat(self._controller.status.seats[faction])
        self._controller.set_mode(SEATING)
        self._describe()

    def confirm(self) -> None:
        self._controller.change(Reseat(self._seating()), self.cancel)

    def cancel(self) -> None:
        self._controller.set_mode(None)

    def _seating(self) -> dict[str, Seat]:
        return {faction: row.seat for faction, row in self.rows.items()}

    def _describe(self) -> None:
        if self._controller.mode == SEATING:
            self.note.setText(self._controller.session.seating_notes(self._seating()))
            self.note.setVisible(bool(self.note.text()))
            self.present()

    def _follow(self) -> None:
        if self._controller.mode != SEATING:
            self.hide()
