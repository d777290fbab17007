"""What a session writes by itself: the autosave, the record of solo games, and fault reports."""

import logging
import platform
from datetime import datetime
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from sandtable import __version__
from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.files import saves
from sandtable.files.autosave import Autosave
from sandtable.files.game_list import autosave_folder
from sandtable.files.locations import data_folder
from sandtable.files.reading import read_bytes
from sandtable.files.results import record_result
from sandtable.files.writing import write_atomically, writing
from sandtable.session.checklist import ChecklistProgress

_log = logging.getLogger(__name__)
_KEPT_CHECKLIST = TypeAdapter(tuple[int, ChecklistProgress])
"""The cursor at which the game was left, and how far the real board had got by then."""


class Storage:
    """Without an autosave it writes nothing, results included."""

    def __init__(self, match: Match, autosave: Autosave | None) -> None:
        self.autosave = autosave
        self.fault = ""
        self._came_finished = match.over
        """A finished game that was only opened may be someone else's, so it is not counted."""

    def keep(self) -> bool:
        """Whether the whole game is now in the autosave, if there is one."""
        if self.autosave is None:
            return True
        match, saved = self.autosave.match, False
        self._came_finished &= match.over
        try:
            self.autosave.sync()
            saved, self.fault = True, ""
            if match.over and not self._came_finished:
                record_result(match)
        except InputError as error:
            self.fault = str(error)
        return saved

    def keep_checklist(self, progress: ChecklistProgress) -> None:
        """It has a file of its own among the autosaves, for as long as the board is behind."""
        if self.autosave is None:
            return
        match = self.autosave.match
        path, since = _checklist_path(match), match.history[progress.since : match.cursor]
        try:
            with writing(path):
                if any(entry.by == "bot" for entry in since):
                    write_atomically(path, _KEPT_CHECKLIST.dump_json((match.cursor, progress)))
                else:
                    path.unlink(missing_ok=True)
        except InputError as error:
            self.fault = str(error)

    def kept_checklist(self) -> ChecklistProgress | None:
        """None unless one was kept for this game at the point where it now stands."""
        if self.autosave is None or not (path := _checklist_path(self.autosave.match)).is_file():
            return None
        try:
            cursor, progress = _KEPT_CHECKLIST.validate_json(read_bytes(path))
        except (InputError, ValidationError) as error:  # the game itself is whole without it
            _log.warning("The checklist in %s cannot be read: %s", path, error)
            return None
        return progress if 0 <= progress.since <= cursor == self.autosave.match.cursor else None

    def close(self) -> None:
        autosave, self.autosave = self.autosave, None
        try:
            if autosave is not None:
                autosave.close()
        except InputError as error:  # all is written by now; only its lock is left behind
            _log.warning("%s", error)


def _checklist_path(match: Match) -> Path:
    return autosave_folder() / f"{match.game.id}-{match.chance.seed}.checklist"


def write_report(game_id: str, match: Match | None, trace: str) -> Path:
    """Write a save from just before the fault, if one can be had, and its traceback.

    Returns their folder.
    """
    folder = data_folder() / "reports" / f"{game_id}-{datetime.now():%Y%m%d-%H%M%S}"
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    if match:  # even if it is unsound
        write_atomically(folder / f"game{saves.SUFFIX}", saves.dump(match))
    head = f"Sandtable {__version__}, Python {platform.python_version()}, {platform.platform()}"
    write_atomically(folder / "fault.txt", f"{head}\n\n{trace}".encode(errors="backslashreplace"))
    return folder
