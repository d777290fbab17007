"""The server's side of one connection, and of one game that has connections."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

from pydantic import ValidationError
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from sandtable.core.errors import InputError
from sandtable.online import limits
from sandtable.online.messages import BUSY, REFUSED, Call, FromServer, Ping, Reply, from_server
from sandtable.online.room import Room
from sandtable.online.visit import CALLS, SEARCHES, LateError, Visit, types_of

Value = TypeVar("Value")
_CANCELLED = "The host has cancelled your invitation. To come back, ask for a new one."
NOT_UNDERSTOOD = "The host could not understand a message."
_PINGS_KEPT = 5
_RETRY_SECONDS = 10

_log = logging.getLogger(__name__)


class OpenGame:
    """Runs a Room's work in other threads, one piece at a time, so that it delays no other game."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.connections: set[Connection] = set()
        self.callers = 0
        """The connections that hold this game, welcomed or not."""
        self.stirred = asyncio.Event()
        self._lock = asyncio.Lock()
        self._told = room.changes

    async def run(self, work: Callable[[], Value]) -> Value:
        """The work is finished, and the others told, even if whoever asked for it has gone."""
        task = asyncio.create_task(self._run(work))
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            task.add_done_callback(_note_any_fault)
            raise

    async def _run(self, work: Callable[[], Value]) -> Value:
        async with self._lock:
            try:
                return await asyncio.to_thread(work)
            finally:
                if self._told != self.room.changes:
                    self._told = self.room.changes
                    self.stirred.set()
                    for connection in self.connections:
                        connection.behind.set()

    async def play_on(self) -> None:
        """Keep the bots playing. Returns when nobody is here and nothing is left to do."""
        while True:
            self.stirred.clear()
            try:
                until = await self.run(self.room.go_on)
            except InputError:  # the disk has refused, and the room has logged why
                until = _RETRY_SECONDS if self.callers else None
            if until is None and not self.callers:
                await self.run(self.room.put_away)
                if not self.callers:
                    return
            if isinstance(until, Future):
                loop = asyncio.get_running_loop()
                until.add_done_callback(partial(self._stir_from_a_thread, loop))
                until = None
            with suppress(TimeoutError):
                async with asyncio.timeout(until):
                    await self.stirred.wait()

    def _stir_from_a_thread(self, loop: asyncio.AbstractEventLoop, _: object) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(self.stirred.set)


class Connection:
    """Nothing is queued for a slow player: their next Update is made when they can take it."""

    def __init__(self, socket: ServerConnection, game: OpenGame, visit: Visit) -> None:
        self.behind = asyncio.Event()
        self.pings: list[Ping] = []
        self._socket, self._game, self._visit = socket, game, visit
        self._calls: dict[int, asyncio.Task[None]] = {}
        self._sending, self._searching = asyncio.Lock(), asyncio.Lock()

    async def serve(self) -> None:
        self.behind.set()
        keeping_up = asyncio.create_task(self._keep_up())
        try:
            await self._read()
        finally:
            for task in (keeping_up, *self._calls.values()):
                task.cancel()

    async def _read(self) -> None:
        allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        async for message in self._socket:
            if allowance.spend(time.monotonic()) or len(self._calls) >= limits.UNANSWERED:
                rate = limits.MESSAGES_A_SECOND
                await self._socket.close(BUSY, f"Too many messages: the limit is {rate} a second.")
                return
            try:
                call = Call.model_validate_json(message)
            except ValidationError:
                await self._socket.close(REFUSED, NOT_UNDERSTOOD)
                return
            if call.id in self._calls:
                if call.name == "cancel":
                    self._calls[call.id].cancel()
            elif call.name != "cancel":
                task = self._calls[call.id] = asyncio.create_task(self._answer(call))
                task.add_done_callback(partial(self._forget, call.id))

    def _forget(self, number: int, _: object) -> None:
        del self._calls[number]

    async def _keep_up(self) -> None:
        while True:
            await self.behind.wait()
            self.behind.clear()
            await self._send(None)

    async def _answer(self, call: Call) -> None:
        try:
            reply = Reply(call.id, await self._result(call))
        except InputError as error:
            reply = Reply(call.id, refusal=str(error), late=isinstance(error, LateError))
        except Exception as error:  # noqa: BLE001 (the player is told, and the host gets a report)
            sentence = await self._game.run(partial(self._game.room.own_up, error))
            reply = Reply(call.id, refusal=sentence)
        pings, self._visit.pings = self._visit.pings, []
        for connection in self._game.connections if pings else ():
            connection.pings = [*connection.pings, *pings][-_PINGS_KEPT:]
            connection.behind.set()
        self._game.stirred.set()
        await self._send(reply)

    async def _result(self, call: Call) -> Any:
        if call.name not in CALLS:
            raise InputError(NOT_UNDERSTOOD)
        takes, gives = types_of(call.name)
        try:
            arguments = takes.validate_python(call.arguments)
        except ValidationError:
            raise InputError(NOT_UNDERSTOOD) from None

        def work() -> Any:
            if self._visit.cancelled:
                raise InputError(_CANCELLED)
            return CALLS[call.name](self._visit, *arguments)

        async with self._searching if call.name in SEARCHES else nullcontext():
            result = await self._game.run(work)
            if isinstance(result, Future):
                result = await _outcome(result)
        return gives.dump_python(result, mode="json")

    async def _send(self, reply: Reply | None) -> None:
        """Any Update that is due goes first."""
        async with self._sending:
            with suppress(ConnectionClosed):
                try:
                    if self._visit.updates.changes != self._game.room.changes:
                        await self._socket.send(await self._game.run(self._update), text=True)
                except InputError as error:
                    await self._socket.close(REFUSED, str(error))
                pings, self.pings = self.pings, []
                messages: list[FromServer] = [*pings, reply] if reply else [*pings]
                for message in messages:
                    await self._socket.send(encoded(message), text=True)

    def _update(self) -> bytes:
        if self._visit.cancelled:
            raise InputError(_CANCELLED)
        try:
            return encoded(self._visit.updates.next())
        except InputError:
            raise
        except Exception as error:
            self._game.room.own_up(error)
            raise InputError("The table could not be drawn. The host has a report.") from error


def _note_any_fault(task: asyncio.Task[Any]) -> None:
    """Of work whose caller has gone. A refusal concerned that caller alone."""
    error = None if task.cancelled() else task.exception()
    if error and not isinstance(error, InputError):
        _log.error("A hosted game ran into a fault.", exc_info=error)


def encoded(message: FromServer) -> bytes:
    return from_server().dump_json(message)


async def _outcome(future: Future[Value]) -> Value:
    try:
        return await asyncio.wrap_future(future)
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise LateError("The game has moved on since that was asked for.") from None
