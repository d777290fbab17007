"""Open the window on a new game."""

import argparse

from sandtable.cli import arguments, window
from sandtable.core.seats import HUMAN
from sandtable.files.autosave import Autosave
from sandtable.files.matches import new_match
from sandtable.session.local import LocalSession


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game_arguments(parser, who=HUMAN)
    parser.add_argument("--seed", metavar="N", type=arguments.seed, help="fixes the deck and dice")
    window.add_screenshot(parser)


def run(args: argparse.Namespace) -> int:
    game = arguments.game_named(args.game)
    seats = arguments.read_seats(game, args.seat, HUMAN)
    difficulty = game.about.default_difficulty
    match = new_match(
        game,
        args.scenario,
        args.seed,
        seats,
        difficulty=difficulty,
        options=args.option,
        interactive=True,
    )
    autosave = None if args.screenshot else Autosave(match)
    return window.show(LocalSession(match, autosave), args.screenshot)
