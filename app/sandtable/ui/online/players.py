"""Who is at the table and, for the host, each seat's invitation."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sandtable.core.game import Game
from sandtable.core.seats import HUMAN, people_of
from sandtable.core.wording import listed
from sandtable.online.visit import SeatInvitation
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.online.controller import OnlineController
from sandtable.ui.play.seating import BOTS, usual_bot
from sandtable.ui.widgets.button import Button, Tone, draw_chip
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.rows import RowsView

_WIDTH = 680
COPY, RENEW, TO_A_BOT, TO_A_PERSON = (
    "Copy the invitation",
    "New invitation",
    "Give to a bot",
    "Invite a person",
)
_FOR_THE_HOST = (
    "Send each friend the invitation to their seat, and to nobody else: whoever has it can play "
    "that seat. They choose Join a game, and paste it."
)


class PlayerRow(NamedTuple):
    faction: str
    """The first of a person's, or empty for the watchers."""
    title: str
    state: str
    here: bool
    actions: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.title}, {self.state}"


class PlayerKey(NamedTuple):
    faction: str
    action: str


class PlayersPanel(Floating):
    def __init__(self, controller: OnlineController, over: QWidget) -> None:
        self._is_host = controller.session.welcome.is_host
        title = "Players and invitations" if self._is_host else "Players"
        super().__init__(over, title, _WIDTH if self._is_host else 440)
        self._controller = controller
        self._about_to: PlayerKey | None = None
        """A change that takes a seat from someone, and has been clicked once."""
        self.list = RowsView("Players", partial(_draw, controller.game))
        self.list.set_width(self.width() - 38)
        self.list.pressed_spot.connect(self._press)
        self.note = Label("", theme.sans(14), theme.PROSE, wrap=True)
        self.note.setMinimumHeight(40 * self._is_host)
        self.done = Button("Close", self.cancel, Tone.PRIMARY)
        self.column.addWidget(self.list)
        self.column.addWidget(self.note)
        self.add_buttons(self.done)

    def present(self) -> None:
        hints = "" if self._controller.company.hints else "The host has turned hints off."
        self._tell(_FOR_THE_HOST if self._is_host else hints)
        self.refresh()
        super().present()

    def refresh(self) -> None:
        controller, company = self._controller, self._controller.company
        seats, about = controller.status.seats, controller.game.about
        actions: tuple[str, ...]
        people, rows = {each[0]: each for each in people_of(seats)}, []
        for faction, seat in seats.items():
            if seat.who != HUMAN:
                name = about.faction(faction).name
                rows.append(PlayerRow(faction, name, BOTS[seat.who].name, True, (TO_A_PERSON,)))
            elif own := people.get(faction):
                here, name = faction in company.present, seat.name
                state = f"{name or 'Someone'} is here" if here else "Nobody has joined yet"
                state = f"{name} is not connected" if name and not here else state
                yours, title = (
                    faction in company.yours,
                    listed([about.faction(f).name for f in own]),
                )
                actions = () if yours else (COPY, RENEW, TO_A_BOT)
                rows.append(PlayerRow(faction, title, "You" if yours else state, here, actions))
        watching = f"{company.watchers or 'Nobody is'} watching"
        actions = (COPY, RENEW) if company.yours else (COPY,)
        rows.append(PlayerRow("", "Watchers", watching, bool(company.watchers), actions))
        self.list.rows.set_rows(
            [row if self._is_host else row._replace(actions=()) for row in rows]
        )
        if not self.isHidden():
            self.place()

    def confirm(self) -> None:
        self.hide()

    def cancel(self) -> None:
        self.hide()

    def _tell(self, words: str, about_to: PlayerKey | None = None) -> None:
        self.note.setText(words)
        self._about_to = about_to

    def _press(self, key: PlayerKey) -> None:
        controller = self._controller
        if key.action == COPY:
            self._copy(key.faction)
        elif key.action != TO_A_PERSON and key != self._about_to:
            self._tell(
                "That cancels the present invitation, and disconnects whoever is using it. "
                f"Click “{key.action}” again to go ahead.",
                key,
            )
        else:
            who = usual_bot(controller.game) if key.action == TO_A_BOT else HUMAN
            given = controller.session.give_seat(key.faction, who)
            done = partial(self._copy, key.faction) if who == HUMAN else self._bot_is_seated
            controller.later.when_done(given, lambda _: done(), self._fail)

    def _bot_is_seated(self) -> None:
        self._tell("A bot has the seat now. You can invite a person to it again at any time.")

    def _copy(self, faction: str) -> None:
        controller = self._controller

        def copy(invitations: list[SeatInvitation]) -> None:
            link = next(each.link for each in invitations if faction in (each.factions or ("",)))
            QGuiApplication.clipboard().setText(link)
            whom = controller.game.called(faction) if faction else "watchers"
            self._tell(f"The invitation for {whom} is copied. Paste it into a private message.")

        controller.later.when_done(controller.session.invitations(), copy, self._fail)

    def _fail(self, error: BaseException) -> None:
        self._controller.report("The seat could not be changed.", error)


def _draw(game: Game, drawing: Drawing, row: PlayerRow, _: int) -> int:
    drawing.box(QRect(0, 0, drawing.width, 46), theme.PANEL, theme.EDGE, 7)
    room = QRect(0, 11, drawing.width - 10, 24)
    for action in reversed(row.actions):
        chip = draw_chip(drawing, room, action, Tone.ANSWER if action == COPY else Tone.QUIET)
        drawing.spot(chip, key=PlayerKey(row.faction, action))
        room.setRight(chip.left() - 6)
    if row.faction:
        drawing.picture(emblem(game, row.faction), 9, 9, 28)
    width = room.right() - 50
    drawing.line(QRect(46, 3, width, 22), row.title, theme.serif(18), theme.TEXT)
    ink = theme.GOOD if row.here else theme.MUTED
    drawing.line(QRect(46, 25, width, 16), row.state, theme.sans(13), ink)
    return 50
