"""Hosted games on the loopback address, and a client that shows the bytes it is sent."""

import json
import ssl
import subprocess
import sys
from itertools import count

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from sandtable.online.hosted import add_hosted
from sandtable.online.invitation import Address, Invitation, read_address
from sandtable.online.messages import PROTOCOL, Update, from_server

WAIT = 30
"""The seconds after which a test gives up."""


def put_online(match, address: Address, *, hints=True) -> dict[str | None, Invitation]:
    """Each faction's invitation, and with None the watchers'."""
    hosted = add_hosted(match, address, hints=hints, first_cursor=0)
    return {f: hosted.invitation(g) for g in hosted.guests for f in g.factions or (None,)}


def start_serving(address: Address) -> subprocess.Popen:
    """`sandtable serve`, in a process of its own. Returns once it listens."""
    command = [sys.executable, "-m", "sandtable", "serve", "--listen", str(address)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert read_address(process.stdout.readline().split()[2].rstrip(".")) == address
    return process


def open_socket(address: Address):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return connect(f"wss://{address}", ssl=context, proxy=None, max_size=None, max_queue=None)


def last_words(connection) -> tuple[str, list[str]]:
    """The reason with which the server closes a connection, and all that it sent before."""
    sent = []
    try:
        while True:
            sent.append(connection.recv(WAIT))
    except ConnectionClosed as closed:
        return closed.rcvd.reason if closed.rcvd else "", sent


class Wire:
    """Speaks the protocol by hand."""

    def __init__(self, invitation: Invitation, **hello) -> None:
        self.socket = open_socket(invitation.address).__enter__()
        self.received: list[str] = []
        self.update: Update | None = None
        self._numbers = count()
        words = {"protocol": PROTOCOL, "game": invitation.game, "token": invitation.token}
        self.socket.send(json.dumps(words | hello))

    def send(self, name: str, *arguments) -> int:
        number = next(self._numbers)
        self.socket.send(json.dumps({"id": number, "name": name, "arguments": arguments}))
        return number

    def read(self):
        self.received.append(text := self.socket.recv(WAIT))
        if isinstance(message := from_server().validate_json(text), Update):
            self.update = message.after(self.update)
        return message

    def call(self, name: str, *arguments):
        number = self.send(name, *arguments)
        while getattr(reply := self.read(), "id", None) != number:
            pass
        return reply

    def now(self) -> Update:
        self.call("catch_up")
        return self.update

    def submit(self, do: str, revision: int | None = None, **fields):
        revision = self.now().status.revision if revision is None else revision
        return self.call("submit", revision, {"do": do, **fields})

    def pass_the_turn(self) -> None:
        while self.now().status.asked in self.update.company.yours:
            prompt = self.update.frame.prompt
            self.answer((prompt.option("pass") or prompt.option("done")).id)

    def answer(self, *options: str, revision: int | None = None):
        return self.submit("answer", revision, options=options)
