"""Plays many games between bots, and fails on a broken invariant or an unplayed rule.

    python tools/soak.py liberty --games 2000 --jobs 4
    python tools/soak.py gandhi --games 200 --seat raj=table --seat league=table

Seeds alternate between the scenarios. A failure names its seed: repeat it with --seed and
--games 1.
"""

import argparse
import multiprocessing
import sys
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, partial
from importlib import import_module
from typing import NamedTuple

from sandtable.bots.roster import bots_for, make_bot
from sandtable.coin.deck import DECK
from sandtable.coin.game import CoinGame
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.history import lines_of
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.scenarios import scenario_paths

MOST_DECISIONS = 50_000
"""A game that asks more than this is taken to be endless."""


@cache
def activities(game: Game) -> dict[tuple[str, str], str]:
    """A COIN game's, by the faction and rule number of the log line that announces each."""
    if not isinstance(game, CoinGame):
        return {}
    repertoires = import_module(f"sandtable.games.{game.id}.factions").REPERTOIRES
    return {
        (faction, activity.rule): f"{faction} {activity.name}"
        for faction, repertoire in repertoires.items()
        for activity in (*repertoire.operations, *repertoire.specials)
    }


def everything(game: Game) -> set[str]:
    events = game.events if isinstance(game, CoinGame) else {}
    return {*activities(game).values(), *(f"Event {card} {side}" for card, side in events)}


class Broken(Exception):
    """An invariant does not hold."""


class Report(NamedTuple):
    executed: set[str]
    failure: str = ""


def play_out(match: Match) -> set[str]:
    """Play to the end, checking each position, and say what was executed."""
    game = match.game
    bots = {faction: make_bot(game, seat.who) for faction, seat in match.seats.items()}
    executed = set()
    while (decision := match.decision) is not None:
        if faults := game.violations(match.position):
            raise Broken(faults[0])
        if len({option.id for option in decision.options}) < len(decision.options):
            raise Broken(f"Two options share an id: {decision.prompt}")
        if match.cursor > MOST_DECISIONS:
            raise Broken("The game does not end.")
        deck, cursor = match.position.zones.get(DECK, ()), match.cursor
        match.play_bot(bots[decision.faction])
        answer = match.history[cursor].option or ""
        if decision.kind == "turn" and answer.startswith("event:"):
            executed.add(f"Event {deck[0]} {answer.removeprefix('event:')}")
    announced = {(x.faction, x.rule) for x in lines_of(match.history) if x.style == "action"}
    return executed | {name for key, name in activities(game).items() if key in announced}


def check_history(match: Match) -> None:
    end = match.position.copy()
    if faults := match.game.violations(end):
        raise Broken(faults[0])
    match.seek(0)
    if match.position != match.start:
        raise Broken("Undoing the game does not give its start.")
    match.seek(len(match.history))
    if match.position != end:
        raise Broken("Redoing the game does not give its end.")


def soak(game_id: str, seats: Mapping[str, Seat], seed: int) -> Report:
    game = load_game(game_id)
    scenarios = list(scenario_paths(game))
    scenario = scenarios[seed % len(scenarios)]
    try:
        match = new_match(game, scenario, seed, seats)
        executed = play_out(match)
        check_history(match)
    except Exception:  # noqa: BLE001 - one broken game must not hide the others
        return Report(set(), f"Seed {seed}, scenario {scenario}:\n{traceback.format_exc()}")
    return Report(executed)


def reports(game: Game, seats: Mapping[str, Seat], seeds: range, jobs: int) -> Iterator[Report]:
    if jobs == 1:
        yield from map(partial(soak, game.id, seats), seeds)
        return
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        yield from pool.imap(partial(soak, game.id, seats), seeds)


def read_arguments() -> tuple[Game, dict[str, Seat], range, int]:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", help="its id, such as gandhi or liberty")
    parser.add_argument("--games", type=int, default=2000, help="how many (default: 2000)")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument(
        "--seat",
        action="append",
        default=[],
        metavar="FACTION=BOT",
        help="FACTION may be `all`; a seat not named is random",
    )
    arguments = parser.parse_args()
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    try:
        game = load_game(arguments.game)
    except InputError as error:
        parser.error(str(error))
    seats, bots = dict.fromkeys(game.factions, Seat("random")), bots_for(game)
    for text in arguments.seat:
        faction, _, who = text.partition("=")
        if faction not in ("all", *seats) or who not in bots:
            parser.error(f"--seat takes one of all, {', '.join(seats)} = one of {', '.join(bots)}")
        seats |= dict.fromkeys(seats if faction == "all" else [faction], Seat(who))
    return game, seats, range(arguments.seed, arguments.seed + arguments.games), arguments.jobs


def main() -> int:
    game, seats, seeds, jobs = read_arguments()
    rules = everything(game)
    executed: Counter[str] = Counter()
    failures = 0
    for number, report in enumerate(reports(game, seats, seeds, jobs), 1):
        executed.update(report.executed)
        if report.failure:
            failures += 1
            print(report.failure, flush=True)
        if number % 100 == 0:
            print(f"{number} games played", file=sys.stderr, flush=True)
    missing = sorted(rules - set(executed))
    print(f"Games: {len(seeds)}. Broken: {failures}.")
    if rules:
        print(f"Operations, Special Activities and Event sides: {len(executed)} of {len(rules)}.")
    if missing:
        print(f"Never executed: {', '.join(missing)}.")
    elif executed:
        name, games = executed.most_common()[-1]
        print(f"The rarest is {name}, in {games} games.")
    return int(bool(failures or missing))


if __name__ == "__main__":
    sys.exit(main())
