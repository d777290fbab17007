"""A server in a process of its own, and a relay that can delay or cut what passes through it."""

import asyncio
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from sandtable.online.invitation import Address


def free_address() -> Address:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return Address(*probe.getsockname())


@contextmanager
def serving(address: Address) -> Iterator[subprocess.Popen]:
    """`sandtable serve`, which is killed without warning at the end."""
    command = [sys.executable, "-m", "sandtable", "serve", "--listen", str(address)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            if not server.stdout.readline():
                raise RuntimeError("The server did not start.")
            yield server
        finally:
            server.kill()


class Relay:
    """Stands between clients and a server. Each way takes half of the `round_trip`."""

    def __init__(self, server: Address, round_trip: float = 0) -> None:
        self.address = free_address()
        self._server, self._delay = server, round_trip / 2
        self._open: list[asyncio.StreamWriter] = []
        self._loop = asyncio.new_event_loop()
        self._loop.run_until_complete(asyncio.start_server(self._relay, *self.address))
        Thread(target=self._loop.run_forever, daemon=True).start()

    def cut(self, number: int) -> None:
        """Drop one of the connections, without a word to either end."""

        def drop() -> None:
            if self._open:
                self._open[number % len(self._open)].transport.abort()

        self._loop.call_soon_threadsafe(drop)

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._open.append(writer)
        with suppress(OSError):
            back, onward = await asyncio.open_connection(*self._server)
            await asyncio.gather(self._pass(reader, onward), self._pass(back, writer))
        self._open.remove(writer)
        writer.close()

    async def _pass(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def write(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        with suppress(OSError):
            while data := await reader.read(1 << 20):
                if self._delay:
                    self._loop.call_later(self._delay, write, data)
                else:
                    write(data)
        await asyncio.sleep(self._delay)
        writer.close()
