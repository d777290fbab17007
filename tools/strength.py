"""Seats the search bot against table bots, in each seat in turn, and checks the coach's chances.

    python tools/strength.py gandhi --jobs 2
    python tools/strength.py liberty --faction french --games 40 --budget 2000

The games are those of `sandtable simulate` from seed 0, which the fitting never plays.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time
from typing import NamedTuple

from fitting.calibration import Calibration, Forecast
from fitting.selfplay import seating
from sandtable.bots.effort import LEVELS, SEARCH, Effort
from sandtable.bots.judge import judge_of
from sandtable.bots.roster import make_bot
from sandtable.bots.search.bot import SearchBot
from sandtable.cli.arguments import count, game_named
from sandtable.cli.study.tally import interval
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.history import step_ends
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.scenarios import read_scenario


class Measured(NamedTuple):
    won: bool
    turns: int
    """The steps in which the search bot had to think."""
    seconds: float
    forecasts: list[Forecast]


def measure(game_id: str, side: tuple[str, ...], budget: int, seed: int) -> Measured:
    game = load_game(game_id)
    match = new_match(game, game.default_scenario, seed, seating(game, side))
    bots = {f: make_bot(game, seat.who, Effort(budget)) for f, seat in match.seats.items()}
    turns, seconds = set(), 0.0
    while (decision := match.decision) is not None:
        bot, step, began = bots[decision.faction], match.step_start, process_time()
        thinks = isinstance(bot, SearchBot) and bot.task(match.view())
        match.play_bot(bot)
        if thinks:
            turns.add((step, decision.faction))
            seconds += process_time() - began
    assert match.result is not None
    winners, judge = match.result.winners, judge_of(game)
    *positions, _ = step_ends(match.start, match.history)
    forecasts = [
        Forecast(chances[first], first in winners)
        for chances in map(judge.chances, positions)
        for first, *_ in game.sides(match.start)
    ]
    return Measured(side[0] in winners, len(turns), seconds, forecasts)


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
    add, usual = parser.add_argument, LEVELS[SEARCH].positions
    add("game", metavar="GAME")
    add("--games", metavar="N", type=count, default=100, help="in each seat (default: 100)")
    add("--budget", metavar="POSITIONS", type=count, default=usual, help=f"default: {usual}")
    add("--faction", metavar="F", action="append", default=[], help="only this seat")
    add("--jobs", metavar="J", type=count, default=1, help="processes (default: 1)")
    args = parser.parse_args()
    try:
        game = game_named(args.game)
        sides = sides_of(game, args.faction)
    except InputError as error:
        print(f"strength: {error}", file=sys.stderr)
        return 2
    played: list[Measured] = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for side in sides:
            games = list(pool.map(partial(measure, game.id, side, args.budget), range(args.games)))
            print(summary(side[0], games), flush=True)
            played += games
    print(summary("all", played))
    print(Calibration([forecast for each in played for forecast in each.forecasts]))
    return 0


if __name__ == "__main__":
    sys.exit(main())
