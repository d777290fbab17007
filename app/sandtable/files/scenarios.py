"""Scenarios, and the matches that start from them."""

import json
import os
import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from sandtable.core.chance import Chance
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.position import Position
from sandtable.core.seats import Seat, terms_of
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.corrections import corrected
from sandtable.files.locations import data_folder
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.save_format import is_save
from sandtable.files.validation import one_of, plain, resolve
from sandtable.files.writing import write_atomically, writing


class Scenario(NamedTuple):
    id: str
    title: str
    note: str
    path: Path


class Opening(NamedTuple):
    """A scenario that has been read and checked. Nothing is dealt."""

    title: str
    position: Position


def scenario_paths(game: Game) -> dict[str, Path]:
    """The game's scenarios by id: the default first, and the user's own last."""
    paths = {path.stem.removeprefix("scenario-"): path for path in game.scenarios.glob("*.json")}
    order = sorted(paths, key=lambda name: (name != game.default_scenario, name))
    shipped = {name: corrected(game.id, paths[name]) for name in order}
    own = (path for path in sorted(own_folder(game).glob("*.json")) if path.stem not in paths)
    return shipped | {path.stem: path for path in own}


def own_folder(game: Game) -> Path:
    """Where the user's own scenarios for a game are."""
    return data_folder() / "scenarios" / game.id


def save_scenario(game: Game, position: Position, title: str, *, keep_deck: bool) -> Path:
    """Add a position to the user's scenarios, under an id that is not yet taken."""
    data = {"game": game.id, "title": title} | game.write(position)
    if not keep_deck:
        data = {key: value for key, value in data.items() if key not in ("deck", "discards")}
    with located("This cannot be a scenario"):
        game.set_up(game.read(data), 0)
    stem, taken = (
        "-".join(re.findall(r"\w+", title.casefold()))[:40] or "scenario",
        scenario_paths(game),
    )
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    path = own_folder(game) / f"{next(name for name in names if name not in taken)}.json"
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, json.dumps(data, indent=1).encode())
    return path


def list_scenarios(game: Game) -> list[Scenario]:
    scenarios = []
    for name, path in scenario_paths(game).items():
        try:
            with located(path):
                data = parse_object(read_text(path))
        except InputError as error:  # one damaged file must not hide the others
            data = {"note": str(error)}
        note = data.get("note") or ""
        text = "\n\n".join(map(str, note)) if isinstance(note, list) else str(note)
        scenarios.append(Scenario(name, str(data.get("title") or name), text, path))
    return scenarios


def game_of(data: Mapping[str, Any]) -> Game:
    """The game that a position in the file format names."""
    name = next((value for key, value in data.items() if plain(key) == "game"), None)
    if not isinstance(name, str):
        raise InputError('this is no scenario, position or save, since it names no "game".')
    return load_game(resolve(name, game_ids(), "game", "game"))


def read_scenario(game: Game, scenario: str | None = None) -> Opening:
    """`scenario` is an id or a path. None is the game's default."""
    path = _find(game, scenario or game.default_scenario)
    with located(path):
        text = read_text(path)
        if is_save(text):
            raise InputError("this is a saved game, not a scenario.")
        data = parse_object(text)
        if (other := game_of(data)).id != game.id:
            raise InputError(f"this is a scenario for {other.title}, not {game.title}.")
        position = game.read(data)
    return Opening(str(data.get("title") or path.stem), position)


def new_match(
    game: Game,
    scenario: str | None = None,
    seed: int | None = None,
    seats: Mapping[str, Seat] | None = None,
    *,
    difficulty: str = "",
    options: Iterable[str] = (),
    typed: bool = False,
    attended: bool = False,
) -> Match:
    """A faction that is not in `seats` is a person's. Without a seed, every game differs."""
    opening = read_scenario(game, scenario)
    return start_match(
        game,
        opening,
        seed,
        seats,
        difficulty=difficulty,
        options=options,
        typed=typed,
        attended=attended,
    )


def start_match(
    game: Game,
    opening: Opening,
    seed: int | None = None,
    seats: Mapping[str, Seat] | None = None,
    *,
    difficulty: str = "",
    options: Iterable[str] = (),
    typed: bool = False,
    attended: bool = False,
) -> Match:
    """As `new_match`, for many games from one reading of the scenario."""
    seed = fresh_seed() if seed is None else seed
    seats = {
        faction: (seats or {}).get(faction, Seat()) for faction in game.seated(opening.position)
    }
    terms = replace(terms_of(seats, game.teams, difficulty), options=read_options(game, options))
    start = game.set_up(opening.position, seed, terms)
    return Match(
        game,
        start,
        Chance(seed),
        scenario=opening.title,
        seats=seats,
        attended=attended,
        typed=typed,
    )


def read_options(game: Game, names: Iterable[str]) -> tuple[str, ...]:
    """The ids of the optional rules that are named."""
    switches = [switch.id for switch in game.about.switches]
    return tuple(sorted({one_of(name, switches, name[:40], "optional rule") for name in names}))


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def _find(game: Game, scenario: str) -> Path:
    shipped = scenario_paths(game)
    if scenario in shipped:
        return shipped[scenario]
    path = Path(scenario)
    # Unlike Path.is_file, this does not raise on a name that is too long.
    if path.name != scenario or path.suffix or os.path.isfile(path):  # noqa: PTH113
        return path
    return shipped[one_of(scenario, shipped, scenario[:40], "scenario")]
