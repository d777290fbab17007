"""Owning up to a fault in the program, and the ways on from it."""

import platform
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from sandtable import __version__
from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files import saves
from sandtable.files.locations import data_folder
from sandtable.files.writing import write_atomically, writing
from sandtable.ui import theme
from sandtable.ui.dialogs.reading import Reading
from sandtable.ui.panels.seats import consequences
from sandtable.ui.play.seating import reseat
from sandtable.ui.screens.table import TableScreen
from sandtable.ui.widgets.banner import Banner, Reply


def write_report(match: Match, trace: str) -> Path:
    """Write a save from just before the fault, and its traceback. Returns their folder."""
    folder = data_folder() / "reports" / f"{match.game.id}-{datetime.now():%Y%m%d-%H%M%S}"
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / f"game{saves.SUFFIX}", saves.dump(match))  # even if it is unsound
    head = f"Sandtable {__version__}, Python {platform.python_version()}, {platform.platform()}"
    write_atomically(folder / "fault.txt", f"{head}\n\n{trace}".encode(errors="backslashreplace"))
    return folder


class Fault:
    """Its banner comes back after the details or a report, until a way on has been chosen."""

    def __init__(
        self, window: QWidget, banner: Banner, table: TableScreen | None, trace: str
    ) -> None:
        self._window, self._banner, self._table, self._trace = window, banner, table, trace
        self._report: Path | None = None

    def tell(self, sentence: str) -> None:
        replies: list[Reply] = []
        if table := self._table:
            controller = table.controller
            if controller.bot_to_play and controller.decision:
                take = partial(self._take_over, table, controller.decision.faction)
                replies.append(("Take over the seat", take))
            if controller.undo_point() is not None:
                replies.append(("Undo", lambda: table.go_back(controller.undo_point())))
            if self._report:
                folder = QUrl.fromLocalFile(self._report)
                replies.append(("Open its folder", partial(QDesktopServices.openUrl, folder)))
            else:
                replies.append(("Save a report", partial(self._save, controller.match)))
        replies += [("Show the details", partial(self._show_trace, sentence)), ("Close", None)]
        self._banner.say(sentence, *replies, edge=theme.WARNING)

    def _show_trace(self, sentence: str) -> None:
        self.tell(sentence)
        Reading(self._window, "What went wrong", self._trace, verbatim=True).show()

    def _save(self, match: Match) -> None:
        try:
            self._report = write_report(match, self._trace)
        except InputError as error:
            self.tell(str(error))
        else:
            self.tell(f"The report is in {self._report}.")

    def _take_over(self, table: TableScreen, faction: str) -> None:
        controller, seats = table.controller, {faction: Seat()}
        note = consequences(controller.match, seats)
        if controller.change(partial(reseat, seats)):
            controller.set_paused(False)
            table.say(f"The seat is yours. {note}".strip())
