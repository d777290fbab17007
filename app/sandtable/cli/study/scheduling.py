"""Hands a study's seeds out to workers, and reports their games in the order of the seeds."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Protocol

from sandtable.cli.study import interrupts
from sandtable.cli.study.bot_games import FinishedGame, Report

_AHEAD_PER_WORKER = 16
"""Enough that one long game idles nobody, and few enough that memory stays flat."""
_SLICE_SECONDS = 0.2


class PendingGame(Protocol):
    """A future, of the standard library's or of Dask's."""

    def result(self, timeout: float | None = None) -> FinishedGame: ...
    def done(self) -> bool: ...
    def cancelled(self) -> bool: ...
    def exception(self) -> BaseException | None: ...


def schedule(
    seeds: range, submit: Callable[[int], PendingGame], workers: Callable[[], int], report: Report
) -> None:
    """Ctrl+C still reports the games that have ended, even if an earlier one has not."""
    waiting = iter(seeds)
    running: deque[PendingGame] = deque()
    try:
        while True:
            room = _AHEAD_PER_WORKER * max(1, workers()) - len(running)
            for seed in islice(waiting, max(0, room)):
                running.append(submit(seed))
            if not running:
                return
            played = _wait_for(running[0])
            with interrupts.deferred():
                running.popleft()
                report(played)
    except KeyboardInterrupt:
        for game in [each for each in running if each.done() and not each.cancelled()]:
            if game.exception() is None:
                report(game.result())
        raise


def _wait_for(game: PendingGame) -> FinishedGame:
    """In short spells, since on Windows before Python 3.14 Ctrl+C cannot break into a wait."""
    while not game.done():
        with suppress(TimeoutError):
            return game.result(_SLICE_SECONDS)
    return game.result()
