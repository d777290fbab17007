"""Seats a search bot against other bots, in each seat in turn, and checks the coach's chances.

    python tools/strength.py gandhi --jobs 2
    python tools/strength.py liberty --faction french --games 40 --budget 2000
    python tools/strength.py gandhi --who search-hard --against search
    python tools/strength.py gandhi --release ../release

The games are those of `sandtable simulate` from seed 0, which the fitting never plays.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from fitting import contests
from fitting.calibration import Calibration, forecasts
from fitting.contests import Contest, Measured
from sandtable.bots.effort import LEVELS, SEARCH
from sandtable.bots.judge import judge_of
from sandtable.cli.arguments import count, game_named
from sandtable.cli.study.tally import interval
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import TABLE
from sandtable.files.scenarios import read_scenario


def summary(name: str, games: list[Measured]) -> str:
    wins, turns = sum(game.won for game in games), sum(game.turns for game in games)
    low, high = interval(wins, len(games))
    return (
        f"{name}: won {wins} of {len(games)}, {wins / len(games):.0%} ({low:.0%} to {high:.0%}),"
        f" thinking {sum(game.seconds for game in games) / max(1, turns):.2f} s a turn"
    )


def sides_of(game: Game, factions: list[str]) -> list[tuple[str, ...]]:
    sides = [tuple(side) for side in game.sides(read_scenario(game).position)]
    if unknown := set(factions).difference(*sides):
        raise InputError(f"{game.title} seats no faction {min(unknown)!r}.")
    return [side for side in sides if not factions or set(side) & set(factions)]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add, rivals = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("game", metavar="GAME")
    add("--games", metavar="N", type=count, default=100, help="in each seat (default: 100)")
    add("--who", choices=LEVELS, default=SEARCH, help=f"the level (default: {SEARCH})")
    add("--budget", metavar="POSITIONS", type=count, help="in place of the level's own")
    rivals("--against", choices=[TABLE, "random", *LEVELS], default=TABLE, help="default: table")
    rivals("--release", metavar="DIR", type=Path, help="against a checkout of 9dbbd4c's `search`")
    add("--alone", action="store_true", help="with a lone person's terms of victory")
    add("--faction", metavar="F", action="append", default=[], help="only this seat")
    add("--seed", metavar="N", type=int, default=0, help="the first (default: 0)")
    add("--kept", metavar="DIR", type=Path, help="keep the games here, and reuse any that are")
    add("--jobs", metavar="J", type=count, default=1, help="processes (default: 1)")
    args = parser.parse_args()
    if args.release and not (args.release / "app" / "sandtable" / "bots").is_dir():
        parser.error(f"{args.release} is not a checkout of Sandtable")
    try:
        game = game_named(args.game)
        sides = sides_of(game, args.faction)
    except InputError as error:
        print(f"strength: {error}", file=sys.stderr)
        return 2
    against = args.release or args.against
    contest = Contest(game.id, args.who, args.budget, against, args.kept, args.alone)
    seeds = [seed for seed in range(args.seed, args.seed + args.games) for _ in sides]
    with ProcessPoolExecutor(args.jobs) as pool:
        played = list(pool.map(partial(contests.play, contest), sides * args.games, seeds))
    for side in sides:
        print(summary(side[0], [each for each in played if each.side == side]))
    print(summary("all", played))
    episodes = [each.episode for each in played]
    print(Calibration(forecasts(judge_of(game, episodes[0].start), episodes)))
    return 0


if __name__ == "__main__":
    sys.exit(main())
