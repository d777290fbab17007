"""The table of a game on a network, with the other people: who is here, and what they say."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAction, QContextMenuEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from sandtable.core.seats import people_of
from sandtable.core.wording import listed
from sandtable.online.messages import Ping
from sandtable.ui.basics import theme
from sandtable.ui.basics.speech import announce
from sandtable.ui.online.chat import ChatPanel, heading_of
from sandtable.ui.online.controller import OnlineController
from sandtable.ui.online.notifying import Notifier
from sandtable.ui.online.players import PlayersPanel
from sandtable.ui.table.screen import TableScreen
from sandtable.ui.widgets.banner import Banner
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label

_PING_MS = 4000
_LONGEST_IN_PASSING = 160
_NOT_HOSTING = (
    "You are not hosting this game now, so nobody can play. To go on, choose Game › New game, "
    "and click this game under Your games."
)


class OnlineTable(TableScreen):
    go_back_label = "Ask them"

    def __init__(
        self,
        controller: OnlineController,
        history: Sequence[QAction],
        parent: QWidget,
        notifier: Notifier,
    ) -> None:
        super().__init__(controller, history, parent)
        self.online, self._notifier = controller, notifier
        self.centre.ending.again.hide()
        self.chat = ChatPanel(controller, self.right.history, self)
        self.chat.gives_focus_to = self.board
        self.players = PlayersPanel(controller, self.board)
        self.passing = Banner(self.centre)
        """What others say, for a moment."""
        self.question = Banner(self.centre)
        """What stays until it is settled: a request to go back, or a lost connection."""
        self._question: object = None
        keys, read = (
            [each.key for each in controller.session.chat],
            controller.session.welcome.chat_read,
        )
        self._read = self._heard = len(keys)
        if controller.company.yours:  # the host remembers how far each seat has read
            self._read = keys.index(read) + 1 if read in keys else 0
        self._notice, self._awaited = controller.company.notice, True
        self.state = Label("", theme.sans(13))
        self.players_button = Button("Players", self.open_seats, Tone.QUIET, height=24)
        self.chat_button = Button("Chat", self._toggle_chat, Tone.QUIET, height=24)
        self.in_header = QWidget()
        self.destroyed.connect(self.in_header.deleteLater)
        row = QHBoxLayout(self.in_header)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.state, self.players_button, self.chat_button):
            row.addWidget(widget)
        self._ping_timer = QTimer(self, singleShot=True, interval=_PING_MS)
        self._ping_timer.timeout.connect(partial(self.point_at, ()))
        self._countdown = QTimer(self, singleShot=True, interval=1000)
        self._countdown.timeout.connect(self._show_state)
        self.board.viewport().installEventFilter(self)
        controller.company_changed.connect(self._follow_the_others)
        self._follow_the_others()

    def open_seats(self) -> None:
        self.players.present()

    def open_chat(self) -> None:
        self.chat.present()
        self.passing.dismiss()
        self._show_chat()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.chat.place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QContextMenuEvent) and (
            space := self.board.space_at(event.globalPos())
        ):
            self.online.ask(self.online.session.ping(space), lambda _: None)
        return False

    def _toggle_chat(self) -> None:
        if self.chat.isHidden():
            self.open_chat()
        else:
            self.chat.hide()

    def _follow_the_others(self) -> None:
        controller, session = self.online, self.online.session
        self._show_state()
        self._show_question()
        self._show_chat()
        self.players.refresh()
        if controller.elsewhere:
            self.prompt.refresh()
        if controller.company.notice not in ("", self._notice):
            self._say_in_passing(controller.company.notice)
        self._notice = controller.company.notice
        pings, session.pings = session.pings, []
        if pings:
            self._show_ping(pings[-1])
        self._notify()

    def _show_state(self) -> None:
        controller, dropped = self.online, self.online.session.dropped
        people = people_of(controller.status.seats)
        here = sum(each[0] in controller.company.present for each in people)
        words, ink = f"{here} of {len(people)} connected", theme.GOOD
        if dropped:
            words, ink = "Disconnected" if dropped.for_good else "Reconnecting…", theme.WARNING
        elif (left := controller.seconds_left) is not None and left < 100:
            words, ink = f"{left} seconds to decide", theme.WARNING
            self._countdown.start()
        self.state.setText(f"●  {words}")
        self.state.set_colour(ink)

    def _show_question(self) -> None:
        controller, dropped = self.online, self.online.session.dropped
        proposal = controller.company.proposal
        if (question := dropped or proposal) == self._question:
            return
        self._question = question
        if dropped:
            then = " Sandtable keeps trying, and nothing is lost." * (not dropped.for_good)
            stopped = controller.session.welcome.is_host and not dropped.for_good
            words = _NOT_HOSTING if stopped else dropped.sentence + then
            self.question.say(words, ("Close", None), edge=theme.WARNING)
        elif proposal is None:
            self.question.dismiss()
        elif set(proposal.waits_for) & set(controller.company.yours):
            self.question.say(
                proposal.sentence,
                ("Agree", partial(self._consent, proposal.number, True)),
                ("Refuse", partial(self._consent, proposal.number, False)),
            )
        else:
            names = listed(list(dict.fromkeys(map(controller.name_of, proposal.waits_for))))
            self.question.say(f"{proposal.sentence} Waiting for {names} to agree.", ("Close", None))
        announce(self.question, self.question.text)

    def _consent(self, number: int, agrees: bool) -> None:
        self.online.ask(self.online.session.consent(number, agrees), lambda _: None)

    def _show_chat(self) -> None:
        chat, yours = self.online.session.chat, self.online.company.yours
        self.chat.refresh()
        new, self._heard = chat[self._heard :], len(chat)
        if not self.chat.isHidden():
            if self._read < len(chat):
                self.online.ask(self.online.session.mark_read(chat[-1].key), lambda _: None)
            self._read = len(chat)
        elif new and (said := new[-1]).faction not in yours:
            cut = said.text[:_LONGEST_IN_PASSING] + "…" * (len(said.text) > _LONGEST_IN_PASSING)
            self._say_in_passing(f"{heading_of(self.online, said)}: {cut}")
        unread = sum(each.faction not in yours for each in chat[self._read :])
        self.chat_button.setText(f"Chat ({unread} new)" if unread else "Chat")
        self.chat_button.tone = Tone.CHOSEN if unread else Tone.QUIET
        self.chat_button.updateGeometry()

    def _show_ping(self, ping: Ping) -> None:
        if space := self.online.display.spaces.get(ping.space):
            self.point_at([ping.space])
            self._ping_timer.start()
            self._say_in_passing(f"{ping.sender} points at {space.name}.")

    def _say_in_passing(self, words: str) -> None:
        self.passing.margin = 14 + (0 if self.question.isHidden() else self.question.height() + 6)
        self.passing.say(words)
        announce(self.passing, words)

    def _notify(self) -> None:
        controller, company = self.online, self.online.company
        asked = controller.status.asked in company.yours
        consulted = company.proposal and set(company.proposal.waits_for) & set(company.yours)
        was, self._awaited = self._awaited, bool(asked or consulted)
        if self._awaited and not was:
            sentence = "It is your turn." if asked else "Someone asks to take a move back."
            self._notifier.notify(controller.game.title, sentence)
