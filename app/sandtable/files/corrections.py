"""A game's data files, which an owner of the printed game may correct in the data folder."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from sandtable.core.edition import DATA_VERSION, Correction, Edition
from sandtable.files.locations import RESOURCES, data_folder
from sandtable.files.reading import located, parse_object, read_text

Built = TypeVar("Built")


def corrections_folder(game_id: str) -> Path:
    return data_folder() / "corrections" / game_id


def corrected(game_id: str, shipped: Path) -> Path:
    """The user's file of the same name, if there is one."""
    own = corrections_folder(game_id) / shipped.name
    return own if own.is_file() else shipped


def local_edition(game_id: str, files: Iterable[str]) -> Edition:
    """The corrections to these data files that are in the data folder now."""
    folder, corrections = corrections_folder(game_id), []
    for name in files:
        if (path := folder / name).is_file():
            with located(path):
                corrections.append(Correction(name, read_text(path)))
    return Edition(tuple(corrections))


def shipped_file(resources: Path, edition: Edition, name: str) -> Path:
    """A superseded file is kept in `version-N/`, where N is the last version that had it."""
    kept = (resources / f"version-{n}" / name for n in range(edition.data_version, DATA_VERSION))
    return next(filter(Path.is_file, kept), resources / name)


def read_data(
    game_id: str, edition: Edition, name: str, build: Callable[[dict[str, Any]], Built]
) -> Built:
    """Build something from one of an edition's JSON files. A mistake in it names the file."""
    text = dict(edition.corrections).get(name)
    if text is None:
        path = shipped_file(RESOURCES / game_id, edition, name)
    else:
        path = corrections_folder(game_id) / name
    with located(path):
        return build(parse_object(read_text(path) if text is None else text))
