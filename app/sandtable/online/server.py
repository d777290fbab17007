"""The server: it lets in those who have a token, and serves all of a data folder's games."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from pydantic import BaseModel, ValidationError
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from sandtable import __version__
from sandtable.core.errors import InputError
from sandtable.files.game_list import lock_of
from sandtable.files.records import read_record, write_record
from sandtable.online import limits
from sandtable.online.certificate import server_context
from sandtable.online.connection import NOT_UNDERSTOOD, Connection, OpenGame, encoded
from sandtable.online.hosted import hosted_folder, read_hosted
from sandtable.online.invitation import Address, read_address
from sandtable.online.messages import BUSY, PROTOCOL, QUIET, REFUSED, Hello, from_server
from sandtable.online.room import Room
from sandtable.online.visit import Visit
from sandtable.session.workers import Workers

UNKNOWN = "The host does not know this invitation. It may have been cancelled; ask for a new one."
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""Each way to listen on all of a computer's addresses, and how that computer itself gets in."""

_log = logging.getLogger(__name__)


class _Listening(BaseModel):
    version: int = 1
    address: str = ""


def running_server() -> Address | None:
    """Where this computer reaches the server of this data folder, if one is running."""
    path = hosted_folder() / "server.json"
    if lock := lock_of(path):
        lock.release()
        return None
    address = read_record(path, _Listening, 1).address
    return read_address(address) if address else None


class Server:
    def __init__(self) -> None:
        self.games: dict[str, OpenGame] = {}
        """Those that have connections, or bots that are still playing."""
        self._workers = Workers()
        self._tasks: set[asyncio.Task[None]] = set()
        self._strangers: dict[ServerConnection, None] = {}
        self._connections = 0
        self._listeners = AsyncExitStack()

    @classmethod
    @asynccontextmanager
    async def running(cls) -> AsyncIterator["Server"]:
        """It listens nowhere until it is told to."""
        if (lock := lock_of(hosted_folder() / "server.json")) is None:
            raise InputError("Another Sandtable is already serving the games of this data folder.")
        server = cls()
        try:
            from_server()  # built now, and not while the first player waits
            async with server._listeners:
                yield server
        finally:
            for task in server._tasks:
                task.cancel()
            for game in list(server.games.values()):
                await game.run(game.room.put_away)
            server._workers.close()
            lock.release()

    async def listen(self, address: Address) -> Address:
        """Returns the address with its real port, since 0 means any free one."""
        listening = serve(
            self._greet,
            *address,
            ssl=server_context(hosted_folder()),
            compression=None,
            server_header=None,
            open_timeout=limits.TOKEN_SECONDS,
            close_timeout=2,
            max_size=limits.MESSAGE_BYTES,
            logger=QUIET,
            backlog=limits.STRANGERS,
        )
        try:
            listener = await self._listeners.enter_async_context(listening)
        except (OSError, UnicodeError) as error:
            raise InputError(
                f"Sandtable cannot listen on {address}: another program may be using that port, "
                "or the address may not be this computer's."
            ) from error
        port = next(iter(listener.sockets)).getsockname()[1]
        local = Address(_EVERY_ADDRESS.get(address.host, address.host), port)
        write_record(hosted_folder() / "server.json", _Listening(address=str(local)))
        return Address(address.host, port)

    async def _greet(self, socket: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                hello = await self._hello(socket)
                game = self._open(hello)
            except InputError as error:
                await socket.close(REFUSED, str(error))
                return
            if self._connections >= limits.CONNECTIONS:
                await socket.close(BUSY, f"The host is full: its limit is {limits.CONNECTIONS}.")
                return
            self._connections, game.callers = self._connections + 1, game.callers + 1
            try:
                await self._visit(socket, game, hello)
            except InputError as error:
                await socket.close(REFUSED, str(error))
            finally:
                self._connections, game.callers = self._connections - 1, game.callers - 1
                game.stirred.set()

    async def _hello(self, socket: ServerConnection) -> Hello:
        if len(self._strangers) >= limits.STRANGERS:
            del self._strangers[oldest := next(iter(self._strangers))]
            oldest.transport.abort()
        self._strangers[socket] = None
        try:
            async with asyncio.timeout(limits.TOKEN_SECONDS):
                return Hello.model_validate_json(await socket.recv())
        except TimeoutError:
            seconds = limits.TOKEN_SECONDS
            raise InputError(f"No invitation was shown within {seconds:g} seconds.") from None
        except ValidationError:
            raise InputError(NOT_UNDERSTOOD) from None
        finally:
            self._strangers.pop(socket, None)

    def _open(self, hello: Hello) -> OpenGame:
        """A wrong game and a wrong token get the same refusal, and neither loads anything."""
        game = self.games.get(hello.game)
        try:
            record = game.room.record if game else read_hosted(hello.game)
        except InputError as error:
            _log.error("%s", error)
            record = None
        if record is None or record.guest_with(hello.token) is None:
            raise InputError(UNKNOWN)
        if hello.protocol != PROTOCOL:
            raise InputError(
                f"The host has Sandtable {__version__}, which cannot play with yours; "
                "you both need the same version."
            )
        if game is None:
            game = self.games[hello.game] = OpenGame(Room(record, self._workers))
            self._tasks.add(task := asyncio.create_task(self._keep_open(hello.game)))
            task.add_done_callback(self._tasks.discard)
        return game

    async def _keep_open(self, game_id: str) -> None:
        await self.games[game_id].play_on()
        del self.games[game_id]

    async def _visit(self, socket: ServerConnection, game: OpenGame, hello: Hello) -> None:
        if (guest := game.room.record.guest_with(hello.token)) is None:
            raise InputError(UNKNOWN)
        visit = Visit(game.room, guest, hello)
        welcome = await game.run(lambda: encoded(visit.welcome()))
        if hello.client == "list":
            await socket.send(welcome, text=True)
            return
        await game.run(visit.arrive)
        game.connections.add(connection := Connection(socket, game, visit))
        try:
            await socket.send(welcome, text=True)
            await connection.serve()
        finally:
            game.connections.discard(connection)
            await game.run(visit.leave)
