"""The arguments that name a game, a scenario and who sits where."""

import argparse
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress

from sandtable.bots.roster import make_bot
from sandtable.core.edition import Edition
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import HUMAN, Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.reading import MAX_DIGITS
from sandtable.files.saves import WHO
from sandtable.files.validation import one_of


def add_game_arguments(parser: argparse.ArgumentParser, *, who: str, or_file: bool = False) -> None:
    games = ", ".join(game_ids()) + ", or a saved game" * or_file
    parser.add_argument("game", metavar="GAME|FILE" if or_file else "GAME", help=games)
    parser.add_argument("--scenario", metavar="S", help="a scenario's id, or a path")
    parser.add_argument(
        "--seat",
        metavar="F=WHO",
        action="append",
        default=[],
        help=f"who plays a faction, or `all`: {', '.join(WHO)} (default: {who})",
    )
    parser.add_argument(
        "--option",
        metavar="NAME",
        action="append",
        default=[],
        help="switch on one of the game's optional rules",
    )


def game_named(word: str, edition: Edition | None = None) -> Game:
    return load_game(one_of(word, game_ids(), word, "game"), edition)


def read_seats(
    game: Game, assignments: Sequence[str], default: str, seated: Mapping[str, Seat] | None = None
) -> dict[str, Seat]:
    """Later assignments override earlier ones, and those who are `seated` already."""
    seats = dict.fromkeys(game.factions, Seat(default)) | dict(seated or {})
    for assignment in assignments:
        faction, equals, who = assignment.partition("=")
        where = f"--seat {assignment}"
        if not equals:
            raise InputError(f"{where}: write F=WHO, as in {game.factions[0]}=random.")
        faction = one_of(faction, (*game.factions, "all"), where, "faction")
        seat = Seat(one_of(who, WHO, where, "player"))
        seats |= dict.fromkeys(game.factions if faction == "all" else [faction], seat)
    for seat in seats.values():
        if seat.who != HUMAN:
            make_bot(game, seat.who)  # refuses a bot that this game does not have
    return seats


def seed(text: str) -> int:
    """The limit leaves room, so that the seeds that follow it still fit in a save."""
    number = _whole(text)
    if abs(number) >= 9 * 10 ** (MAX_DIGITS - 1):
        raise argparse.ArgumentTypeError(f"{text} is too large for a seed")
    return number


def count(text: str) -> int:
    if (number := _whole(text)) < 1:
        raise argparse.ArgumentTypeError(f"must be 1 or more, not {text}")
    return number


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (number := float(text)) < math.inf:
            return number
    raise argparse.ArgumentTypeError(f"must be a time above 0, not {text}")


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text}") from None
