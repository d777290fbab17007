"""A window's part in play over a network: hosting, joining, and the games that it has joined."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from sandtable.core.errors import InputError
from sandtable.core.wording import listed
from sandtable.online import joined
from sandtable.online.background import BackgroundServer, listening_for
from sandtable.online.hosting import host
from sandtable.online.invitation import Address, Invitation
from sandtable.online.remote import RemoteSession
from sandtable.online.server import UNKNOWN, running_server
from sandtable.session.interface import Session
from sandtable.session.opening import NewGame
from sandtable.ui.basics import theme
from sandtable.ui.online.controller import OnlineController
from sandtable.ui.online.forms import HostForm, HostingWanted, JoinForm, what_is_opened
from sandtable.ui.online.notifying import Notifier
from sandtable.ui.online.table import OnlineTable
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.later import Later, trace_of
from sandtable.ui.start.game_list import GameKey, GameRow, when
from sandtable.ui.widgets.banner import Banner

Value = TypeVar("Value")
_LOOK_IN_MS = 60_000
_COPIED = (
    "Your friends join a copy of this game, and the original stays in Your games. The cards that "
    "nobody has seen are shuffled first, so the turn in progress may begin again."
)


def _in_a_thread(work: Callable[[], Value]) -> Future[Value]:
    """A daemon, so that a host that does not answer cannot keep the program from ending."""
    future: Future[Value] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # noqa: BLE001 (whoever waits for the Future is told)
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class Network(QObject):
    seated = Signal(object)
    """The OnlineController of a game that has been joined."""
    listed = Signal(object)
    """The GameRows of the joined games."""
    hosting_changed = Signal(str)
    """Words that say where this window listens, or none."""
    failed = Signal(str, str)

    def __init__(
        self, window: QWidget, banner: Banner, may_leave: Callable[[Callable[[], object]], bool]
    ) -> None:
        super().__init__(window)
        self.form: HostForm | JoinForm | None = None
        self.notifier = Notifier(window)
        self._window, self._banner, self._may_leave = window, banner, may_leave
        self._server: BackgroundServer | None = None
        self._later = Later()
        self._looking = False
        self._faults: dict[str, str] = {}
        self._waiting: set[str] | None = None
        """The links of the games that were waiting for this user when last listed."""
        self._open_link = ""
        self._seat: OnlineController | None = None
        """The controller of the game that was joined last, whose link is `_open_link`."""
        self._address: Address | None = None
        """Where friends were last told to reach this window."""
        self._just_hosted = False
        self._timer = QTimer(self, interval=_LOOK_IN_MS)
        self._timer.timeout.connect(self.list_games)

    def table_for(
        self, controller: Controller, history: Sequence[QAction], parent: QWidget
    ) -> OnlineTable:
        assert isinstance(controller, OnlineController)
        table = OnlineTable(controller, history, parent, self.notifier)
        fresh, self._just_hosted = self._just_hosted or not controller.status.begun, False
        if controller.session.welcome.is_host and fresh:
            QTimer.singleShot(0, table, table.open_seats)
        return table

    def sit(self, session: RemoteSession) -> None:
        if self._may_leave(partial(self.sit, session)):
            self._seat = OnlineController(session)
            self.seated.emit(self._seat)

    def close(self) -> None:
        self._later.close()
        self._timer.stop()
        self.stop_hosting()

    # Hosting.

    def ask_to_host(self, source: NewGame | Session) -> None:
        new = isinstance(source, NewGame)
        chosen = source if isinstance(source, NewGame) else source.status()
        if chosen.manual_chance:
            self._warn("A game that uses real dice and cards cannot be played over a network.")
            return
        form = HostForm(
            self._window, source.game, chosen.seats, "" if new else _COPIED, self._address
        )
        form.wanted.connect(partial(self._host, source))
        self._present(form)

    def stop_hosting(self) -> None:
        if server := self._server:
            self._server = None
            server.close()
            self.hosting_changed.emit("")

    def _host(self, source: NewGame | Session, wanted: HostingWanted) -> None:
        try:
            self._listen(wanted.address)
            invitation = host(source, wanted.seats, wanted.own, wanted.address, hints=wanted.hints)
        except InputError as error:
            self._fail(error)
        else:
            self._join(invitation, wanted.name, hosted_here=True)

    def _listen(self, address: Address) -> None:
        """If `sandtable serve` or another window serves this data folder, that is enough."""
        self._address = address
        if self._server is None and running_server():
            return
        server = self._server or BackgroundServer()
        try:
            server.listen(listening_for(address))
        except InputError:
            if not server.addresses:
                server.close()
            raise
        self._server = server
        ports = listed(list(dict.fromkeys(str(each.port) for each in server.addresses)))
        self.hosting_changed.emit(f"Hosting on port {ports}")

    def _host_again(self, game: joined.Joined) -> None:
        try:
            self._listen(game.invitation.address)
        except InputError as error:
            self._fail(error)
        else:
            self._join(game.invitation, game.name)

    # Joining.

    def ask_to_join(self) -> None:
        form = JoinForm(self._window)
        form.wanted.connect(self._join)
        self._present(form)

    def _present(self, form: HostForm | JoinForm) -> None:
        if self.form:
            self.form.hide()
            self.form.deleteLater()
        self.form = form
        form.present()

    def _join(self, invitation: Invitation, name: str, *, hosted_here: bool = False) -> None:
        form = self.form if self.form and not self.form.isHidden() else None

        def arrive(session: RemoteSession) -> None:
            if form and (form is not self.form or form.isHidden()):  # it has been cancelled
                session.close()
                return
            if form:
                form.hide()
            self._open_link, self._just_hosted = invitation.link, hosted_here
            self.sit(session)
            self._timer.start()

        if form:
            form.wait()
        else:
            self._banner.say("Connecting…")
        joining = _in_a_thread(partial(joined.join, invitation, name, hosted_here=hosted_here))
        self._later.when_done(joining, arrive, self._fail)

    def _fail(self, error: BaseException) -> None:
        if not isinstance(error, InputError):
            self.failed.emit("Connecting ran into a fault.", trace_of(error))
        if self.form and not self.form.isHidden():
            self.form.refuse(str(error))
        elif isinstance(error, InputError):
            self._warn(str(error))

    def _warn(self, sentence: str) -> None:
        self._banner.say(sentence, ("Close", None), edge=theme.WARNING)

    # The list of games.

    def list_games(self) -> None:
        """List them as they were last known, and again once their hosts have answered."""

        def answered(faults: dict[str, str]) -> None:
            self._looking, self._faults = False, faults
            self._list()

        def failed(error: BaseException) -> None:
            self._looking = False
            self._fail(error)

        self._timer.start()
        if self._list() and not self._looking:
            self._looking = True
            self._later.when_done(_in_a_thread(joined.look_in), answered, failed)

    def press_game(self, key: GameKey) -> None:
        try:
            game = next((g for g in joined.joined_games() if g.link == key.row.link), None)
            if game and key.action == "delete":
                self._remove(game)
            elif game and game.hosted_here and not running_server():
                self._banner.say(
                    f"You host this game. {what_is_opened(game.invitation.address)}",
                    ("Start hosting", partial(self._host_again, game)),
                    ("Cancel", None),
                )
            elif game:
                self._join(game.invitation, game.name)
        except InputError as error:
            self._warn(str(error))

    def _remove(self, game: joined.Joined) -> None:
        def restore() -> None:
            joined.keep(game)
            self._list()

        joined.forget(game.link)
        self._list()
        words = f"{game.summary.title} is off your list. Its invitation will bring it back."
        self._banner.say(words, ("Undo", restore), ("Close", None))

    def _list(self) -> bool:
        try:
            games = joined.joined_games()
        except InputError as error:
            self._timer.stop()
            self._warn(str(error))
            return False
        games.sort(key=lambda game: (not game.summary.waits_for_you, -game.seen))
        self.listed.emit([_row(game, self._faults.get(game.link, "")) for game in games])
        waiting = {game.link for game in games if game.summary.waits_for_you}
        at_the_table = {self._open_link} if self._seat and not self._seat.closed else set()
        if self._waiting is not None and waiting - self._waiting - at_the_table:
            self.notifier.notify("Sandtable", "It is your turn in one of your games.")
        self._waiting = waiting
        return bool(games)


def _row(game: joined.Joined, fault: str) -> GameRow:
    summary = game.summary
    seat = f"you play {listed(list(summary.factions))}" if summary.factions else "you watch"
    turn = "Your turn" if summary.waits_for_you else "Waiting for the others"
    if fault == UNKNOWN:
        turn = "Ask for a new invitation"
    elif fault:
        turn = "Open it to host it again" if game.hosted_here else "The host cannot be reached"
    return GameRow(
        None,
        "",
        " · ".join(filter(None, (summary.title, summary.scenario))),
        when(datetime.fromtimestamp(game.seen)),
        "Finished" if summary.over else summary.progress,
        f"{'You host it' if game.hosted_here else 'Online'}, and {seat}",
        "" if summary.over else turn,
        game.link,
        summary.waits_for_you and not fault,
        0 if summary.over or fault == UNKNOWN else game.seen,
    )
