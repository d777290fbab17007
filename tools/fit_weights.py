"""Plays more games for the search bot to learn from, and fits a game's weights to all so far.

    python tools/fit_weights.py gandhi --games 500 --budget 0     # a first fit, from table bots
    python tools/fit_weights.py gandhi --games 300 --budget 16    # again and again
    python tools/fit_weights.py gandhi --games 0                  # after a change of features
    python tools/fit_weights.py gandhi --remake --jobs 8          # all of that, from nothing
    python tools/fit_weights.py gandhi --calibrate DIR            # from `strength.py --kept DIR`

The games are kept in build/fitting, and the weights go to the game's resources.
"""

import argparse
import json
import math
import pickle
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from fitting import contests, recipes, records, regression, selfplay, sharpening
from sandtable.bots.judge import judge_of
from sandtable.cli.arguments import count, game_named
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.scenarios import read_scenario
from sandtable.files.weights import NAME, Weights, read_weights

KEPT = Path(__file__).resolve().parents[1] / "build" / "fitting"
FIRST_SEED = 1_000_000
"""Lower seeds are left for measuring."""
CALIBRATION_SEED = 2_000_000
_CALIBRATED = " Calibrated on "


def play_more(game: Game, folder: Path, games: int, budget: int, args: argparse.Namespace) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    first = 1 + max((int(path.stem) for path in folder.glob("*.pickle")), default=FIRST_SEED - 1)
    seeds, sat, won = range(first, first + games), Counter[str](), Counter[str]()
    play = partial(selfplay.play, game.id, budget=budget, factions=tuple(args.faction))
    judge_of.cache_clear()  # a worker may be a copy of this process, and needs the latest weights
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


def calibrated(game: Game, weights: Weights, games: list[contests.Measured]) -> Weights:
    if len({each.seed for each in games}) < sharpening.FOLDS:
        raise InputError(f"To calibrate takes games from at least {sharpening.FOLDS} seeds.")
    print(f"On games left out of the fit:\n{sharpening.held_out(game, weights, games)}")
    note = f"{weights.note.partition(_CALIBRATED)[0]}{_CALIBRATED}{len(games)} games."
    fit = sharpening.fit(game, weights, games)
    return Weights(note=note, calibration=fit, features=weights.features)


def remake(game: Game, args: argparse.Namespace) -> None:
    """It keeps no games, and owes nothing to the weights that were there."""
    recipe = recipes.RECIPES.get(game.id, recipes.USUAL)
    rounds = [(recipe.without_search, 0), *[(recipe.with_search, recipes.BUDGET)] * recipes.ROUNDS]
    with TemporaryDirectory() as folder:
        for games, budget in rounds:
            play_more(game, Path(folder), math.ceil(args.share * games), budget, args)
            write(game, weights := refit(game, Path(folder), recipe.settings))
    sides = game.sides(read_scenario(game).position)
    count = max(sharpening.FOLDS, math.ceil(args.share * recipes.CALIBRATION_GAMES))
    play = partial(contests.play, contests.Contest(game.id))
    seeds = range(CALIBRATION_SEED, CALIBRATION_SEED + count)
    judge_of.cache_clear()
    with ProcessPoolExecutor(args.jobs) as pool:
        write(game, calibrated(game, weights, list(pool.map(play, cycle(sides), seeds))))


def write(game: Game, weights: Weights) -> None:
    """A line for each feature."""
    head = json.dumps(weights.model_dump(exclude={"features"}, exclude_none=True))[:-1]
    rows = (f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in weights.features.items())
    text = f'{head}, "features": {{\n' + ",\n".join(rows) + "\n}}\n"
    (game.resources / NAME).write_text(text, encoding="utf-8")
    print(weights.note)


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
    add("--remake", action="store_true", help="follow the game's recipe in fitting/recipes.py")
    add("--share", type=share, default=1, help="of the games in that recipe (default: 1)")
    add("--calibrate", metavar="DIR", type=Path, help="only correct the chances that are shown")
    for name, usual in regression.Settings()._asdict().items():
        add(f"--{name.replace('_', '-')}", type=share, default=usual, help=f"default: {usual}")
    args = parser.parse_args()
    settings = regression.Settings(args.memory, args.score_ridge, args.ridge)
    try:
        game = game_named(args.game)
        if unknown := set(args.faction) - set(game.factions):
            raise InputError(f"{game.title} has no faction {min(unknown)!r}.")
        if args.remake:
            remake(game, args)
        elif args.calibrate:
            if (weights := read_weights(game)) is None:
                raise InputError(f"{game.title} has no weights to calibrate.")
            games = [pickle.loads(path.read_bytes()) for path in args.calibrate.glob("*.pickle")]
            write(game, calibrated(game, weights, games))
        else:
            play_more(game, args.kept / game.id, args.games, args.budget, args)
            write(game, refit(game, args.kept / game.id, settings))
    except InputError as error:
        print(f"fit_weights: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
