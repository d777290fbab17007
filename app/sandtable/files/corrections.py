"""A game's data files, which an owner of the printed game may correct in the data folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sandtable.files.locations import RESOURCES, data_folder
from sandtable.files.reading import located, parse_object, read_text

Built = TypeVar("Built")


def corrections_folder(game_id: str) -> Path:
    return data_folder() / "corrections" / game_id


def corrected(game_id: str, shipped: Path) -> Path:
    """The user's file of the same name, if there is one."""
    own = corrections_folder(game_id) / shipped.name
    return own if own.is_file() else shipped


def load(game_id: str, name: str, build: Callable[[dict[str, Any]], Built]) -> Built:
    """Build something from one of a game's JSON files. A mistake in it names the file."""
    path = corrected(game_id, RESOURCES / game_id / name)
    with located(path):
        return build(parse_object(read_text(path)))
