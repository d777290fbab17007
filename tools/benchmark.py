"""Measures the speed and memory of each game, and prints the goals beside the results.

    python tools/benchmark.py
    python tools/benchmark.py liberty --no-window --peer "python -m other --out {out}"
    python tools/benchmark.py gandhi --studies
    python tools/benchmark.py --beside ../an-older-checkout

Run it on an idle machine. A missed goal is marked, but is not an error.
"""

import argparse
import os
import platform
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median

from benchmarks import bots, peer, searching, studies, turns, window
from sandtable.bots.roster import bots_for
from sandtable.cli.arguments import count, game_named
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.seats import TABLE
from sandtable.files.catalogue import game_ids
from sandtable.files.saves import SUFFIX, save

GAME_GOALS_MS = {
    ("gandhi", "random"): 100,
    ("gandhi", TABLE): 250,
    ("budapest", TABLE): 250,
    ("turkestan", TABLE): 500,
}
PEER_GOALS_PERCENT = {"liberty": 25}
LAUNCH_GOAL_MS = 1500
CLICK_GOAL_MS = 16
OPEN_GOAL_MS = 500
MEMORY_GOAL_MB = 300
TURNS_GOAL_PER_S = 1000
SPEED_UP_GOAL = 1.8
GROWTH_GOAL_PERCENT = 5
CLICK_GOAL_PERCENT = 60
OPEN_GOAL_PERCENT = 70
SEARCH_GOAL_PERCENT = 50


def row(
    label: str, value: float, unit: str, goal: float | None = None, *, at_least: bool = False
) -> None:
    verdict = ""
    if goal is not None:
        met = value >= goal if at_least else value <= goal
        verdict = f"goal {goal:g}, {'met' if met else 'MISSED'}"
    digits = 2 if value < 10 else 1 if value < 100 else 0
    print(f"  {label:<46}{value:>8.{digits}f} {unit:<4}{verdict}".rstrip(), flush=True)


