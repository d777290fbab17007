"""The ways to begin a session on this computer, for people at the window."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from sandtable.core.game import Game
from sandtable.core.seats import Seat
from sandtable.files.autosave import Autosave
from sandtable.files.matches import new_match
from sandtable.session.interface import Session
from sandtable.session.local import LocalSession


def new_game(
    game: Game,
    scenario: str,
    seats: Mapping[str, Seat],
    *,
    difficulty: str,
    options: Iterable[str],
    manual_chance: bool,
) -> Session:
    match = new_match(
        game,
        scenario,
        None,
        seats,
        difficulty=difficulty,
        options=options,
        manual_chance=manual_chance,
        interactive=True,
    )
    return LocalSession(match, Autosave(match))


def open_game(path: Path) -> Session:
    """A save or an autosave. Nothing is written until the session's first `autosave`."""
    autosave = Autosave.resume(path, interactive=True)
    return LocalSession(autosave.match, autosave)
