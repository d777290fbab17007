"""Asking who has opened a saved game, to show them what they missed."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sandtable.core.seats import people_of
from sandtable.session.frames import Status
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label


class WhoIsHere(Floating):
    """It goes as soon as anyone plays. Bots wait for it, so that no move is missed."""

    chosen = Signal(object)
    """The factions of the person who is here."""

    def __init__(self, controller: Controller, table: QWidget) -> None:
        super().__init__(table, "Who are you?", 400, table)
        self._controller = controller
        self._was_paused = controller.paused
        self.people: dict[tuple[str, ...], Button] = {}
        self.skip = Button("Go straight to the game", self.cancel)
        game, status = controller.game, controller.status
        words = "What has happened since your last turn will be played back on the map."
        self.column.addWidget(Label(words, theme.sans(14), theme.PROSE, wrap=True))
        for factions in people_of(status.seats):
            names = " and ".join(game.about.faction(faction).short for faction in factions)
            name = status.seats[factions[0]].name
            to_move = status.asked in factions
            button = self.people[factions] = Button(
                f"{name} ({names})" if name else names,
                partial(self._choose, factions),
                Tone.PRIMARY if to_move else Tone.PLAIN,
                height=36,
                picture=emblem(game, factions[0]),
            )
            self.column.addWidget(button)
        self.add_buttons(self.skip)
        controller.set_paused(True)
        controller.changed.connect(self._leave)

    @staticmethod
    def suits(status: Status) -> bool:
        """Whether several people play, and there is anything to have missed."""
        return status.begun and len(people_of(status.seats)) > 1

    def confirm(self) -> None:
        gold = (button for button in self.people.values() if button.tone is Tone.PRIMARY)
        next(gold, self.skip).click()

    def cancel(self) -> None:
        self._controller.set_mode(None)  # shows the table afresh, and so takes this away

    def _choose(self, factions: tuple[str, ...]) -> None:
        self._leave()
        self.chosen.emit(factions)

    def _leave(self) -> None:
        self._controller.changed.disconnect(self._leave)
        self._controller.set_paused(self._was_paused)
        self.hide()
        self.deleteLater()
