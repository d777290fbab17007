"""The list of the corrections that a game at the table is played with."""

from PySide6.QtWidgets import QWidget

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files import box
from sandtable.files.catalogue import load_game
from sandtable.files.changes import changes
from sandtable.files.own_corrections import keep_corrections
from sandtable.ui.box.change_list import ChangeList

_NOTE = "This game keeps these to its end, on any computer."
_UNDO = " Undo takes one out of your own corrections, for new games."


class CorrectionsInUse(ChangeList):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, window)
        self._game: Game | None = None
        self.undo_wanted.connect(self._undo)

    def show_game(self, game: Game) -> None:
        self._game, made, fault = game, changes(game), ""
        try:
            own = {(each.place, each.new) for each in changes(load_game(game.id))}
        except InputError as error:
            own, fault = set(), str(error)
        undoable = [each.place for each in made if (each.place, each.new) in own]
        self.show_changes(
            "Corrections in this game", _NOTE + _UNDO * bool(undoable), made, undoable
        )
        if fault:
            self.refuse(fault)

    def _undo(self, place: str) -> None:
        if game := self._game:
            try:
                keep_corrections(box.undone(load_game(game.id), place))
            except InputError as error:
                self.refuse(str(error))
            else:
                self.show_game(game)
