"""A seat in a game that a host runs: the table follows whatever the host sends."""

from collections.abc import Callable
from functools import partial
from math import ceil
from time import monotonic

from PySide6.QtCore import Qt, Signal

from sandtable.core.errors import InputError
from sandtable.core.seats import HUMAN
from sandtable.online.messages import Company
from sandtable.online.remote import RemoteSession
from sandtable.session import requests
from sandtable.session.frames import Prompt
from sandtable.session.story.recap import Recap
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.mode import Mode


def _question(prompt: Prompt | None) -> object:
    """What stays the same while a person picks one piece or space after another."""
    return prompt and (prompt.faction, prompt.kind, prompt.purpose, prompt.title, prompt.place)


class OnlineController(Controller):
    session: RemoteSession
    local = False
    company_changed = Signal()
    """Someone has come, gone, spoken or asked something, or the connection has changed."""
    _news_came = Signal()

    def __init__(self, session: RemoteSession) -> None:
        self._viewer = session.viewer
        self._sent = 0
        """How many requests are on their way. News waits for their replies."""
        self._next_clicks: list[Callable[[], None]] = []
        self._heard_at = monotonic()
        self._dismissed = False
        """Whether the table has been shown that the host will not have this player back."""
        self.closed = False
        super().__init__(session, paused=False)
        self.paused = False
        self._news_came.connect(self._take_news, Qt.ConnectionType.QueuedConnection)
        session.on_news = self._news_came.emit
        self._news_came.emit()

    @property
    def company(self) -> Company:
        return self.session.company

    @property
    def viewer(self) -> str | None:
        return self._viewer

    @property
    def awaited(self) -> str:
        return ""

    @property
    def people(self) -> list[tuple[str, ...]]:
        return [self.company.yours] if self.company.yours else []

    @property
    def elsewhere(self) -> str:
        if self._dismissed:
            return "You are no longer connected to this game."
        asked, company = self.status.asked, self.company
        seat = self.status.seats.get(asked)
        if seat is None or seat.who != HUMAN or asked in company.yours:
            return ""
        if not seat.name and asked not in company.present:
            return f"Waiting for a friend to join and play {self.game.called(asked)}."
        away = "" if asked in company.present else ", who is not connected now"
        return f"Waiting for {self.name_of(asked)}{away}."

    @property
    def may_overrule(self) -> bool:
        return False

    @property
    def may_hint(self) -> bool:
        return self.company.hints and super().may_hint

    @property
    def seconds_left(self) -> int | None:
        """In which the person here must play an armed card, if they are being asked about one."""
        left = self.company.seconds_left
        if left is None or self.status.asked not in self.company.yours:
            return None
        return max(0, ceil(left - (monotonic() - self._heard_at)))

    def name_of(self, faction: str) -> str:
        return self.status.seats[faction].name or self.game.called(faction)

    def answer(self, *options: str, then: Callable[[], object] | None = None) -> None:
        """A click made before the last one's reply is kept, if the question stays the same."""
        if not self._sent:
            super().answer(*options, then=then)
            return
        question = _question(self.asking)

        def click_again() -> None:
            if _question(self.asking) == question:
                self.answer(*options, then=then)

        self._next_clicks.append(click_again)

    def go_to(self, cursor: int, then: Callable[[], object] | None = None) -> None:
        """The host may first have to ask the others, and the game then stays where it is."""
        super().go_to(cursor, lambda: then() if then and self.status.cursor == cursor else None)

    def with_recap(self, person: tuple[str, ...], use: Callable[[Recap | None], object]) -> None:
        self.ask(self.session.coming_recap(), use)

    def set_mode(self, mode: Mode | None) -> None:
        """The host sends each scene of the past, so without it the table stays as it is."""
        before = self.mode
        try:
            super().set_mode(mode)
        except InputError as error:
            self.mode = before
            self.refused.emit(str(error))

    def undo_point(self) -> int | None:
        return None if self._dismissed else super().undo_point()

    def set_paused(self, paused: bool) -> None:
        """The others do not wait for this window."""

    def step(self) -> None:
        """The host runs the bots."""

    def report(self, sentence: str, error: BaseException) -> None:
        if isinstance(error, InputError):
            self.refused.emit(str(error))
        else:
            super().report(sentence, error)

    def close(self) -> None:
        self.closed, self.session.on_news = True, lambda: None
        super().close()

    def _schedule(self) -> None:
        """The host runs the bots."""

    def _submit(self, request: requests.Request, done: Callable[[], object], fault: str) -> None:
        def replied(act: Callable[[], object]) -> None:
            self._sent -= 1
            self._hear()
            act()
            self.company_changed.emit()
            clicks, self._next_clicks = self._next_clicks, []
            for click in clicks:
                click()

        def failed(error: BaseException) -> None:
            self._next_clicks = []
            replied(partial(self._fail, request, fault, error))

        self._sent += 1
        future = self.session.submit(self.viewer, self.status.revision, request)
        self.later.when_done(future, lambda _: replied(done), failed)

    def _hear(self) -> bool:
        if heard := self.session.take_news():
            self._heard_at = monotonic()
        return heard

    def _take_news(self) -> None:
        if self.closed:
            return
        if self._hear():
            self.company_changed.emit()
        if (dropped := self.session.dropped) and dropped.for_good and not self._dismissed:
            self._dismissed, self.mode = True, None
            self._publish()
        before, now = self.status, self.session.status()
        if now == before or self._sent:
            return
        played_on = now.rewinds == before.rewinds and not self.mode
        if now.rewinds != before.rewinds:
            self.marked = frozenset()
            if self.mode and (self.mode.cursor or 0) > now.cursor:
                self.mode = None
        self._publish(before.cursor if played_on else None, mark=played_on)
        self.company_changed.emit()

    def _publish(
        self, since: int | None = None, *, mark: bool = False, recall: bool = False
    ) -> None:
        if self._viewer != self.session.viewer:
            self._viewer, since = self.session.viewer, None
        super()._publish(since, mark=mark)
