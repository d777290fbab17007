"""Plays more games for the search bot to learn from, and fits a game's weights to all so far.

    python tools/fit_weights.py gandhi --games 500 --budget 0     # a first fit, from table bots
    python tools/fit_weights.py gandhi --games 300                # again and again
    python tools/fit_weights.py gandhi --games 0                  # after a change of features
    python tools/fit_weights.py gandhi --among-players            # for games without table bots
    python tools/fit_weights.py gandhi --alone                    # for the solo rules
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
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from fitting import (
    contests,
    imitation,
    recipes,
    records,
    regression,
    selfplay,
    sharpening,
    training,
)
from fitting.selfplay import Episode, Practice
from sandtable.bots.judge import judges_of
from sandtable.cli.arguments import count, game_named
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.scenarios import read_scenario
from sandtable.files.weights import NAME, SoloWeights, Weights, read_weights

KEPT = Path(__file__).resolve().parents[1] / "build" / "fitting"
FIRST_SEED = 1_000_000
"""Lower seeds are left for measuring."""
CALIBRATION_SEED = 2_000_000
_NETWORK = " The network and the habits are from "
_NESTED = ("among_players", "solo")
_LONGEST_LINE = 1000


def play_more(game: Game, folder: Path, games: int, practice: Practice, jobs: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    first = 1 + max((int(path.stem) for path in folder.glob("*.pickle")), default=FIRST_SEED - 1)
    seeds, sat, won = range(first, first + games), Counter[str](), Counter[str]()
    play = partial(selfplay.play, game.id, practice=practice)
    judges_of.cache_clear()  # a worker may be a copy of this process, and needs the latest weights
    with ProcessPoolExecutor(jobs) as pool:
        for seed, episode in zip(seeds, pool.map(play, seeds), strict=True):
            (folder / f"{seed}.pickle").write_bytes(pickle.dumps(episode))
            sat.update(episode.searching)
            won.update(faction for faction in episode.searching if faction in episode.winners)
    for faction in game.factions:
        if sat[faction]:
            print(f"{faction} won {won[faction]} of {sat[faction]} games in which it searched")


def _kind_of(practice: Practice) -> str:
    """The folder, if any, in which its games are kept apart from the usual ones."""
    return "-".join(["alone"] * practice.alone + ["among-players"] * practice.among_players)


def kept_in(game: Game, folder: Path) -> list[Path]:
    if not (paths := sorted(folder.glob("*.pickle"))):
        raise InputError(f"No games of {game.id} are kept yet; ask for some with --games.")
    return paths


def episodes(paths: Iterable[Path]) -> Iterator[Episode]:
    return (pickle.loads(path.read_bytes()) for path in paths)


def with_new_sums(game: Game, folder: Path, recipe: recipes.Recipe) -> Weights:
    record = records.joined([records.record_of(game, e) for e in episodes(kept_in(game, folder))])
    if recipe.for_a_network:
        record = records.without_rare(record, training.RARE)
    return records.weights_of(record, regression.fit(record, recipe.settings), str(recipe.settings))


def with_new_network(
    game: Game, folder: Path, sums: Weights, settings: training.Settings
) -> Weights:
    paths = kept_in(game, folder)
    note = sums.note.partition(_NETWORK)[0]
    return Weights(
        note=f"{note}{_NETWORK}{len(paths)} more games.",
        features=sums.features,
        network=training.fit(game, episodes(paths), sums, settings),
        habits=imitation.fit(game, episodes(reversed(paths))),
    )


def with_solo_network(game: Game, folder: Path, weights: Weights, practice: Practice) -> Weights:
    paths, settings = kept_in(game, folder), recipes.for_a_lone_player(game.id, practice)
    network = training.fit(game, episodes(paths), weights, settings, weights.network)
    note = f"Trained further from the usual network, on {len(paths)} games."
    return weights.model_copy(update={"solo": SoloWeights(note=note, network=network)})


def with_network_for(game: Game, folder: Path, weights: Weights, practice: Practice) -> Weights:
    """The weights for the other kinds of game stay as they are."""
    if practice.among_players:
        if practice.alone and weights.among_players:
            part = with_solo_network(game, folder, weights.among_players, practice)
        else:
            part = with_new_network(game, folder, weights, recipes.AMONG_PLAYERS)
        return weights.model_copy(update={"among_players": part})
    if practice.alone:
        return with_solo_network(game, folder, weights, practice)
    fitted = with_new_network(game, folder, weights, training.Settings())
    return fitted.model_copy(update={"among_players": weights.among_players, "solo": weights.solo})


def calibrated(game: Game, weights: Weights, games: list[contests.Measured]) -> Weights:
    starts = [each.episode.start for each in games]
    with_table_bots = {bool(game.non_players(start)) for start in starts}
    if weights.among_players and False in with_table_bots:
        if True in with_table_bots:
            raise InputError("Games with and without table bots must be calibrated apart.")
        part = calibrated(game, weights.among_players, games)
        return weights.model_copy(update={"among_players": part})
    if len(alone := {bool(game.lone_players(start)) for start in starts}) > 1:
        raise InputError("Games with and without a lone player must be calibrated apart.")
    if len({each.seed for each in games}) < sharpening.FOLDS:
        raise InputError(f"To calibrate takes games from at least {sharpening.FOLDS} seeds.")
    used = weights.for_a_lone_player() if True in alone else weights
    print(f"On games left out of the fit:\n{sharpening.held_out(game, used, games)}")
    change = {"calibration": sharpening.fit(game, used, games)}
    if True in alone:
        solo = (weights.solo or SoloWeights()).model_copy(update=change)
        return weights.model_copy(update={"solo": solo})
    return weights.model_copy(update=change)


def remake(game: Game, recipe: recipes.Recipe, args: argparse.Namespace) -> None:
    """It keeps no games, and owes nothing to the weights that were there."""
    with TemporaryDirectory() as kept:
        for games, practice in recipe.for_the_sums:
            play_more(game, Path(kept), math.ceil(args.share * games), practice, args.jobs)
            write(game, weights := with_new_sums(game, Path(kept), recipe))
        for games, practice in recipe.for_the_networks:
            folder = Path(kept, "network", _kind_of(practice))
            play_more(game, folder, math.ceil(args.share * games), practice, args.jobs)
            write(game, weights := with_network_for(game, folder, weights, practice))
    sides = game.sides(read_scenario(game).position)
    count = max(sharpening.FOLDS, math.ceil(args.share * recipes.CALIBRATION_GAMES))
    seeds = range(CALIBRATION_SEED, CALIBRATION_SEED + count)
    judges_of.cache_clear()
    for contest in recipe.contests(game.id):
        play = partial(contests.play, contest)
        with ProcessPoolExecutor(args.jobs) as pool:
            played = list(pool.map(play, cycle(sides), seeds))
        write(game, weights := calibrated(game, weights, played))


def fit_more(game: Game, recipe: recipes.Recipe, args: argparse.Namespace) -> None:
    """A game that has a network keeps its weighted sums."""
    rounds, kind = recipe.for_the_sums + recipe.for_the_networks, (args.among_players, args.alone)
    practices = [each for _, each in rounds if (each.among_players, each.alone) == kind]
    if not practices:
        raise InputError(f"{game.title} has no separate weights for such games.")
    practice = practices[-1]
    folder = args.kept / game.id / _kind_of(practice)
    if args.budget is not None:
        practice = practice._replace(budget=args.budget, deep_share=0)
    play_more(game, folder, args.games, practice._replace(factions=tuple(args.faction)), args.jobs)
    if recipe.for_a_network and (weights := read_weights(game)):
        write(game, with_network_for(game, folder, weights, practice))
    else:
        given = {name: n for name in recipe.settings._fields if (n := getattr(args, name))}
        recipe = recipe._replace(settings=recipe.settings._replace(**given))
        write(game, with_new_sums(game, folder, recipe))


def write(game: Game, weights: Weights) -> None:
    text = _laid_out(weights.model_dump(exclude_defaults=True), 0)
    (game.resources / NAME).write_text(text + "\n", encoding="utf-8")
    print(weights.note)


def _laid_out(value: object, depth: int) -> str:
    """JSON with a line for each feature, or for each kind of question."""
    long = isinstance(value, dict) and len(json.dumps(value)) > _LONGEST_LINE
    if not (isinstance(value, dict) and long and depth < 3):
        return json.dumps(value, separators=(",", ":"))
    lines = (
        f"{' ' * (depth + 1)}{json.dumps(k)}: {_laid_out(v, depth + (k not in _NESTED))}"
        for k, v in value.items()
    )
    return "{\n" + ",\n".join(lines) + "}"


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
    add("--budget", metavar="POSITIONS", type=int, help="a turn's (default: as in the recipe)")
    add("--faction", metavar="F", action="append", default=[], help="only these search, in turn")
    add("--among-players", action="store_true", help="fit the weights for games without table bots")
    add("--alone", action="store_true", help="fit the network for a lone person")
    add("--jobs", metavar="J", type=count, default=1, help="processes (default: 1)")
    add("--kept", metavar="DIR", type=Path, default=KEPT, help="default: build/fitting")
    add("--remake", action="store_true", help="follow the game's recipe in fitting/recipes.py")
    add("--share", type=share, default=1, help="of the games in that recipe (default: 1)")
    add("--calibrate", metavar="DIR", type=Path, help="only correct the chances that are shown")
    for name, usual in regression.Settings()._asdict().items():
        add(f"--{name.replace('_', '-')}", type=share, help=f"for a weighted sum; usually {usual}")
    args = parser.parse_args()
    try:
        game = game_named(args.game)
        if unknown := set(args.faction) - set(game.factions):
            raise InputError(f"{game.title} has no faction {min(unknown)!r}.")
        recipe = recipes.RECIPES.get(game.id, recipes.USUAL)
        if args.remake:
            remake(game, recipe, args)
        elif args.calibrate:
            if (weights := read_weights(game)) is None:
                raise InputError(f"{game.title} has no weights to calibrate.")
            games = [pickle.loads(path.read_bytes()) for path in args.calibrate.glob("*.pickle")]
            write(game, calibrated(game, weights, games))
        else:
            fit_more(game, recipe, args)
    except InputError as error:
        print(f"fit_weights: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
