"""Add a game to those that this data folder hosts, and print its invitations."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from sandtable.cli import arguments
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN, Seat
from sandtable.files.catalogue import game_ids
from sandtable.files.matches import new_match
from sandtable.files.saves import open_save
from sandtable.files.validation import plain
from sandtable.session.seating import reseat

if TYPE_CHECKING:
    from sandtable.online.hosted import HostedGame


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game_arguments(parser, who=HUMAN, or_file=True)
    parser.add_argument(
        "--address", metavar="HOST:PORT", required=True, help="where players will reach the server"
    )
    parser.add_argument("--seed", metavar="N", type=arguments.seed, help="for tests only")
    parser.add_argument("--no-hints", action="store_true", help="allow no hints during the game")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each")


def run(args: argparse.Namespace) -> int:
    # The network's libraries are loaded only by the commands that need them.
    from sandtable.online.dealing import secret_seed, taken_online
    from sandtable.online.hosted import add_hosted
    from sandtable.online.invitation import read_address

    address = read_address(args.address)
    seed = secret_seed() if args.seed is None else args.seed
    if plain(args.game) in game_ids() or (args.game.isalpha() and not Path(args.game).exists()):
        match, first = _new(args, seed), 0
    else:
        match = taken_online(_saved(args), seed)
        first = match.cursor
    hosted = add_hosted(match, address, hints=not args.no_hints, first_cursor=first)
    if args.seed is not None:
        print("sandtable: with --seed, the game's secrets can be guessed.", file=sys.stderr)
    print_invitations(match.game, hosted, as_json=args.json)
    return 0


def print_invitations(game: Game, hosted: "HostedGame", *, as_json: bool) -> None:
    for guest in hosted.guests:
        link = hosted.invitation(guest).link
        for faction in guest.factions or (None,):
            if as_json:
                print(json.dumps({"faction": faction, "invitation": link}))
            else:
                print(f"{game.about.faction(faction).name if faction else 'Watchers'}: {link}")


def _new(args: argparse.Namespace, seed: int) -> Match:
    game = arguments.game_named(args.game)
    return new_match(
        game,
        args.scenario,
        seed,
        arguments.read_seats(game, args.seat, HUMAN),
        difficulty=game.about.default_difficulty,
        options=args.option,
        interactive=True,
    )


def _saved(args: argparse.Namespace) -> Match:
    if args.scenario or args.option:
        raise InputError(
            "A saved game has its scenario and options already; leave those flags out."
        )
    match = open_save(args.game, interactive=True)
    seats: dict[str, Seat] = arguments.read_seats(match.game, args.seat, HUMAN, match.seats)
    reseat(match, {faction: seats[faction] for faction in match.seats})
    return match
