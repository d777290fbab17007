"""The forms with which a game is opened to friends, and joined."""

from collections.abc import Mapping
from ipaddress import ip_address
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import HUMAN, Seat, people_of
from sandtable.online.background import listening_for, own_addresses
from sandtable.online.invitation import DEFAULT_PORT, Address, read_address, read_invitation
from sandtable.ui.basics import preferences, theme
from sandtable.ui.play.seating import usual_bot
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.choices import Choices
from sandtable.ui.widgets.floating import Floating, Shade
from sandtable.ui.widgets.labels import Heading, Label
from sandtable.ui.widgets.toggle import Toggle

_LONGEST_NAME = 24
_PLAYERS = {"me": "Me", "friend": "A friend", "bot": "A bot"}
_WHICH_ADDRESS = (
    "Friends on the same network or VPN can use this computer's own address. For other friends, "
    "give your router's public address, and set the router to forward the port to this computer."
)


def what_is_opened(address: Address) -> str:
    host, port = listening_for(address)
    if ip_address(host).is_loopback:
        whom = "programs on this computer only"
    elif ip_address(host).is_unspecified:
        whom = "every network that this computer is on"
    else:
        whom = f"any computer that can reach {host}"
    return (
        f"Sandtable will open port {port} to {whom}, until you stop hosting or quit. "
        "Only someone with an invitation can get in, and everything is encrypted."
    )


class _Form(Floating):
    """It asks for the player's name, and stays up until what it asked for has worked."""

    def __init__(self, window: QWidget, title: str, width: int, action: str) -> None:
        super().__init__(window, title, width, window)
        self._shade = Shade(window)
        self.destroyed.connect(self._shade.deleteLater)
        self.name = QLineEdit(preferences.recall().name, maxLength=_LONGEST_NAME)
        self.name.setPlaceholderText("What the others will call you")
        self.name.setAccessibleName("Your name")
        self.name.returnPressed.connect(self.confirm)
        self.fault = Label("", theme.sans(14), theme.WARNING, wrap=True)
        self.ok = Button(action, self.confirm, Tone.PRIMARY)

    def confirm(self) -> None:
        if not self.ok.isEnabled():
            return
        try:
            if not (name := " ".join(self.name.text().split())):
                raise InputError("Give your name, so that the others know who you are.")
            self._send(name)
        except InputError as error:
            self.refuse(str(error))
        else:
            preferences.remember(name=name)

    def cancel(self) -> None:
        self.hide()

    def place(self) -> None:
        super().place()
        self._shade.setGeometry(self._over.rect())
        self._shade.stackUnder(self)
        self._shade.setHidden(self.isHidden())

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._shade.setHidden(self.isHidden())

    def wait(self) -> None:
        self.ok.setEnabled(False)
        self._tell("Connecting…", theme.MUTED)

    def refuse(self, sentence: str) -> None:
        self.ok.setEnabled(True)
        self._tell(sentence, theme.WARNING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancel()

    def _tell(self, sentence: str, colour: str) -> None:
        self.fault.setText(sentence)
        self.fault.set_colour(colour)
        self.place()

    def _finish(self, *widgets: QWidget) -> None:
        for widget in (*widgets, self.fault):
            self.column.addWidget(widget)
        self.add_buttons(Button("Cancel", self.cancel), self.ok)

    def _send(self, name: str) -> None:
        raise NotImplementedError


class JoinForm(_Form):
    wanted = Signal(object, str)
    """An Invitation, and the player's name."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, "Join a game", 560, "Join")
        self.link = QLineEdit(placeholderText="Paste the invitation here: sandtable://…")
        self.link.setAccessibleName("Invitation")
        self.link.returnPressed.connect(self.confirm)
        if (copied := QGuiApplication.clipboard().text().strip()).startswith("sandtable://"):
            self.link.setText(copied)
        note = "The game will stay in Your games, so you need the invitation only once."
        self._finish(
            Heading("Invitation"),
            self.link,
            Heading("Your name"),
            self.name,
            Label(note, theme.sans(13), theme.MUTED, wrap=True),
        )

    def present(self) -> None:
        super().present()
        (self.name if self.link.text() else self.link).setFocus()

    def _send(self, name: str) -> None:
        self.wanted.emit(read_invitation(self.link.text()), name)


class HostingWanted(NamedTuple):
    name: str
    seats: dict[str, Seat]
    own: str
    """One of the host's factions, or empty if the host only watches."""
    address: Address
    hints: bool


class HostForm(_Form):
    wanted = Signal(object)
    """A HostingWanted."""

    def __init__(
        self,
        window: QWidget,
        game: Game,
        seats: Mapping[str, Seat],
        note: str,
        address: Address | None,
    ) -> None:
        """`address` is the one at which this window last hosted."""
        super().__init__(window, "Invite friends", 600, "Open the game to friends")
        self._game, self._seats = game, seats
        self.players = {faction: Choices(_PLAYERS, str, 26) for faction in seats}
        people, table = people_of(seats), QWidget()
        grid = QGridLayout(table)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        for row, (faction, choices) in enumerate(self.players.items()):
            name, bot = game.about.faction(faction).name, seats[faction].who != HUMAN
            mine = people and faction in people[0]
            choices.select("me" if mine else "bot" if bot and len(people) > 1 else "friend")
            for key, button in choices.buttons.items():
                button.setAccessibleName(f"{name}: {_PLAYERS[key]}")
            grid.addWidget(Label(name, theme.serif(18)), row, 0)
            grid.addWidget(choices, row, 1)
        self.address = QLineEdit(
            str(address or Address(own_addresses()[0], DEFAULT_PORT)), maxLength=260
        )
        self.address.setAccessibleName("The address at which friends reach you")
        self.address.textChanged.connect(self._describe)
        self.hints = Toggle("Allow hints", "When someone asks for a hint, the log says so.")
        self.hints.setChecked(True)
        self.opened = Label("", theme.sans(14), theme.GOLD, wrap=True)
        small = [
            Label(each, theme.sans(13), theme.MUTED, wrap=True) for each in (note, _WHICH_ADDRESS)
        ]
        small[0].setHidden(not note)
        self._finish(
            small[0],
            Heading("Your name"),
            self.name,
            Heading("Who plays"),
            table,
            self.hints,
            Heading("Where friends reach you"),
            self.address,
            small[1],
            self.opened,
        )
        self._describe()

    def present(self) -> None:
        super().present()
        self.name.setFocus()

    def _address(self) -> Address:
        text = self.address.text().strip()
        return read_address(text if ":" in text else f"{text}:{DEFAULT_PORT}")

    def _describe(self) -> None:
        try:
            self.opened.setText(what_is_opened(self._address()))
        except InputError as error:
            self.opened.setText(str(error))

    def _send(self, name: str) -> None:
        chosen, old = {f: choices.value for f, choices in self.players.items()}, self._seats
        own = [faction for faction in old if chosen[faction] == "me"]
        taken, seats = {name, *(old[faction].name for faction in own)}, {}
        for faction, seat in old.items():
            if chosen[faction] == "bot":
                seats[faction] = Seat(usual_bot(self._game)) if seat.who == HUMAN else seat
            else:  # a friend who has two factions keeps the one name, and gets one invitation
                friend = "" if seat.name in taken else seat.name
                seats[faction] = Seat(HUMAN, name if faction in own else friend)
        first = own[0] if own else ""
        self.wanted.emit(HostingWanted(name, seats, first, self._address(), self.hints.isChecked()))
