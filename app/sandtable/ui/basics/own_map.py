"""A user's own scan of a board, in place of the map that is shipped."""

import logging
from itertools import count
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.locations import data_folder
from sandtable.files.writing import write_atomically, writing

_SUFFIXES = {b"jpeg": ".jpg", b"png": ".png"}
_LONGEST_SIDE = 8000
"""The most pixels along a side of a map. A square that size is just within what Qt will load."""
_SCAN_MEGABYTES = 1200
"""Enough to unpack a 600 dpi scan of a board of 22 by 34 inches, once, in order to shrink it."""
_log = logging.getLogger(__name__)


def own_scans(game: Game) -> list[Path]:
    paths = (data_folder() / "maps" / f"{game.id}{suffix}" for suffix in _SUFFIXES.values())
    return [path for path in paths if path.is_file()]


def map_image(game: Game) -> Path | None:
    """The user's scan, if there is one that can be read."""
    for path in own_scans(game):
        reader = QImageReader(str(path))
        if reader.canRead() and not _too_large(reader.size()):
            return path
        _log.warning("%s is no picture, or too large a one, so it is not used as the map.", path)
    return None


def _too_large(size: QSize) -> bool:
    return size.width() * size.height() > _LONGEST_SIDE**2


def _upright_and_shrunk(reader: QImageReader) -> QImage:
    reader.setAutoTransform(True)
    if _too_large(size := reader.size()):
        keep = Qt.AspectRatioMode.KeepAspectRatio
        reader.setScaledSize(size.scaled(_LONGEST_SIDE, _LONGEST_SIDE, keep))
    limit = QImageReader.allocationLimit()
    QImageReader.setAllocationLimit(_SCAN_MEGABYTES)
    try:
        return reader.read()
    finally:
        QImageReader.setAllocationLimit(limit)


def adopt_scan(game: Game, source: Path) -> None:
    """Copy a picture into the data folder as this game's map, upright and of a size that loads."""
    reader = QImageReader(str(source))
    suffix = _SUFFIXES.get(bytes(reader.format().data()))
    as_it_is = not (_too_large(reader.size()) or reader.transformation())
    if suffix is None or (picture := _upright_and_shrunk(reader)).isNull():
        raise InputError(f"{source.name} cannot be read as a JPEG or PNG picture.")
    target = data_folder() / "maps" / f"{game.id}{suffix}"
    with writing(target):
        data = source.read_bytes() if as_it_is else _encoded(picture, suffix)
        target.parent.mkdir(parents=True, exist_ok=True)
    retire_scan(game)
    write_atomically(target, data)


def _encoded(picture: QImage, suffix: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, suffix[1:].encode())
    if suffix == ".jpg":
        writer.setQuality(92)
    writer.write(picture)
    return bytes(buffer.data().data())


def retire_scan(game: Game) -> None:
    """Go back to the shipped map. The scan is renamed, since it may be the only copy."""
    for path in own_scans(game):
        names = (path.with_stem(f"{game.id}-unused-{n}") for n in count(1))
        with writing(path):
            path.replace(next(name for name in names if not name.exists()))
