"""The server in a thread of its own, for a window that hosts."""

import asyncio
import re
from concurrent.futures import Future
from contextlib import AsyncExitStack
from ipaddress import ip_address
from threading import Thread

import ifaddr

from sandtable.online.invitation import Address
from sandtable.online.server import Server


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the likeliest for friends to reach first."""
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = [ip_address(ip) for ip in ips if isinstance(ip, str)]
    ranked = sorted(found, key=lambda ip: (ip.is_loopback, ip.is_link_local, ip.packed[0] != 192))
    return [str(ip) for ip in ranked]


def listening_for(address: Address) -> Address:
    """An address that is not this computer's own is a router's, and may lead to any of them."""
    host = "127.0.0.1" if address.host == "localhost" else address.host
    own = host in own_addresses() or host == "::1" or re.fullmatch(r"127\.[0-9.]+", host)
    return Address(host if own else "::" if ":" in host else "0.0.0.0", address.port)


class BackgroundServer:
    """Nothing listens until `listen` is called."""

    def __init__(self) -> None:
        self.addresses: list[Address] = []
        self.server: Server | None = None
        self._stack = AsyncExitStack()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="server", daemon=True)
        self._thread.start()

    def listen(self, address: Address) -> Address:
        if address not in self.addresses:
            listening: Future[Address] = asyncio.run_coroutine_threadsafe(
                self._listen(address), self._loop
            )
            self.addresses.append(address := listening.result())
        return address

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._stack.aclose(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _listen(self, address: Address) -> Address:
        self.server = self.server or await self._stack.enter_async_context(Server.running())
        return await self.server.listen(address)
