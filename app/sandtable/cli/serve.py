"""Serve all the hosted games, with no window, until it is stopped."""

import argparse
import gc
import logging
import sys

_SWITCH_SECONDS = 0.001
"""How soon the thread that has the sockets gets its turn, while another plays a game."""
_COLLECT_AFTER = (2000, 10, 500)
"""A full collection goes through every open game and stops them all, so it is made seldom."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--listen",
        metavar="HOST:PORT",
        help="0.0.0.0:PORT lets other computers in (default: this computer only, at port 7437)",
    )


def run(args: argparse.Namespace) -> int:
    import asyncio

    from sandtable.online.invitation import DEFAULT_PORT, read_address
    from sandtable.online.server import Server

    address = read_address(args.listen or f"127.0.0.1:{DEFAULT_PORT}", any_port=True)

    async def serve() -> None:
        async with Server.running() as server:
            print(f"Serving on {await server.listen(address)}. Ctrl+C stops it.", flush=True)
            await asyncio.Event().wait()

    logging.basicConfig(format="%(asctime)s %(message)s")
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(*_COLLECT_AFTER)
    asyncio.run(serve())
    return 0
