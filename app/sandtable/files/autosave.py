"""Every choice written down as it is made."""

import logging
import secrets
from collections.abc import Collection
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import BaseFileLock

from sandtable.core.errors import InputError
from sandtable.core.history import HistoryEntry, shared_length
from sandtable.core.match import Match
from sandtable.files.game_list import autosave_folder, autosaves_dealt_alike, lock_of
from sandtable.files.save_format import entry_line, mark_line, progress_of
from sandtable.files.saves import MAX_SAVE_BYTES, SUFFIX, Saved, dump, open_save, read_save
from sandtable.files.writing import json_lines, write_atomically, writing

_REWRITE_AFTER = 1_000_000
"""Bytes appended before the file is written afresh, to clear out what undoing has left in it."""

_log = logging.getLogger(__name__)


class Autosave:
    """Keeps a file in step with one match. Nobody else writes to it until `close`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.path = _fresh_path(match)
        self._lock: BaseFileLock | None = None
        # What the file holds. Without entries, it has to be written whole.
        self._entries: list[HistoryEntry] = []
        self._cursor = 0
        self._frame: object = None
        self._appended = 0
        self._progress: tuple[HistoryEntry | None, str] = (None, "")
        self._opened = False
        """Whether the game came from a file, so that the list of games may have it already."""
        self._listed: object = None
        """While another autosave holds all that was opened, what people had done by then."""

    @classmethod
    def resume(cls, path: Path | str, interactive: bool = True) -> "Autosave":
        """Go on in the same file or, if another window holds it or it is no autosave, in a copy.

        One game is listed once: the copy replaces an earlier one that it wholly contains, and
        if an earlier one contains it, it is made only when a person plays on.
        """
        path = Path(path)
        lock = _claim(path)
        try:
            autosave = cls(open_save(path, interactive=interactive))
        except BaseException:
            if lock:
                lock.release()
            raise
        if lock:
            autosave.path, autosave._lock = path, lock
        autosave._opened = lock is None
        return autosave

    @classmethod
    def hold(cls, path: Path, programs: Collection[str]) -> "Autosave":
        """Go on in this very file, wherever it is."""
        with writing(path):
            lock = lock_of(path)
        if lock is None:
            raise InputError("Another program has that game open.")
        with ExitStack() as unless_opened:
            unless_opened.callback(lock.release)
            autosave = cls(read_save(path).match(interactive=True, programs=programs))
            unless_opened.pop_all()
        autosave.path, autosave._lock = path, lock
        return autosave

    def sync(self) -> None:
        """Call after every change. If the disk refuses, the next call makes up for this one."""
        match = self.match
        if not (self._entries or self._lock) and all(entry.by == "auto" for entry in match.history):
            return
        if self._opened and not self._needs_a_file():
            return
        stale = _frame(match) != self._frame or self._appended > _REWRITE_AFTER
        try:
            with writing(self.path):
                if not self._entries or stale or not self.path.exists():
                    self._rewrite()
                else:
                    self._append()
        except BaseException:
            self._entries = []
            raise
        self._cursor = match.cursor

    def close(self) -> None:
        """Let another window go on in this file."""
        lock, self._lock, self._entries = self._lock, None, []
        if lock:
            with writing(self.path):
                lock.release()

    def _needs_a_file(self) -> bool:
        """Decide where an opened game goes on, taking over an earlier copy if it can."""
        match = self.match
        if self._listed == _people_did(match):
            return False
        copies = list(autosaves_dealt_alike(match.game.id, match.chance.seed))
        for path, saved in copies:
            if _holds(match, saved) and (lock := _claim(path)):
                self.path, self._lock = path, lock
                break
        else:
            if self._listed is None and any(_holds(saved, match) for _, saved in copies):
                self._listed = _people_did(match)
                return False
        self._opened = False
        return True

    def _rewrite(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        while self._lock is None:
            if self.path.exists():  # since `close`, it may have become another window's
                self.path = _fresh_path(self.match)
            self._lock = lock_of(self.path)
            if self._lock is None:
                self.path = _fresh_path(self.match)
        write_atomically(self.path, dump(self.match, autosave=True))
        self._entries, self._frame = list(self.match.history), _frame(self.match)
        self._appended = 0

    def _append(self) -> None:
        history, written = self.match.history, self._entries
        # A history changes only at its end, so all before an entry that is the same is the same.
        kept = min(len(history), len(written))
        while kept and history[kept - 1] is not written[kept - 1]:
            kept -= 1
        lines: list[dict[str, Any]] = [{"keep": kept}] if kept < len(written) else []
        lines += map(entry_line, history[kept:])
        if not lines and self._cursor == self.match.cursor:
            return
        data = json_lines([*lines, self._mark()])
        if self.path.stat().st_size + len(data) > MAX_SAVE_BYTES:
            self._rewrite()
            return
        with self.path.open("ab") as file:
            self._appended += file.write(data)
        written[kept:] = history[kept:]

    def _mark(self) -> dict[str, Any]:
        """The progress is worked out only once a step."""
        match = self.match
        step = match.history[match.step_start]
        if self._progress[0] is not step or match.over:
            self._progress = (None if match.over else step, progress_of(match))
        return mark_line(match, self._progress[1], autosave=True)


def _frame(match: Match) -> object:
    """What cannot be appended. Lists compare by identity first, so this is quick."""
    return dict(match.seats), match.manual_chance, set(match.armed), list(match.branches)


def _fresh_path(match: Match) -> Path:
    name = f"{match.game.id}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
    return autosave_folder() / (name + SUFFIX)


def _claim(path: Path) -> BaseFileLock | None:
    try:
        return lock_of(path) if path.parent.samefile(autosave_folder()) else None
    except OSError as error:
        # The game still opens, and `sync` tells the user if a copy cannot be written either.
        _log.info("Not going on in %s: %s", path, error)
        return None


def _holds(whole: Match | Saved, part: Match | Saved) -> bool:
    """Whether every line of play in `part` is in `whole` too."""
    lines = (part.history, *(branch.history() for branch in part.branches))
    return whole.start == part.start and all(
        shared_length(line, whole.history) == len(line) or whole.branches.holds(line)
        for line in lines
    )


def _people_did(match: Match) -> object:
    """What a person can change. Bots' moves are left out, since they can be made again."""
    return dict(match.seats), set(match.armed), [b for b in match.history if b.by == "person"]
