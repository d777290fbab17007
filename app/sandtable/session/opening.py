"""The ways to begin a session on this computer, for people at the window."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from sandtable.bots.roster import bots_for
from sandtable.core.game import Game
from sandtable.core.seats import Seat
from sandtable.files.autosave import Autosave
from sandtable.files.catalogue import as_shipped
from sandtable.files.matches import new_match
from sandtable.session.interface import Session
from sandtable.session.local import LocalSession


class NewGame(NamedTuple):
    """What has been chosen for a game that is yet to be dealt."""

    game: Game
    scenario: str
    seats: Mapping[str, Seat]
    difficulty: str
    options: tuple[str, ...]
    manual_chance: bool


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


def try_position(game: Game, path: Path) -> Session:
    """A game from a position's file, in which the person plays the faction that is to move."""
    game = as_shipped(game)  # which the position was written for
    asked = new_match(game, str(path), 0).decision
    bot = Seat(next(iter(bots_for(game))))
    seats = {f: Seat() if asked and f == asked.faction else bot for f in game.factions}
    level = game.about.default_difficulty
    return new_game(game, str(path), seats, difficulty=level, options=(), manual_chance=False)
