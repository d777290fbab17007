"""Plays hosted games while connections are cut and the server is killed, and checks the saves.

    python tools/soak_online.py --games 200 --kills 50

Each game has two people, who answer at random, and table bots in any other seats. At the end,
every answer that the server acknowledged must be in the save, and no other answer of a person's.
"""

import argparse
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import zip_longest
from random import Random

from benchmarks.hosting import Relay, free_address, serving
from sandtable.core.decision import DONE
from sandtable.core.errors import InputError
from sandtable.core.seats import TABLE, Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.files.saves import open_save
from sandtable.online.hosted import add_hosted
from sandtable.online.invitation import Address, Invitation
from sandtable.online.link import RefusedError
from sandtable.online.remote import RemoteSession
from sandtable.session.requests import Answer

AT_ONCE = 10
PATIENCE = 120


def sit(invitation: Invitation) -> RemoteSession:
    """The server may be down just now."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return RemoteSession(invitation, "program")
        except InputError as error:
            if isinstance(error, RefusedError) or time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def play(number: int, address: Address) -> int:
    """Returns how many answers were given."""
    game, random = load_game(game_ids()[number % len(game_ids())]), Random(number)
    match = new_match(
        game, seed=number, seats=dict.fromkeys(game.factions[2:], Seat(TABLE)), interactive=True
    )
    hosted, given = add_hosted(match, address, hints=False, first_cursor=0), []
    with ExitStack() as stack:
        seats = {
            guest.factions[0]: stack.enter_context(closing(sit(hosted.invitation(guest))))
            for guest in hosted.guests[:-1]
        }
        session = next(iter(seats.values()))
        while (status := session.status()).result is None:
            if status.asked not in seats:
                if not session.take_news(PATIENCE):
                    raise AssertionError(f"Game {number} has stalled.")
            elif seats[status.asked] is not session:
                session = seats[status.asked]
                session.catch_up(PATIENCE)
            else:
                prompt = session.snapshot(None).prompt
                option = (random.random() < 0.5 and prompt.option(DONE)) or random.choice(
                    prompt.options
                )
                session.submit(None, status.revision, Answer((option.id,))).result(PATIENCE)
                given.append((status.cursor, option.id))
                session.take_news()
    saved = open_save(hosted.save_path)
    kept = [(n, entry.option) for n, entry in enumerate(saved.history) if entry.by == "person"]
    if kept != given or not saved.over:
        differences = [pair for pair in zip_longest(given, kept) if pair[0] != pair[1]]
        raise AssertionError(f"Game {number} was played and saved as: {differences[:3]}")
    return len(given)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--kills", type=int, default=50)
    args, address, random = parser.parse_args(), free_address(), Random(0)
    relay, kills, cuts = Relay(address), -1, 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(AT_ONCE) as pool:
        os.environ["SANDTABLE_DATA"] = folder
        games = [pool.submit(play, number, relay.address) for number in range(args.games)]

        def share_done() -> float:
            return sum(game.done() for game in games) / len(games)

        while share_done() < 1:
            kills += 1
            with serving(address):
                while True:  # the kills are spread over the games, and come at any moment
                    wait(games, random.uniform(0.1, 1))
                    relay.cut(random.randrange(1000))
                    cuts += 1
                    if share_done() >= min(
                        1, (kills + 1) / (args.kills + 2) + (kills >= args.kills)
                    ):
                        break
        answers = sum(game.result() for game in games)
    print(f"{args.games} games, {answers} answers, {kills} kills, {cuts} cuts: nothing was lost.")


if __name__ == "__main__":
    main()
