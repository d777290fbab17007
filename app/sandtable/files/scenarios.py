"""Scenario files: finding, reading and writing them."""

import json
import os
import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.corrections import setup_data, shipped_scenarios
from sandtable.files.locations import data_folder
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.save_format import is_save
from sandtable.files.validation import one_of, plain, resolve
from sandtable.files.writing import write_atomically, writing

_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


class Scenario(NamedTuple):
    id: str
    title: str
    note: str
    path: Path


class StartingPosition(NamedTuple):
    """A scenario that has been read and checked. Nothing is dealt."""

    title: str
    position: Position


def scenario_paths(game: Game) -> dict[str, Path]:
    """The game's scenarios by id: the default first, and the user's own last."""
    shipped = shipped_scenarios(game)
    own = (path for path in sorted(own_folder(game).glob("*.json")) if path.stem not in shipped)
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
    if _RESERVED_BY_WINDOWS.fullmatch(stem):  # on every system, since scenarios are shared
        stem += "-scenario"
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
                data = _corrected(game, path) or parse_object(read_text(path))
        except InputError as error:  # one damaged file must not hide the others
            data = {"note": str(error)}
        note = data.get("note") or ""
        text = "\n\n".join(map(str, note)) if isinstance(note, list) else str(note)
        scenarios.append(Scenario(name, str(data.get("title") or name), text, path))
    return scenarios


def _corrected(game: Game, path: Path) -> dict[str, Any] | None:
    """A shipped scenario as a corrected game has it. None for any other file or game."""
    shipped = shipped_scenarios(game) if game.edition.corrections else {}
    return next((setup_data(game, name) for name in shipped if shipped[name] == path), None)


def game_of(data: Mapping[str, Any]) -> Game:
    return load_game(game_id_of(data))


def game_id_of(data: Mapping[str, Any]) -> str:
    """The game that a position in the file format names."""
    name = next((value for key, value in data.items() if plain(key) == "game"), None)
    if not isinstance(name, str):
        raise InputError('this is no scenario, position or save, since it names no "game".')
    return resolve(name, game_ids(), "game", "game")


def read_scenario(game: Game, scenario: str | None = None) -> StartingPosition:
    """`scenario` is an id or a path. None is the game's default."""
    path = _find(game, scenario or game.default_scenario)
    with located(path):
        text = read_text(path)
        if is_save(text):
            raise InputError("this is a saved game, not a scenario.")
        data = _corrected(game, path) or parse_object(text)
        if (other := game_id_of(data)) != game.id:
            title = load_game(other, SHIPPED).title
            raise InputError(f"this is a scenario for {title}, not {game.title}.")
        position = game.read(data)
    return StartingPosition(str(data.get("title") or path.stem), position)


def _find(game: Game, scenario: str) -> Path:
    shipped = scenario_paths(game)
    if scenario in shipped:
        return shipped[scenario]
    path = Path(scenario)
    # Unlike Path.is_file, this does not raise on a name that is too long.
    if path.name != scenario or path.suffix or os.path.isfile(path):  # noqa: PTH113
        return path
    return shipped[one_of(scenario, shipped, scenario[:40], "scenario")]
