"""Play games between bots, and report who won."""

import argparse
import json
import sys
from pathlib import Path

from sandtable.cli import arguments
from sandtable.cli.bot_games import Outcome, Study, play_all
from sandtable.cli.progress import Progress
from sandtable.cli.win_rates import win_table
from sandtable.core.errors import InputError
from sandtable.core.seats import HUMAN
from sandtable.files.scenarios import read_options, read_scenario
from sandtable.files.writing import writing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game_arguments(parser, who="random")
    add = parser.add_argument
    add("--games", metavar="N", type=arguments.count, default=1, help="how many (default: 1)")
    add("--seed", metavar="N", type=arguments.seed, default=0, help="the first game's (default: 0)")
    add("--jobs", metavar="J", type=arguments.count, default=1, help="processes (default: 1)")
    effort = parser.add_mutually_exclusive_group().add_argument
    effort("--think", metavar="SECONDS", type=arguments.seconds, help="for a bot that searches")
    effort("--budget", metavar="POSITIONS", type=arguments.count, help="likewise, but repeatable")
    add("--save", metavar="DIR", type=Path, help="write each game to this folder")
    add("--json", action="store_true", help="print a line a game in place of the table")


def run(args: argparse.Namespace) -> int:
    game = arguments.game_named(args.game)
    seats = arguments.read_seats(game, args.seat, "random")
    if any(seat.who == HUMAN for seat in seats.values()):
        raise InputError("simulate seats only bots; for a human seat, use `sandtable play`.")
    options = read_options(game, args.option)
    study = Study(game.id, read_scenario(game, args.scenario), seats, args.save, options)
    if args.save:
        with writing(args.save):
            args.save.mkdir(parents=True, exist_ok=True)

    outcomes: list[Outcome] = []
    progress = Progress(args.games, sys.stderr)

    def report(outcome: Outcome) -> None:
        outcomes.append(outcome)
        if args.json:
            progress.clear()
            print(json.dumps(outcome._asdict()), flush=True)
        progress.show(len(outcomes))

    try:
        with progress:
            play_all(study, range(args.seed, args.seed + args.games), args.jobs, report)
    except KeyboardInterrupt:
        print(f"Stopped after {len(outcomes)} of {args.games} games.", file=sys.stderr)
        raise
    finally:
        if outcomes and not args.json:
            print(win_table(game, study, outcomes))
    return 0
