"""Owning up to a fault in the program, and the ways on from it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QWidget

from sandtable.core.errors import InputError
from sandtable.core.seats import Seat
from sandtable.session.interface import Session
from sandtable.session.requests import Reseat
from sandtable.ui.basics import theme
from sandtable.ui.basics.desktop import open_outside
from sandtable.ui.dialogs.reading import Reading
from sandtable.ui.table.screen import TableScreen
from sandtable.ui.widgets.banner import Banner, Reply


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
            if controller.bot_to_play and controller.local:
                take = partial(self._take_over, table, controller.status.asked)
                replies.append(("Take over the seat", take))
            if controller.undo_point() is not None:
                replies.append(("Undo", lambda: table.go_back(controller.undo_point())))
            if self._report:
                folder = QUrl.fromLocalFile(self._report)
                replies.append(("Open its folder", partial(open_outside, folder)))
            else:
                replies.append(("Save a report", partial(self._save, controller.session)))
        replies += [("Show the details", partial(self._show_trace, sentence)), ("Close", None)]
        self._banner.say(sentence, *replies, edge=theme.WARNING)

    def _show_trace(self, sentence: str) -> None:
        self.tell(sentence)
        Reading(self._window, "What went wrong", self._trace, verbatim=True).show()

    def _save(self, session: Session) -> None:
        try:
            self._report = session.write_report(self._trace)
        except InputError as error:
            self.tell(str(error))
        else:
            self.tell(f"The report is in {self._report}.")

    def _take_over(self, table: TableScreen, faction: str) -> None:
        controller, seats = table.controller, {faction: Seat()}
        note = controller.session.seating_notes(seats)

        def seated() -> None:
            controller.set_paused(False)
            table.say(f"The seat is yours. {note}".strip())

        controller.change(Reseat(seats), seated)
