"""Plays more games for the search bot to learn from, and fits a game's weights to all so far.

    python tools/fit_weights.py gandhi --games 500 --budget 0     # a first fit, from table bots
    python tools/fit_weights.py gandhi --games 300 --budget 16    # again and again
    python tools/fit_weights.py gandhi --games 0                  # after a change of features

The games are kept in build/fitting, and the weights go to the game's resources.
"""

import argparse
import json
import pickle
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from fitting import records, regression, selfplay
from sandtable.cli.arguments import count, game_named
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.weights import NAME, Weights

KEPT = Path(__file__).resolve().parents[1] / "build" / "fitting"
FIRST_SEED = 1_000_000
"""Lower seeds are left for measuring."""


def play_more(game: Game, folder: Path, args: argparse.Namespace) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    first = 1 + max((int(path.stem) for path in folder.glob("*.pickle")), default=FIRST_SEED - 1)
    seeds, sat, won = range(first, first + args.games), Counter[str](), Counter[str]()
    play = partial(selfplay.play, game.id, budget=args.budget, factions=tuple(args.faction))
    with ProcessPoolExecutor(args.jobs) as pool:
        for seed, episode in zip(seeds, pool.map(play, seeds), strict=True):
            (folder / f"{seed}.pickle").write_bytes(pickle.dumps(episode))
            sat.update(episode.searching)
            won.update(faction for faction in episode.searching if faction in episode.winners)
    for faction in game.factions:
        if sat[faction]:
            print(f"{faction} won {won[faction]} of {sat[faction]} games in which it searched")


def refit(game: Game, folder: Path, settings: regression.Settings) -> Weights:
    episodes = (pickle.loads(path.read_bytes()) for path in sorted(folder.glob("*.pickle")))
    if not (each := [records.record_of(game, episode) for episode in episodes]):
        raise InputError(f"No games of {game.id} are kept yet; ask for some with --games.")
    record = records.joined(each)
    return records.weights_of(record, regression.fit(record, settings), str(settings))


def as_text(weights: Weights) -> str:
    """A line for each feature."""
    rows = (f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in weights.features.items())
    return f'{{"note": {json.dumps(weights.note)}, "features": {{\n' + ",\n".join(rows) + "\n}}\n"


def share(text: str) -> float:
    if not 0 < (number := float(text)) <= 1:
        raise argparse.ArgumentTypeError(f"must be above 0 and at most 1, not {text}")
    return number


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("game", metavar="GAME")
    add("--games", metavar="N", type=int, default=300, help="how many more (default: 300)")
    add("--budget", metavar="POSITIONS", type=int, default=16, help="a turn's (default: 16)")
    add("--faction", metavar="F", action="append", default=[], help="only these search, in turn")
    add("--jobs", metavar="J", type=count, default=1, help="processes (default: 1)")
    add("--kept", metavar="DIR", type=Path, default=KEPT, help="default: build/fitting")
    for name, usual in regression.Settings()._asdict().items():
        add(f"--{name.replace('_', '-')}", type=share, default=usual, help=f"default: {usual}")
    args = parser.parse_args()
    settings = regression.Settings(args.memory, args.score_ridge, args.ridge)
    try:
        game = game_named(args.game)
        if unknown := set(args.faction) - set(game.factions):
            raise InputError(f"{game.title} has no faction {min(unknown)!r}.")
        play_more(game, args.kept / game.id, args)
        weights = refit(game, args.kept / game.id, settings)
    except InputError as error:
        print(f"fit_weights: {error}", file=sys.stderr)
        return 2
    (game.resources / NAME).write_text(as_text(weights), encoding="utf-8")
    print(weights.note)
    return 0


if __name__ == "__main__":
    sys.exit(main())
