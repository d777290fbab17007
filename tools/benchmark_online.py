"""Measures a server under many games at once, with its clients on the same machine.

    python tools/benchmark_online.py
    python tools/benchmark_online.py --games 50 --seconds 20

Every seat of every game is connected as a window would be, over the loopback address. Each game
gets one random answer every two seconds. The memory is read from /proc, so it needs Linux.
"""

import argparse
import asyncio
import json
import os
import re
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from pydantic_core import from_json

from benchmarks.hosting import free_address, serving
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.online.hosted import HostedGame, add_hosted
from sandtable.online.invitation import Address
from sandtable.online.link import greet
from sandtable.online.remote import hello_for

BETWEEN_ANSWERS = 2.0
WARM_UP = 4.0


def hosted_game(number: int, address: Address) -> HostedGame:
    """A four-seat game, somewhere in its first few hundred choices."""
    games = [game for game in map(load_game, game_ids()) if len(game.factions) == 4]
    game, random = games[number % len(games)], Random(number)
    match = new_match(game, seed=number, interactive=True)
    for _ in range(random.randrange(300)):
        if match.decision:
            match.choose(random.choice(match.decision.options).id)
    return add_hosted(match, address, hints=True, first_cursor=0)


class Table:
    """The four windows of one game."""

    def __init__(self, hosted: HostedGame, random: Random) -> None:
        self.hosted, self.random = hosted, random
        self.sockets, self.updates, self.readers = {}, {}, []
        self.news = asyncio.Event()

    async def sit(self) -> None:
        for guest in self.hosted.guests[:-1]:
            invitation, faction = self.hosted.invitation(guest), guest.factions[0]
            self.sockets[faction], _ = await greet(invitation, hello_for(invitation, "window"))
            self.readers.append(asyncio.create_task(self.read(faction)))
        await self.all_have(0)

    async def read(self, faction: str) -> None:
        while True:
            message = from_json(await self.sockets[faction].recv(decode=False))
            if message.get("refusal"):
                raise SystemExit(message["refusal"])
            if message["kind"] == "update":
                self.updates[faction] = message["status"], message["frame"]["prompt"]
                self.news.set()
                if message["news"]:  # a window asks for its recap once it has drawn the move
                    call = {"id": 10**9 + message["status"]["cursor"], "name": "recap"}
                    self.asking = asyncio.create_task(self.send_soon(faction, call))

    async def send_soon(self, faction: str, call: dict) -> None:
        await asyncio.sleep(0.12)
        await self.sockets[faction].send(json.dumps(call))

    async def all_have(self, revision: int) -> None:
        while sum(s["revision"] >= revision for s, _ in self.updates.values()) < len(self.sockets):
            self.news.clear()
            await self.news.wait()

    async def play(self, start: float, seconds: float, delays: list[float]) -> None:
        due = start + self.random.uniform(0, BETWEEN_ANSWERS)
        while due < start + seconds and (asked := next(iter(self.updates.values()))[0]["asked"]):
            await asyncio.sleep(due - time.monotonic())
            status, prompt = self.updates[asked]
            answer = {"do": "answer", "options": [self.random.choice(prompt["options"])[0]]}
            call = {
                "id": status["cursor"],
                "name": "submit",
                "arguments": [status["revision"], answer],
            }
            await self.sockets[asked].send(json.dumps(call))
            await self.all_have(status["revision"] + 1)
            if due > start + WARM_UP:  # from when it was due, so that falling behind counts
                delays.append(1000 * (time.monotonic() - due))
            due += BETWEEN_ANSWERS


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text("ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def measure(games: list[HostedGame], seconds: float, pid: int) -> None:
    tables, delays = [Table(each, Random(n)) for n, each in enumerate(games)], []
    for table in tables:
        await table.sit()
    start, used = time.monotonic(), cpu_seconds(pid)
    await asyncio.gather(*(table.play(start, seconds + WARM_UP, delays) for table in tables))
    share = (cpu_seconds(pid) - used) / (time.monotonic() - start)
    for reader in (reader for table in tables for reader in table.readers):
        reader.cancel()
        with suppress(asyncio.CancelledError):
            await reader
    delays.sort()
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text("ascii"))[1]
    print(f"{len(games)} games, {len(delays)} answers. From an answer to everyone's new Frame:")
    for name, share_below in (("median", 0.5), ("90th percentile", 0.9), ("99th percentile", 0.99)):
        print(f"  {name:<18}{delays[int(share_below * len(delays))]:6.0f} ms")
    print(f"The server used {share:.0%} of a core, and at most {int(peak) / 1024:.0f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=60)
    args, address = parser.parse_args(), free_address()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SANDTABLE_DATA"] = folder
        games = [hosted_game(number, address) for number in range(args.games)]
        with serving(address) as server:
            asyncio.run(measure(games, args.seconds, server.pid))


if __name__ == "__main__":
    main()
