"""A user's own scan of a board, in place of the map that is shipped."""

import logging
from pathlib import Path

from PySide6.QtGui import QImageReader

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.locations import data_folder
from sandtable.files.writing import write_atomically, writing

_SUFFIXES = {b"jpeg": ".jpg", b"png": ".png"}
_log = logging.getLogger(__name__)


def own_scans(game: Game) -> list[Path]:
    paths = (data_folder() / "maps" / f"{game.id}{suffix}" for suffix in _SUFFIXES.values())
    return [path for path in paths if path.is_file()]


def map_image(game: Game) -> Path:
    """The user's scan if there is one that can be read, or else the shipped map."""
    for path in own_scans(game):
        if QImageReader(str(path)).canRead():
            return path
        _log.warning("%s is no picture, so it is not used as the map.", path)
    return game.resources / "map.jpg"


def adopt_scan(game: Game, source: Path) -> None:
    """Copy a picture into the data folder as this game's map."""
    reader = QImageReader(str(source))
    suffix = _SUFFIXES.get(bytes(reader.format().data()))
    if suffix is None or reader.read().isNull():
        raise InputError(f"{source.name} cannot be read as a JPEG or PNG picture.")
    target = data_folder() / "maps" / f"{game.id}{suffix}"
    with writing(target):
        data = source.read_bytes()
        target.parent.mkdir(parents=True, exist_ok=True)
    retire_scan(game)
    write_atomically(target, data)


def retire_scan(game: Game) -> None:
    """Go back to the shipped map. The scan is renamed, since it may be the only copy."""
    for path in own_scans(game):
        with writing(path):
            path.replace(path.with_stem(f"{game.id}-unused"))
