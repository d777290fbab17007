"""Play games between bots, and report who won."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sandtable.bots.effort import Effort
from sandtable.cli import arguments
from sandtable.cli.study import extras, processes
from sandtable.cli.study.bot_games import FinishedGame, Report, Study
from sandtable.cli.study.progress import Progress
from sandtable.cli.study.results import Results
from sandtable.cli.study.tally import StudyTally
from sandtable.cli.study.win_rates import win_table
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import HUMAN
from sandtable.files.matches import read_options
from sandtable.files.scenarios import read_scenario


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game_arguments(parser, who="random")
    add = parser.add_argument
    add("--games", metavar="N", type=arguments.count, default=1, help="how many (default: 1)")
    add("--seed", metavar="N", type=arguments.seed, default=0, help="the first game's (default: 0)")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--jobs", metavar="J", type=jobs, help="processes, or `all` for every core (default: 1)")
    where("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    # Scripts could write this for --scenario before there was a --scheduler.
    add("--sc", dest="scenario", help=argparse.SUPPRESS)
    effort = parser.add_mutually_exclusive_group().add_argument
    effort("--think", metavar="SECONDS", type=arguments.seconds, help="a search bot's, for a turn")
    effort("--budget", metavar="POSITIONS", type=arguments.count, help="likewise, but repeatable")
    add("--save", metavar="DIR", type=Path, help="write each game to this folder")
    add("--csv", metavar="FILE", type=Path, help="write a row a game")
    add("--plot", metavar="FILE", type=Path, help="draw the results, as .png, .svg or .pdf")
    add("--json", action="store_true", help="print a line a game in place of the table")


def jobs(text: str) -> int:
    if text.lower() in ("all", "0"):
        return processes.cores()
    if not text.strip().removeprefix("+").isdecimal():
        raise argparse.ArgumentTypeError(f"must be 1 or more, or `all`, not {text}")
    return arguments.count(text)


def run(args: argparse.Namespace) -> int:
    game = arguments.game_named(args.game)
    study = _study(game, args)
    play_all = _player(args)
    tally = StudyTally(game, study)
    results = Results(tally, saves=args.save, csv=args.csv, plot=args.plot)
    progress = Progress(args.games, sys.stderr)

    def report(played: FinishedGame) -> None:
        results.add(played)
        tally.add(played.outcome)
        if args.json:
            progress.clear()
            print(json.dumps(played.outcome._asdict()), flush=True)
        progress.show(tally.games)

    try:
        with progress:
            play_all(study, range(args.seed, args.seed + args.games), report)
    except KeyboardInterrupt:
        print(f"Stopped after {tally.games} of {args.games} games.", file=sys.stderr)
        raise
    finally:
        try:
            if tally.games and not args.json:
                print(win_table(tally), flush=True)
        finally:  # even if the table's reader has gone, as Ctrl+C ends a whole pipeline
            results.finish()
    return 0


def _study(game: Game, args: argparse.Namespace) -> Study:
    seats = arguments.read_seats(game, args.seat, "random")
    if any(seat.who == HUMAN for seat in seats.values()):
        raise InputError("simulate seats only bots; for a human seat, use `sandtable play`.")
    options = read_options(game, args.option)
    effort = Effort(args.budget, args.think) if args.budget or args.think else None
    opening = read_scenario(game, args.scenario)
    return Study(game.id, opening, seats, options, effort, args.save is not None, game.edition)


def _player(args: argparse.Namespace) -> Callable[[Study, range, Report], None]:
    if args.scheduler is None:
        return partial(processes.play_all, jobs=args.jobs or 1)
    extras.require("--scheduler", "distributed", "cluster")
    from sandtable.cli.study import cluster

    return partial(cluster.play_all, address=args.scheduler)
