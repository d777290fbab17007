"""The list of autosaved games that can be continued, named and deleted."""

import logging
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout
from pydantic import BaseModel

from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.locations import data_folder
from sandtable.files.old_saves import edition_note
from sandtable.files.reading import decode, located, parse_object
from sandtable.files.records import read_record, write_record
from sandtable.files.save_format import Header, Mark, read_header
from sandtable.files.saves import SUFFIX, Saved, is_mark, read_save, read_save_or_other, seats_of
from sandtable.files.validation import parse, resolve
from sandtable.files.writing import writing

_PEEK = 512_000
"""Bytes from a file's start that hold its header, and from its end that hold a mark."""

_NAMES_VERSION = 1

_log = logging.getLogger(__name__)


def autosave_folder() -> Path:
    return data_folder() / "autosaves"


def lock_of(path: Path) -> BaseFileLock | None:
    """None if someone else has it. The lock is a file beside it, since each rewrite replaces it."""
    lock = FileLock(path.with_name(path.name + ".lock"), blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        return None
    return lock


class _Names(BaseModel):
    version: int = _NAMES_VERSION
    names: dict[str, str] = {}
    """By the autosave's file name."""


class Recent(NamedTuple):
    path: Path
    game: str
    """The game's id."""
    scenario: str
    progress: str
    modified: datetime
    over: bool
    seats: dict[str, Seat]
    asked: str
    """The faction whose turn it is, if that is known."""
    name: str = ""
    """What the user has called it."""


def recent_games() -> list[Recent]:
    """The autosaved games, newest first. Only the two ends of each file are read."""
    games, names = [], {}
    try:
        names = _names().names
    except InputError as error:  # the games are listed all the same, and naming one says why
        _log.warning("%s", error)
    for path in autosave_folder().glob("*" + SUFFIX):
        try:
            games.append(peek(path)._replace(name=names.get(path.name, "")))
        except (InputError, OSError) as error:
            _log.info("Not listing %s: %s", path, error)
    return sorted(games, key=lambda game: game.modified, reverse=True)


def name_game(path: Path, name: str) -> None:
    """An empty name takes the name away."""
    record = _names()
    record.names = {file: each for file, each in (record.names | {path.name: name}).items() if each}
    write_record(data_folder() / "games.json", record)


def delete_game(path: Path) -> None:
    """Move an autosave to the folder `deleted`, from which `restore_game` brings it back."""
    with writing(path):
        if (lock := lock_of(path)) is None:
            raise InputError("That game is open in another window. Close it there first.")
        try:
            _deleted(path).parent.mkdir(exist_ok=True)
            path.replace(_deleted(path))
        finally:
            lock.release()


def restore_game(path: Path) -> None:
    with writing(path):
        _deleted(path).replace(path)


def _deleted(path: Path) -> Path:
    return path.parent / "deleted" / path.name


def _names() -> _Names:
    return read_record(data_folder() / "games.json", _Names, _NAMES_VERSION)


def autosaves_dealt_alike(game_id: str, seed: int) -> Iterator[tuple[Path, Saved]]:
    """The autosaves that began from this seed, and so may be other copies of one game."""
    for path in autosave_folder().glob(f"{game_id}-*{SUFFIX}"):
        try:
            if _header(path).seed == seed:
                yield path, read_save(path)
        except (InputError, OSError) as error:
            _log.info("Not comparing with %s: %s", path, error)


def note_on_opening(path: Path, game: Game) -> str:
    """Which data a save that has been opened as this game was given, if the file does not say."""
    with located(path):
        return edition_note(read_header(read_save_or_other(path).lstrip().partition("\n")[0]), game)


def _header(path: Path) -> Header:
    with path.open("rb") as file:
        return read_header(decode(file.readline(_PEEK)))


def peek(path: Path) -> Recent:
    header = _header(path)
    with path.open("rb") as file:
        status = os.fstat(file.fileno())
        file.seek(max(0, status.st_size - _PEEK))
        tail = (line.decode(errors="replace") for line in reversed(file.read().split(b"\n")))
    if (last := next(filter(is_mark, tail), None)) is None:
        raise InputError("the save is cut short.")
    mark = parse(Mark, parse_object(last))
    game = load_game(resolve(header.game, game_ids(), "game", "game"), SHIPPED)
    modified = datetime.fromtimestamp(status.st_mtime)
    seats = seats_of(header, game)
    return Recent(
        path, game.id, header.scenario, mark.progress, modified, mark.over, seats, mark.asked
    )
