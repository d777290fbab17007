"""Open a lesson, or play it through with no window and save the game."""

import argparse
from pathlib import Path

from sandtable.cli import arguments, window
from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.files.catalogue import game_ids
from sandtable.files.saves import save
from sandtable.lessons.lesson import DEFAULT, find_lesson
from sandtable.lessons.run import play_through


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(game_ids()))
    parser.add_argument(
        "lesson",
        metavar="ID",
        nargs="?",
        default=DEFAULT,
        help=f"an id from `sandtable games`, or the path of a .json file (default: {DEFAULT})",
    )
    parser.add_argument("--save", metavar="FILE", type=Path, help="write the played game here")
    window.add_screenshot(parser)


def run(args: argparse.Namespace) -> int:
    lesson = find_lesson(arguments.game_named(args.game, SHIPPED), args.lesson)
    if args.save is None:
        return window.show(lesson, args.screenshot)
    if args.screenshot:
        raise InputError("--screenshot needs a window, and --save opens none.")
    save(play_through(lesson), args.save)
    return 0
