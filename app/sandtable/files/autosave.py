"""Every choice written down as it is made, and the list of games that can be continued."""

import logging
import os
import secrets
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from sandtable.core.errors import InputError
from sandtable.core.history import Beat
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.locations import data_folder
from sandtable.files.locks import Lock
from sandtable.files.reading import decode, parse_object
from sandtable.files.save_format import Mark, beat_line, mark_line, progress_of, read_header
from sandtable.files.saves import SUFFIX, dump, is_mark, open_save, seats_of
from sandtable.files.validation import parse
from sandtable.files.writing import json_lines, write_atomically, writing

_REWRITE_AFTER = 1_000_000
"""Bytes appended before the file is written afresh, so that no amount of undoing overfills it."""
_PEEK = 256_000
"""Bytes from a file's start that hold its header, and from its end that hold a mark."""

_log = logging.getLogger(__name__)


def autosave_folder() -> Path:
    return data_folder() / "autosaves"


class Autosave:
    """Keeps a file in step with one match. Nobody else writes to it until `close`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.path = _fresh_path(match)
        self._lock: Lock | None = None
        # What the file holds. Without beats, it has to be written whole.
        self._beats: list[Beat] = []
        self._cursor = 0
        self._frame: object = None
        self._appended = 0
        self._progress: tuple[Beat | None, str] = (None, "")

    @classmethod
    def resume(cls, path: Path | str, attended: bool = True) -> "Autosave":
        """Go on in the same file, or in a copy if another window holds it or it is no autosave."""
        path = Path(path)
        lock = _claim(path)
        try:
            autosave = cls(open_save(path, attended=attended))
        except BaseException:
            if lock:
                lock.release()
            raise
        if lock:
            autosave.path, autosave._lock = path, lock
        return autosave

    def sync(self) -> None:
        """Call after every change. If the disk refuses, the next call makes up for this one."""
        match = self.match
        if not self._beats and all(beat.by == "auto" for beat in match.history):
            return
        stale = _frame(match) != self._frame or self._appended > _REWRITE_AFTER
        try:
            with writing(self.path):
                if not self._beats or stale or not self.path.exists():
                    self._rewrite()
                else:
                    self._append()
        except BaseException:
            self._beats = []
            raise
        self._cursor = match.cursor

    def close(self) -> None:
        """Let another window go on in this file."""
        lock, self._lock, self._beats = self._lock, None, []
        if lock:
            with writing(self.path):
                lock.release()

    def _rewrite(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        while self._lock is None:
            if self.path.exists():  # since `close`, it may have become another window's
                self.path = _fresh_path(self.match)
            self._lock = Lock.acquire(self.path)
            if self._lock is None:
                self.path = _fresh_path(self.match)
        write_atomically(self.path, dump(self.match, autosave=True))
        self._beats, self._frame = list(self.match.history), _frame(self.match)
        self._appended = 0

    def _append(self) -> None:
        history, written = self.match.history, self._beats
        # A history changes only at its end, so all before a beat that is the same is the same.
        kept = min(len(history), len(written))
        while kept and history[kept - 1] is not written[kept - 1]:
            kept -= 1
        lines: list[dict[str, Any]] = [{"keep": kept}] if kept < len(written) else []
        lines += map(beat_line, history[kept:])
        if not lines and self._cursor == self.match.cursor:
            return
        with self.path.open("ab") as file:
            self._appended += file.write(json_lines([*lines, self._mark()]))
        written[kept:] = history[kept:]

    def _mark(self) -> dict[str, Any]:
        """Describing a position costs more than all the rest, so it is done once a step."""
        match = self.match
        step = match.history[match.step_start]
        if self._progress[0] is not step or match.over:
            self._progress = (None if match.over else step, progress_of(match))
        return mark_line(match, self._progress[1])


def _frame(match: Match) -> object:
    """What cannot be appended. Lists compare by identity first, so this is quick."""
    return dict(match.seats), match.typed, set(match.armed), list(match.branches)


def _fresh_path(match: Match) -> Path:
    name = f"{match.game.id}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
    return autosave_folder() / (name + SUFFIX)


def _claim(path: Path) -> Lock | None:
    try:
        return Lock.acquire(path) if path.parent.samefile(autosave_folder()) else None
    except OSError as error:
        # The game still opens, and `sync` tells the user if a copy cannot be written either.
        _log.info("Not going on in %s: %s", path, error)
        return None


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


def _peek(path: Path) -> Recent:
    with path.open("rb") as file:
        header = read_header(decode(file.readline(_PEEK)))
        status = os.fstat(file.fileno())
        file.seek(max(0, status.st_size - _PEEK))
        tail = (line.decode(errors="replace") for line in reversed(file.read().split(b"\n")))
    if (last := next(filter(is_mark, tail), None)) is None:
        raise InputError("the save is cut short.")
    mark, game = parse(Mark, parse_object(last)), load_game(header.game)
    modified = datetime.fromtimestamp(status.st_mtime)
    seats = seats_of(header, game)
    return Recent(path, game.id, header.scenario, mark.progress, modified, mark.over, seats)
