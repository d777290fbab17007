"""The list of autosaved games that can be continued."""

import logging
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sandtable.core.errors import InputError
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.locations import data_folder
from sandtable.files.reading import decode, parse_object
from sandtable.files.save_format import Header, Mark, read_header
from sandtable.files.saves import SUFFIX, Saved, is_mark, read_save, seats_of
from sandtable.files.validation import parse

_PEEK = 256_000
"""Bytes from a file's start that hold its header, and from its end that hold a mark."""

_log = logging.getLogger(__name__)


def autosave_folder() -> Path:
    return data_folder() / "autosaves"


class Recent(NamedTuple):
    path: Path
    game: str
    """The game's id."""
    scenario: str
    progress: str
    modified: datetime
    over: bool
    seats: dict[str, Seat]


def recent_games() -> list[Recent]:
    """The autosaved games, newest first. Only the two ends of each file are read."""
    games = []
    for path in autosave_folder().glob("*" + SUFFIX):
        try:
            games.append(_peek(path))
        except (InputError, OSError) as error:
            _log.info("Not listing %s: %s", path, error)
    return sorted(games, key=lambda game: game.modified, reverse=True)


def autosaves_dealt_alike(game_id: str, seed: int) -> Iterator[tuple[Path, Saved]]:
    """The autosaves that began from this seed, and so may be other copies of one game."""
    for path in autosave_folder().glob(f"{game_id}-*{SUFFIX}"):
        try:
            if _header(path).seed == seed:
                yield path, read_save(path)
        except (InputError, OSError) as error:
            _log.info("Not comparing with %s: %s", path, error)


def _header(path: Path) -> Header:
    with path.open("rb") as file:
        return read_header(decode(file.readline(_PEEK)))


def _peek(path: Path) -> Recent:
    header = _header(path)
    with path.open("rb") as file:
        status = os.fstat(file.fileno())
        file.seek(max(0, status.st_size - _PEEK))
        tail = (line.decode(errors="replace") for line in reversed(file.read().split(b"\n")))
    if (last := next(filter(is_mark, tail), None)) is None:
        raise InputError("the save is cut short.")
    mark, game = parse(Mark, parse_object(last)), load_game(header.game)
    modified = datetime.fromtimestamp(status.st_mtime)
    seats = seats_of(header, game)
    return Recent(path, game.id, header.scenario, mark.progress, modified, mark.over, seats)
