"""Plays one whole game between bots. It depends on its seed alone, wherever it is played."""

import time
from collections.abc import Callable
from typing import NamedTuple

from sandtable.bots.effort import Effort
from sandtable.bots.roster import make_bot
from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import start_match
from sandtable.files.saves import dump
from sandtable.files.scenarios import StartingPosition


class Study(NamedTuple):
    """All that the games have in common."""

    game: str
    opening: StartingPosition
    seats: dict[str, Seat]
    options: tuple[str, ...] = ()
    effort: Effort | None = None
    """In place of each search bot's own."""
    saves: bool = False
    """Whether each game's save is wanted."""
    edition: Edition = SHIPPED


class GameOutcome(NamedTuple):
    seed: int
    winners: tuple[str, ...]
    scores: dict[str, int]
    steps: int
    decisions: int
    cpu_seconds: float


class FinishedGame(NamedTuple):
    outcome: GameOutcome
    save: bytes | None
    """For the caller to write, since a worker may be on another machine."""


Report = Callable[[FinishedGame], None]


def play(study: Study, seed: int) -> FinishedGame:
    game = load_game(study.game, study.edition)
    bots = {
        faction: make_bot(game, seat.who, study.effort) for faction, seat in study.seats.items()
    }
    began = time.thread_time()  # a cluster's worker may play several games in one process
    try:
        match = start_match(game, study.opening, seed, study.seats, options=study.options)
        while (decision := match.decision) is not None:
            match.play_bot(bots[decision.faction])
    except Exception as error:
        error.add_note(f"in the game with seed {seed}")
        raise
    cpu_seconds = round(time.thread_time() - began, 4)
    assert match.result is not None
    steps = sum(entry.option is None for entry in match.history)
    decisions = sum(entry.by != "auto" for entry in match.history)
    outcome = GameOutcome(seed, *match.result, steps, decisions, cpu_seconds)
    return FinishedGame(outcome, dump(match) if study.saves else None)
