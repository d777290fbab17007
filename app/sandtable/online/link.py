"""A player's connection to the host. It has a thread of its own, and comes back if it drops."""

import asyncio
import hashlib
import ssl
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from threading import Thread
from typing import Any

from pydantic import ValidationError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from sandtable.core.errors import InputError
from sandtable.online import limits
from sandtable.online.invitation import Invitation
from sandtable.online.messages import (
    BUSY,
    QUIET,
    REFUSED,
    Call,
    Hello,
    Ping,
    Reply,
    Update,
    Welcome,
    from_server,
)
from sandtable.online.visit import types_of

_RETRY_SECONDS = (0.2, 0.5, 1, 2, 3)


class RefusedError(InputError):
    """Trying again would not help."""


@dataclass(frozen=True, slots=True)
class Dropped:
    sentence: str
    for_good: bool


Event = Update | Ping | Dropped


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """An invitation names the only place to go."""
        return exc


async def greet(invitation: Invitation, hello: Hello) -> tuple[ClientConnection, Welcome]:
    """The token is sent only once the certificate has proved to be the one in the invitation."""
    context, address = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), invitation.address
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    socket = None
    try:
        async with asyncio.timeout(limits.TOKEN_SECONDS * 2):
            socket = await _Direct(
                f"wss://{address}",
                ssl=context,
                proxy=None,
                compression=None,
                open_timeout=limits.TOKEN_SECONDS,
                ping_interval=10,
                close_timeout=1,
                max_size=limits.REPLY_BYTES,
                logger=QUIET,
            )
            shown = socket.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
            if hashlib.sha256(shown).hexdigest() != invitation.fingerprint:
                raise RefusedError(
                    f"The computer at {address} is not the one that made this invitation: "
                    "its certificate is different."
                )
            await socket.send(hello.model_dump_json())
            if not isinstance(welcome := _read(await socket.recv()), Welcome):
                raise _garbled()
    except BaseException as error:
        if socket:
            socket.transport.abort()
        if isinstance(error, ConnectionClosed):
            raise _why_closed(error) from None
        if isinstance(error, OSError | WebSocketException | UnicodeError):
            raise InputError(
                f"The host at {address} cannot be reached; check that it is serving the game, "
                "and that no firewall is in the way."
            ) from None
        raise
    return socket, welcome


def _read(text: str | bytes) -> Welcome | Update | Ping | Reply:
    try:
        return from_server().validate_json(text)
    except ValidationError:
        raise _garbled() from None


def _garbled() -> RefusedError:
    return RefusedError("The host's Sandtable cannot play with yours; you need the same version.")


def _why_closed(closed: ConnectionClosed) -> InputError:
    if (said := closed.rcvd) and said.code in (REFUSED, BUSY):
        return (RefusedError if said.code == REFUSED else InputError)(said.reason)
    return InputError("The connection to the host has dropped.")


@dataclass
class _Waiting:
    text: str
    name: str
    future: Future[Any]
    times_sent: int = 0


class Link:
    """`heard` is called in the link's thread. A call that has no reply yet is sent again."""

    def __init__(
        self, invitation: Invitation, hello: Hello, heard: Callable[[Event], None]
    ) -> None:
        self.welcome: Future[Welcome] = Future()
        self._invitation, self._hello, self._heard = invitation, hello, heard
        self._numbers = count()
        self._waiting: dict[int, _Waiting] = {}
        self._outgoing: asyncio.Queue[int] = asyncio.Queue()
        self._ended = InputError("You have left this game.")
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = Thread(target=self._run, name="link", daemon=True)
        self._thread.start()

    def call(self, name: str, *arguments: object) -> Future[Any]:
        """Call a method of the server's Visit."""
        number, future = next(self._numbers), Future[Any]()
        written = types_of(name)[0].dump_python(arguments, mode="json")
        text = Call(id=number, name=name, arguments=written).model_dump_json()
        if len(text.encode()) > limits.MESSAGE_BYTES:
            future.set_exception(
                InputError(f"That is past the limit of {limits.MESSAGE_BYTES:,} bytes a message.")
            )
            return future
        future.add_done_callback(partial(self._give_up, number))
        if not self._in_its_thread(partial(self._queue, number, _Waiting(text, name, future))):
            future.set_exception(self._ended)
        return future

    def close(self) -> None:
        self._in_its_thread(self._task.cancel)
        self._thread.join(2)

    def _in_its_thread(self, work: Callable[[], object]) -> bool:
        try:
            self._loop.call_soon_threadsafe(work)
        except RuntimeError:  # the loop has ended
            return False
        return True

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))
        for future in (self.welcome, *(each.future for each in self._waiting.values())):
            with suppress(InvalidStateError):
                future.set_exception(self._ended)

    def _queue(self, number: int, waiting: _Waiting) -> None:
        self._waiting[number] = waiting
        self._outgoing.put_nowait(number)

    def _give_up(self, number: int, future: Future[Any]) -> None:
        if future.cancelled():
            self._in_its_thread(partial(self._outgoing.put_nowait, number))

    async def _stay_connected(self) -> None:
        failures = 0
        while True:
            try:
                socket, welcome = await greet(self._invitation, self._hello)
                with suppress(InvalidStateError):
                    self.welcome.set_result(welcome)
                failures = 0
                async with socket:
                    await self._talk(socket)
            except InputError as error:
                for_good = isinstance(error, RefusedError) or not self.welcome.done()
                self._heard(Dropped(str(error), for_good))
                if for_good:
                    self._ended = error
                    return
            await asyncio.sleep(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])
            failures += 1

    async def _talk(self, socket: ClientConnection) -> None:
        self._outgoing = asyncio.Queue()
        for number in self._waiting:
            self._outgoing.put_nowait(number)
        sending = asyncio.create_task(self._send(socket))
        try:
            while True:
                message = _read(await socket.recv())
                if isinstance(message, Reply):
                    self._settle(message)
                elif not isinstance(message, Welcome):
                    self._heard(message)
        except ConnectionClosed as closed:
            raise _why_closed(closed) from None
        finally:
            sending.cancel()

    async def _send(self, socket: ClientConnection) -> None:
        """More slowly than the server allows, since messages may bunch up on the way."""
        allowance = limits.Allowance(limits.MESSAGES_A_SECOND * 0.9, limits.MESSAGES_AT_ONCE / 2)
        with suppress(ConnectionClosed):
            while True:
                number = await self._outgoing.get()
                await asyncio.sleep(allowance.spend(time.monotonic()))
                if (waiting := self._waiting.get(number)) is None:
                    continue
                if not waiting.future.cancelled():
                    waiting.times_sent += 1
                    await socket.send(waiting.text)
                elif self._waiting.pop(number).times_sent:
                    await socket.send(Call(id=number, name="cancel").model_dump_json())

    def _settle(self, reply: Reply) -> None:
        if (waiting := self._waiting.get(reply.id)) is None:
            return
        # An answer that is late only when it is sent again was taken before the line dropped.
        taken = reply.late and waiting.times_sent > 1 and waiting.name == "submit"
        with suppress(InvalidStateError):
            if reply.refusal and not taken:
                waiting.future.set_exception(InputError(reply.refusal))
            else:
                try:
                    result = types_of(waiting.name)[1].validate_python(reply.result)
                except ValidationError:
                    raise _garbled() from None
                waiting.future.set_result(result)
        del self._waiting[reply.id]