def ninetieth(times: list[float]) -> float:
    return sorted(times)[(9 * len(times) - 1) // 10]


def report_games(who: str, played: bots.Played, goal: float | None = None) -> None:
    ms = 1000 * played.seconds
    row(f"{who} game, CPU (mean of {played.games})", ms / played.games, "ms", goal)
    for unit, number in (("card", played.cards), ("step", played.steps)):
        if number:
            row(f"  per {unit} ({number / played.games:.0f} a game)", ms / number, "ms")


def report_turns(game: Game, games: int, scenario: str | None) -> None:
    timing = turns.play(game, turns.sample(game, games, scenario))
    if timing.seconds:  # a few turns can fit within one tick of the CPU clock
        label = f"turns played and scored, CPU (of {timing.turns})"
        row(label, timing.turns / timing.seconds, "/s", TURNS_GOAL_PER_S, at_least=True)


def report_window(game: Game, longest: Match, args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        save(longest, path := Path(folder, f"longest{SUFFIX}"))
        size = path.stat().st_size
        sitting = window.sit(game.id, args.scenario, args.clicks, path)
    launches = [sitting.launch, *(window.sit(game.id, args.scenario).launch for _ in range(2))]
    label = f"launch to table ({sitting.platform}, median of {len(launches)})"
    row(label, 1000 * median(launches), "ms", LAUNCH_GOAL_MS)
    for clock, seconds in (("CPU", sitting.click_cpu), ("wall", sitting.click_wall)):
        if times := sorted(1000 * each for each in seconds):
            label = f"click to repaint, {clock} (median of {len(times)})"
            row(label, median(times), "ms", CLICK_GOAL_MS)
            row("  90th percentile", ninetieth(times), "ms", CLICK_GOAL_MS)
            row("  worst", times[-1], "ms", CLICK_GOAL_MS)
    if sitting.opening is not None:
        row(
            f"open the longest save ({size / 1000:.0f} kB)",
            1000 * sitting.opening,
            "ms",
            OPEN_GOAL_MS,
        )
    if sitting.peak_bytes is not None:
        row("peak memory", sitting.peak_bytes / 1e6, "MB", MEMORY_GOAL_MB)


def report_beside(game: Game, args: argparse.Namespace) -> None:
    """The two checkouts take turns, so that any other load on the machine falls on both."""
    theirs: list[window.Sitting] = []
    ours: list[window.Sitting] = []
    sides = [(args.beside, theirs), (window.HERE, ours)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"longest{SUFFIX}")
        window.save_longest(args.beside, game.id, args.scenario, args.games, path)
        for _ in range(args.rounds):
            for checkout, sittings in sides:
                sittings.append(window.sit(game.id, args.scenario, args.clicks, path, checkout))
            sides.reverse()

    def compare(
        label: str, seconds: Callable[[window.Sitting], float], goal: float | None = None
    ) -> None:
        there, here = (1000 * median(map(seconds, side)) for side in (theirs, ours))
        row(f"{label}: {here:.1f} / {there:.1f} ms", 100 * here / there, "%", goal)

    print(f"  this checkout / the other ({ours[0].platform}, median of {args.rounds} rounds)")
    compare("launch to table", lambda each: each.launch)
    compare("click to repaint, median", lambda each: median(each.click_wall))
    compare("  90th percentile", lambda each: ninetieth(each.click_wall), CLICK_GOAL_PERCENT)
    compare("  90th percentile, CPU", lambda each: ninetieth(each.click_cpu))
    compare("  worst", lambda each: max(each.click_wall))
    compare("open a whole game", lambda each: each.opening or 0, OPEN_GOAL_PERCENT)
    for label, side, goal in (("peak memory", ours, MEMORY_GOAL_MB), ("  the other", theirs, None)):
        if peak := max(each.peak_bytes or 0 for each in side):
            row(label, peak / 1e6, "MB", goal)


def report_search(game: Game, args: argparse.Namespace) -> None:
    """Each round has other games, and the two checkouts take turns."""
    checkouts = (window.HERE, args.beside)
    rounds = [
        [searching.milliseconds(c, game.id, n) for c in checkouts] for n in range(args.rounds)
    ]
    here, there = map(fmean, zip(*rounds, strict=True))
    if there:
        label = f"search, CPU a position: {here:.2f} / {there:.2f} ms"
        row(label, 100 * here / there, "%", SEARCH_GOAL_PERCENT)


def report_studies(game: Game, scenario: str | None, few: int) -> None:
    who = TABLE if TABLE in bots_for(game) else "random"
    many = 10 * few
    short, alone, paired = (
        studies.run(game.id, scenario, who, games, jobs)
        for games, jobs in ((few, 1), (many, 1), (many, 2))
    )
    row(f"{many} {who} games, one job, wall", alone.seconds, "s")
    row("  two jobs", paired.seconds, "s")
    row("  speed-up", alone.seconds / paired.seconds, "x", SPEED_UP_GOAL, at_least=True)
    if short.peak_bytes and alone.peak_bytes:
        row(f"peak memory, {few} games", short.peak_bytes / 1e6, "MB")
        row(f"  {many} games", alone.peak_bytes / 1e6, "MB")
        row("  growth", 100 * (alone.peak_bytes / short.peak_bytes - 1), "%", GROWTH_GOAL_PERCENT)


def report(game: Game, args: argparse.Namespace) -> None:
    print(f"\n{game.title}", flush=True)
    if args.studies:
        report_studies(game, args.scenario, args.studies)
        return
    if args.beside:
        report_search(game, args)
        if args.window:
            report_beside(game, args)
        return
    theirs = peer.play(args.peer, args.peer_dir) if args.peer else None
    ours = {}
    for who in ("random", TABLE):
        if who in bots_for(game):
            ours[who] = bots.play(game, who, args.games, args.scenario)
            report_games(who, ours[who], GAME_GOALS_MS.get((game.id, who)))
    if TABLE in ours:
        report_turns(game, args.games, args.scenario)
    if theirs:
        report_games("peer", theirs)
        if (table := ours.get(TABLE)) and table.cards and theirs.seconds:
            share = 100 * (table.seconds / table.cards) / (theirs.seconds / theirs.cards)
            row(
                "table bots' CPU per card, of the peer's",
                share,
                "%",
                PEER_GOALS_PERCENT.get(game.id),
            )
    if args.window:
        matches = [played.longest for played in ours.values() if played.longest]
        report_window(game, max(matches, key=lambda match: len(match.history)), args)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("names", metavar="GAME", nargs="*", help=f"default: {' '.join(game_ids())}")
    add("--scenario", metavar="S", help="for one GAME (default: its own)")
    add("--games", metavar="N", type=count, default=10, help="for each kind of bot (default: 10)")
    add("--clicks", metavar="N", type=count, default=100, help="default: 100")
    add("--no-window", dest="window", action="store_false", help="time only the bots")
    add(
        "--studies",
        metavar="N",
        type=count,
        nargs="?",
        const=100,
        help="measure only `simulate`: two jobs against one, and memory from N to 10 N games "
        "(default: 100)",
    )
    add(
        "--beside",
        metavar="DIR",
        type=lambda name: Path(name).resolve(),
        help="measure only the search and the window, in turns with another checkout",
    )
    add("--rounds", metavar="N", type=count, default=3, help="for --beside (default: 3)")
    add("--peer", metavar="COMMAND", help="writes a JSON line a game, with its `cards`, to {out}")
    add("--peer-dir", metavar="DIR", type=Path, help="where to run that command")
    args = parser.parse_args()
    if (args.peer or args.scenario) and len(args.names) != 1:
        parser.error("--peer and --scenario are for one GAME")
    if args.beside and not (args.beside / "tools" / "benchmarks" / "probe.py").is_file():
        parser.error(f"{args.beside} is not a checkout of Sandtable")
    load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    machine = f"{platform.platform()}, {os.cpu_count()} CPUs{load}"
    try:
        games = [game_named(name) for name in args.names or game_ids()]
        print(f"Python {platform.python_version()}, {machine}")
        for game in games:
            report(game, args)
    except InputError as error:
        print(f"benchmark: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
