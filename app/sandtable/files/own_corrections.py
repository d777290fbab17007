"""The corrections in the data folder: corrections.json, on top of any whole corrected files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sandtable.core.edition import DATA_VERSION, SETUPS, Edition
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files import differences
from sandtable.files.corrections import Draft, build_game, shipped_scenarios
from sandtable.files.corrections_file import parse_corrections, write_corrections
from sandtable.files.locations import data_folder
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.validation import plain
from sandtable.files.writing import writing

OWN = "corrections.json"


class WholeFiles(NamedTuple):
    edition: Edition
    notes: list[str]
    """A sentence on each file of which something was not read."""


def corrections_folder(game_id: str) -> Path:
    return data_folder() / "corrections" / game_id


def own_game(kind: type[Game], data_version: int = DATA_VERSION) -> Game:
    """The game with the corrections that are in the data folder now. A fault names its file."""
    game = whole_files_game(kind, data_version)
    if not (path := corrections_folder(kind.id) / OWN).exists():
        return game
    with located(path):
        return with_corrections(kind, game.edition, parse_object(read_text(path)))


def whole_files_game(kind: type[Game], data_version: int = DATA_VERSION) -> Game:
    """The game with only the edited copies of shipped files that are in the data folder."""
    if not corrections_folder(kind.id).is_dir():
        return build_game(kind, Edition(data_version=data_version))
    return build_game(kind, read_whole_files(kind, _whole_files(kind), data_version).edition)


def with_corrections(kind: type[Game], edition: Edition, data: Mapping[str, Any]) -> Game:
    """The game with those of a corrections file on top of an edition's."""
    draft = Draft(kind, edition)
    draft.update(parse_corrections(data, kind.id).corrections)
    return build_game(kind, draft.edition)


def keep_corrections(game: Game) -> None:
    """Make a game's edition the one in the data folder. A faulty file is never written over."""
    kind, path = type(game), corrections_folder(game.id) / OWN
    own_game(kind)
    below = read_whole_files(kind, _whole_files(kind)).edition.within()
    wanted, draft = game.edition.within(), Draft(kind)
    values = {place: draft.shipped(place) for place in below if place not in wanted}
    values |= {at: value for at, value in wanted.items() if at not in below or below[at] != value}
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_corrections(path, game.id, values)


def unread(game: Game) -> list[str]:
    """A sentence on each file in a game's corrections folder that is not read, or only partly."""
    kind, folder = type(game), corrections_folder(game.id)
    if not folder.is_dir():
        return []
    whole = _whole_files(kind)
    others = sorted(set(folder.glob("*.json")) - {*whole.values(), folder / OWN})
    notes = [f"{path}: Sandtable reads no corrections from a file of this name." for path in others]
    return read_whole_files(kind, whole).notes + notes


def parts_by_file(kind: type[Game]) -> dict[str, str]:
    """The part of the data that a whole file of each name corrects."""
    files = {name: name.removesuffix(".json") for name in kind.correctable}
    return files | {path.name: f"{SETUPS}.{name}" for name, path in shipped_scenarios(kind).items()}


def _whole_files(kind: type[Game]) -> dict[str, Path]:
    paths = {part: corrections_folder(kind.id) / name for name, part in parts_by_file(kind).items()}
    return {part: path for part, path in paths.items() if path.is_file()}


def read_whole_files(
    kind: type[Game], paths: Mapping[str, Path], data_version: int = DATA_VERSION
) -> WholeFiles:
    """Edited copies of shipped files, by the part that each corrects, as differences."""
    draft, notes, setups = Draft(kind, Edition(data_version=data_version)), [], {}
    for part, path in paths.items():
        with located(path):
            data = parse_object(read_text(path))
        try:
            if skipped := _take(draft, part, data):
                notes.append(
                    f"{path}: {skipped[0].partition('.')[2]} differs from Sandtable's, but cannot "
                    "be corrected, so Sandtable's is used for it and for any others like it."
                )
        except InputError as error:
            raise _blamed(error, {part: path}) from error
        if part.startswith(SETUPS):
            setups[path] = data
    try:
        game = build_game(kind, draft.edition)
    except InputError as error:
        if not paths:
            raise
        raise _blamed(error, paths) from error
    for path, data in setups.items():  # as it is written, with whatever it says is Available
        with located(path):
            game.read(data)
    return WholeFiles(game.edition, notes)


def _take(draft: Draft, part: str, data: dict[str, Any]) -> list[str]:
    """Returns the places that differ but may not be corrected."""
    shipped, values = draft.shipped(part), {}
    if not any(plain(key) in shipped for key in data):
        raise InputError(f"this is not a corrected copy of Sandtable's {part.split('.')[-1]}.json.")
    for keys, value in differences.differences(shipped, data):
        if not keys:
            raise InputError("a key is given twice, or is not one of this file's.")
        place = ".".join((part, *keys))
        if differences.is_neighbour(keys) and keys[-2] == differences.BORDERS:
            _check_both_ways(data, keys, there=value)
        if not (part.startswith(SETUPS) and keys[:2] == ("boxes", "available")):
            values[place] = value
    draft.update({place: value for place, value in values.items() if draft.allows(place)})
    return [place for place in values if not draft.allows(place)]


def _check_both_ways(data: dict[str, Any], keys: differences.Keys, *, there: bool) -> None:
    *above, one, _, other = keys
    place = differences.spelled(data, (*above, other, differences.BORDERS))
    back = differences.value_at(data, place)
    if isinstance(back, list) and (one in (plain(str(each)) for each in back)) != there:
        first, second = (one, other) if there else (other, one)
        where = ".".join((*above, first, differences.BORDERS))
        raise InputError(f"{where}: {first} is next to {second}, but not {second} to it.")


def _blamed(error: InputError, paths: Mapping[str, Path]) -> InputError:
    """A set-up that has no file of its own can only have been broken by the first file."""
    message = str(error)
    for part, path in paths.items():
        if message.startswith((f"{part}.", f"{part}:")):
            return InputError(f"{path}: {message[len(part) + 1 :].lstrip()}")
    return InputError(f"{next(iter(paths.values()))}: {message}")
